"""Copy a PyTorch checkpoint into Keras layers that are named after its modules."""

from collections.abc import Iterable

import keras
from keras import layers

from faceattr.checkpoints import Checkpoint

# In Keras's order. A layer has none of these, or the first, or, for batch norm, all three.
AFTER_WEIGHT = ("bias", "running_mean", "running_var")


def copy_weights(model_layers: Iterable[keras.Layer], checkpoint: Checkpoint) -> None:
    for layer in model_layers:
        if layer.weights:
            copy_module(layer, checkpoint, layer.name)


def copy_module(layer: keras.Layer, checkpoint: Checkpoint, module: str) -> None:
    weight = checkpoint[f"{module}.weight"]
    if isinstance(layer, layers.DepthwiseConv2D):
        weight = weight.transpose(2, 3, 0, 1)
    elif isinstance(layer, layers.Conv2D):
        weight = weight.transpose(2, 3, 1, 0)
    elif isinstance(layer, layers.Dense):
        weight = weight.T
    others = [checkpoint[f"{module}.{name}"] for name in AFTER_WEIGHT[: len(layer.weights) - 1]]
    layer.set_weights([weight, *others])
