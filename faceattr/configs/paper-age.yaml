# The first paper's tuned network for age (Table II), with its authors' augmentation
# rates and sampling function. The learning rate is 10^-4.8.
model: moon
height: 150
width: 130
zoom: 1.2
colour: false
filters: [32, 128, 256, 512, 512]
convolutions: [2, 2, 3, 3, 3]
dense_layers: 3
dense_units: 2187
dropout: 0.45
optimizer: rmsprop
learning_rate: 1.585e-05
schedule: constant
batch_size: 16
epochs: 250
samples_per_epoch: 4000
patience: 6
min_gain: 0.01
augmentation: {blur: 0.19, equalise: 0.29, occlusion: 0.002, brightness: 0.3, noise: 0.04}
sampling: {factor: 24.8, intercept: 1.02}
