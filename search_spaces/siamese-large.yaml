# The most accurate Siamese space, for people's answers. It downloads So400m (1.7 GB), whose features
# take about half an hour for 1,000 faces on two cores. Use it with --trials.
model: siamese

fixed:
  tower: frozen
  head: answers
  views:
    - {backbone: siglip2-b, zoom: 1.3, pooled: 0.25}
    - {backbone: facemesh, zoom: 1.3, weight: 0.25}
    - {backbone: siglip-so400m, zoom: 1.3, layers: 8, pooled: 0.25}

search:
  regularisation: {range: [0.05, 2], log: true, first: 0.25}
  gamma: {range: [0.05, 0.5], log: true, first: 0.2}
