# The first paper's Basic6: four single convolutions, two dense layers, no dropout.
# The paper gives no filter counts, dense widths or learning rate for it; these are our choices.
model: moon
height: 150
width: 130
zoom: 1.2
colour: false
filters: [32, 64, 128, 256]
convolutions: [1, 1, 1, 1]
dense_layers: 1
dense_units: 256
dropout: 0
optimizer: rmsprop
learning_rate: 1.0e-4
schedule: constant
batch_size: 16
epochs: 250
samples_per_epoch: 4000
patience: 6
min_gain: 0.01
