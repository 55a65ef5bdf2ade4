"""Make a network run in fewer operations. A small one's cost more to start than to compute."""

from collections.abc import Callable, Iterator
from typing import Any

import keras
import numpy as np
from keras import layers

CONVOLUTIONS = (layers.Conv2D, layers.DepthwiseConv2D)
MAX_CONSTANTS = 5_000_000  # Larger networks keep variables, which load sooner.


def for_inference(network: keras.Model) -> Callable[[Any], Any]:
    """oneDNN lays constant weights out once, and variables at every call."""
    network = _without_batch_norm(network)
    if network.count_params() > MAX_CONSTANTS:
        return lambda batch: network(batch, training=False)
    weights = [
        [variable.numpy() for variable in variables]
        for variables in (network.trainable_variables, network.non_trainable_variables)
    ]
    return lambda batch: network.stateless_call(*weights, batch, training=False)[0]


def _without_batch_norm(network: keras.Model) -> keras.Model:
    """Each is folded into the convolution before it. The other layers are shared."""
    every = list(_layers(network))
    makers = {id(layer.output): layer for layer in every if isinstance(layer, CONVOLUTIONS)}
    replacements = {}
    for norm in every:
        if isinstance(norm, layers.BatchNormalization) and (conv := makers.get(id(norm.input))):
            replacements[conv] = _folded(conv, norm)
            replacements[norm] = layers.Identity()
    if not replacements:
        return network
    return keras.models.clone_model(
        network, clone_function=lambda layer: replacements.get(layer, layer), recursive=True
    )


def _layers(model: keras.Model) -> Iterator[keras.Layer]:
    for layer in model.layers:
        if isinstance(layer, keras.Model):
            yield from _layers(layer)
        else:
            yield layer


def _folded(conv: keras.Layer, norm: layers.BatchNormalization) -> keras.Layer:
    gamma, beta, mean, variance = norm.get_weights()
    weights = conv.get_weights()
    kernel = weights[0]
    bias = weights[1] if conv.use_bias else 0
    scale = gamma / np.sqrt(variance + norm.epsilon)
    by_channel = scale[:, None] if isinstance(conv, layers.DepthwiseConv2D) else scale
    folded = type(conv).from_config(conv.get_config() | {"use_bias": True})
    folded.build(conv.input.shape)
    folded.set_weights([kernel * by_channel, beta + (bias - mean) * scale])
    return folded
