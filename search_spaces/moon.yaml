# The default MOON space: small networks that learn 1,000 faces in a minute or two on two cores.
# `first` gives the first trial's value. A name such as filters.2 is a place in a list.
model: moon

fixed:
  height: 96
  width: 96
  stride: 2             # Sees more pixels for the cost of a 48 px network.
  convolutions: [1, 1, 1]
  batch_norm: true
  flip_average: true
  optimizer: muon
  schedule: cosine
  epochs: 240           # On the top rung. A time budget shortens it.
  refit_epochs: 200     # The winner goes on, with the validation faces added.
  augmentation: {brightness: 0.5, colour: 0.4, occlusion: 0.3, blur: 0.1, equalise: 0.05, noise: 0.05, grey: 0.05, jitter: 0.04}

portfolio:
  - {}
  # Few faces need a smaller network and stronger changes; many need less of both.
  - {below_faces: 400, values: {blocks: 3, augmentation.amount: 1.5, augmentation.mixup: 0.9}}
  - {from_faces: 400, values: {weight_decay: 2, dropout: 0.2, feature_dropout: 0.3}}
  - {from_faces: 2000, values: {weight_decay: 0.5, augmentation.amount: 0.5, augmentation.mixup: 0.1}}

switches:
  blocks: {choice: [3, 4, 5], first: 4}

search:
  zoom: {choice: [1.1, 1.25], first: 1.1}          # The crop's side, in face boxes.
  colour: {choice: [true, false]}
  filters.0: {choice: [16, 24, 32], first: 16}
  filters.1: {choice: [32, 48, 64], first: 32}
  filters.2: {choice: [64, 96, 128], first: 64}
  filters.3: {choice: [96, 128, 192], first: 96, when: {blocks: [4, 5]}}
  convolutions.3: {choice: [1, 2], when: {blocks: [4, 5]}}
  filters.4: {choice: [128, 192, 256], when: {blocks: [5]}}
  convolutions.4: {choice: [1, 2], when: {blocks: [5]}}
  dense_layers: {choice: [0, 1, 2], first: 1}
  dense_units: {choice: [64, 128, 256], first: 128, when: {dense_layers: [1, 2]}}
  dropout: {range: [0, 0.5], first: 0.1, when: {dense_layers: [1, 2]}}
  feature_dropout: {range: [0, 0.5], first: 0.15}
  learning_rate: {range: [1.0e-3, 1.0e-2], log: true, first: 3.0e-3}
  weight_decay: {range: [0.1, 4], log: true, first: 1}
  augmentation.amount: {range: [0.3, 2], first: 1}
  augmentation.mixup: {range: [0, 1], first: 0.5}
  auxiliary: {range: [0, 3], first: 1}             # Also learn the table's other traits.
  sampling.factor: {choice: [0, 1.5], first: 0}    # Above 0, rare scores are drawn more often.
  sampling.intercept: {range: [0.2, 1.5], when: {sampling.factor: [1.5]}}
