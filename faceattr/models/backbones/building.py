"""Build a backbone, with its pretrained weights."""

import pkgutil

import keras
import numpy as np
from keras import KerasTensor, layers
from safetensors import SafetensorError

from faceattr.backbones import BACKBONES
from faceattr.checkpoints import read_checkpoint
from faceattr.errors import UserError


def build_backbone(name: str, size: int | None = None, pretrained: bool = True) -> keras.Model:
    """From normalised pixels to every stage's output, and then the pooled vector.
    The face mesh gives its points instead."""
    backbone = BACKBONES[name]
    size = size or backbone.size
    step, extra = backbone.size_rule
    if size % step != extra:
        raise UserError(f"{name} cannot take {size} pixels; {size - size % step + extra} would do.")
    architecture = pkgutil.resolve_name(f"{__package__}.{backbone.architecture}")
    pixels = keras.Input((size, size, 3))
    if not pretrained:
        return architecture(pixels, None, **backbone.settings)
    path = backbone.weights.fetch()
    if path.suffix == ".tflite":
        return architecture(pixels, path, **backbone.settings)
    try:
        return architecture(pixels, read_checkpoint(path), **backbone.settings)
    except (SafetensorError, KeyError) as error:
        raise UserError(
            f"{path} does not hold the weights of {name} ({error}). Delete it and retry."
        ) from error


def normalise_for(name: str, pixels: KerasTensor) -> KerasTensor:
    mean, sd = np.array(BACKBONES[name].mean_and_sd)
    return layers.Rescaling((1 / 255 / sd).tolist(), (-mean / sd).tolist())(pixels)


def freeze_batch_norm(model: keras.Model) -> None:
    """Small batches of faces would spoil the pretrained statistics."""
    for layer in model.layers:
        if isinstance(layer, layers.BatchNormalization):
            layer.trainable = False
