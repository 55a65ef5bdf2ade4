# The second paper's standard setting: pretrained DenseNet121, c = 1, dropout 0.2, Adam, 300 epochs
# and a test zoom of 0.85. It gives no learning rate or batch size; these are our choices.
model: siamese
tower: densenet121
size: 224
zoom: 0.85
head: paths
c: 1
head_layers: 0
dropout: 0.2
smallest_crop: 0.08
tails: 1
optimizer: adam
learning_rate: 1.0e-4
schedule: constant
batch_size: 16
epochs: 300
augmentation: {brightness: 1, colour: 1}
