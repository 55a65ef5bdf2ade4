# The first paper's tuned network for IQ (Table II), with its authors' augmentation
# rates and sampling function. The learning rate is 10^-4.6.
model: moon
height: 150
width: 130
zoom: 1.2
colour: false
filters: [64, 32, 256, 256]
convolutions: [2, 2, 3, 3]
dense_layers: 2
dense_units: 1244
dropout: 0.38
optimizer: rmsprop
learning_rate: 2.512e-05
schedule: constant
batch_size: 16
epochs: 250
samples_per_epoch: 4000
patience: 6
min_gain: 0.01
augmentation: {blur: 0.23, equalise: 0.04, occlusion: 0.065, brightness: 0.26, noise: 0.06}
sampling: {factor: 1.37, intercept: 2.68}
