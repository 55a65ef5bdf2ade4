# Fine-tune a pretrained backbone's top stages. MobileNetV3 is quick enough for a CPU;
# on a GPU, copy this file and try siglip-b or dinov2-s.
model: finetune

fixed:
  backbone: mobilenetv3
  size: 129
  zoom: 1.2
  skip: 1
  epochs: 30
  refit_epochs: 10
  augmentation: {brightness: 0.5, colour: 0.5, grey: 0.15, blur: 0.2, occlusion: 0.2, jitter: 0.04}

search:
  trainable: {integer: [1, 4], first: 3}           # How many of the top stages learn.
  learning_rate: {range: [1.0e-4, 3.0e-3], log: true, first: 1.0e-3}
  dropout: {range: [0, 0.5], first: 0.2}
  auxiliary: {range: [0, 3], first: 1}
  augmentation.amount: {range: [0.3, 2], first: 1}
