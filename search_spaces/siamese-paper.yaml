# The second paper's own towers, trained end to end. The first trial is its standard setting.
# Use a GPU and --trials.
model: siamese

fixed:
  size: 224
  zoom: 0.85
  head: paths
  smallest_crop: 0.08
  tails: 1
  optimizer: adam
  schedule: constant
  epochs: 300
  augmentation: {brightness: 1, colour: 1}

search:
  tower: {choice: [densenet121, densenet161, densenet169, resnet50]}
  c: {choice: [0, 1, 2], first: 1}                  # Final blocks that each task has its own copy of.
  head_layers: {integer: [0, 2], first: 0}
  head_filters: {choice: [64, 128, 256], when: {head_layers: [1, 2]}}
  dropout: {range: [0, 0.5], first: 0.2}
  learning_rate: {range: [1.0e-5, 1.0e-3], log: true, first: 1.0e-4}
  batch_size: {choice: [8, 16, 32], first: 16}
