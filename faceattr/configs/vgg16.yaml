# The first paper's VGG16: 13 convolutions on its grey input.
# The paper gives no learning rate for it; this one is our choice.
model: moon
height: 150
width: 130
zoom: 1.2
colour: false
filters: [64, 128, 256, 512, 512]
convolutions: [2, 2, 3, 3, 3]
dense_layers: 2
dense_units: 4096
dropout: 0.5
optimizer: rmsprop
learning_rate: 3.0e-5
schedule: constant
batch_size: 16
epochs: 250
samples_per_epoch: 4000
patience: 6
min_gain: 0.01
