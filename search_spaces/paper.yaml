# The first paper's full-size space: wide enough to hold all four networks of its Table II.
# The paper gives no bounds, so these are ours. The first trial is its dominance network.
# One epoch takes minutes on a CPU; use a GPU and --trials.
model: moon

fixed:
  height: 150
  width: 130
  zoom: 1.2
  colour: false
  optimizer: rmsprop
  schedule: constant
  batch_size: 16
  epochs: 250
  samples_per_epoch: 4000
  patience: 6
  min_gain: 0.01
  convolutions.0: 2
  convolutions.1: 2
  convolutions.3: 3

switches:
  third_pair: {choice: [false, true]}     # Table II's "Convolution 2".
  last_triple: {choice: [true, false]}    # Its "Convolution 5".

search:
  filters.0: {choice: [32, 64]}
  filters.1: {choice: [32, 64, 128], first: 64}
  filters.2: {choice: [64, 128, 256], first: 128, when: {third_pair: [true]}}
  convolutions.2: {choice: [2], when: {third_pair: [true]}}
  filters.3: {choice: [128, 256, 512], first: 256}
  filters.4: {choice: [256, 512], first: 512}
  convolutions.4: {choice: [3]}
  filters.5: {choice: [256, 512], first: 512, when: {last_triple: [true]}}
  convolutions.5: {choice: [3], when: {last_triple: [true]}}
  dense_layers: {integer: [0, 3], first: 2}
  dense_units: {integer: [512, 4096], log: true, first: 2227, when: {dense_layers: [1, 2, 3]}}
  dropout: {range: [0.2, 0.6], first: 0.31, when: {dense_layers: [1, 2, 3]}}
  learning_rate: {range: [1.0e-5, 3.0e-4], log: true, first: 3.98e-5}
  augmentation.blur: {range: [0, 0.3], first: 0.14}
  augmentation.equalise: {range: [0, 0.3], first: 0.14}
  augmentation.occlusion: {range: [0, 0.1], first: 0.001}
  augmentation.brightness: {range: [0, 0.3], first: 0.12}
  augmentation.noise: {range: [0, 0.15], first: 0.12}
  sampling.factor: {range: [1, 30], first: 29}
  sampling.intercept: {range: [1, 3], first: 1.01}
