# The default for --data demo: drawn faces are easy, so a trial takes seconds.
model: moon

fixed:
  height: 64
  width: 64
  zoom: 1
  stride: 2
  colour: true
  convolutions: [1, 1, 1]
  batch_norm: true
  epochs: 15
  refit_epochs: 8
  augmentation: {brightness: 0.3, noise: 0.1, occlusion: 0.05, jitter: 0.03}

search:
  filters.0: {choice: [8, 16], first: 16}
  filters.1: {choice: [16, 32], first: 32}
  filters.2: {choice: [32, 48, 64], first: 48}
  dense_layers: {choice: [0, 1], first: 1}
  dense_units: {choice: [32, 64, 128], first: 64, when: {dense_layers: [1]}}
  dropout: {range: [0, 0.3], first: 0.05, when: {dense_layers: [1]}}
  learning_rate: {range: [1.0e-3, 1.0e-2], log: true, first: 4.0e-3}
  augmentation.amount: {range: [0, 2], first: 1}
