# The default for --model siamese --data demo: a small MOON tower, and no download.
model: siamese

fixed:
  tower: moon
  moon: {filters: [16, 32, 48], convolutions: [1, 1, 1], stride: 2, batch_norm: true}
  size: 64
  zoom: 1
  smallest_crop: 0.9
  epochs: 60
  refit_epochs: 20
  augmentation: {brightness: 0.3}

search:
  head: {choice: [distance, paths]}
  c: {choice: [0, 1, 2], first: 1, when: {head: [paths]}}
  differences: {choice: [true, false], when: {head: [paths]}}
  head_layers: {choice: [1, 2], when: {head: [paths]}}
  head_filters: {choice: [32, 64], when: {head: [paths]}}
  dropout: {range: [0, 0.3], first: 0.1, when: {head: [paths]}}
  learning_rate: {range: [1.0e-3, 1.0e-2], log: true, first: 3.0e-3}
  batch_size: {choice: [16, 32]}
  auxiliary: {range: [0, 0.5], first: 0.2}
