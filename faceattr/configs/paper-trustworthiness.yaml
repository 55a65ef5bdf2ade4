# The first paper's tuned network for trustworthiness (Table II), with its authors' augmentation
# rates and sampling function. The learning rate is 10^-4.2.
model: moon
height: 150
width: 130
zoom: 1.2
colour: false
filters: [64, 64, 128, 256, 256, 256]
convolutions: [2, 2, 2, 3, 3, 3]
dense_layers: 0
dense_units: 2079
dropout: 0.55
optimizer: rmsprop
learning_rate: 6.310e-05
schedule: constant
batch_size: 16
epochs: 250
samples_per_epoch: 4000
patience: 6
min_gain: 0.01
augmentation: {blur: 0.21, equalise: 0.29, occlusion: 0.003, brightness: 0.17, noise: 0.13}
sampling: {factor: 1.46, intercept: 1.62}
