# The first paper's tuned network for dominance (Table II), with its authors' augmentation
# rates and sampling function. The learning rate is 10^-4.4.
model: moon
height: 150
width: 130
zoom: 1.2
colour: false
filters: [32, 64, 256, 512, 512]
convolutions: [2, 2, 3, 3, 3]
dense_layers: 2
dense_units: 2227
dropout: 0.31
optimizer: rmsprop
learning_rate: 3.981e-05
schedule: constant
batch_size: 16
epochs: 250
samples_per_epoch: 4000
patience: 6
min_gain: 0.01
augmentation: {blur: 0.14, equalise: 0.14, occlusion: 0.001, brightness: 0.12, noise: 0.12}
sampling: {factor: 29.0, intercept: 1.01}
