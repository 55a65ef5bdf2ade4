"""Make a network run in fewer operations. A small one's cost more to start than to compute."""

from collections.abc import Iterator
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from keras import layers

from faceattr.serving.halves import halved_matrices

CONVOLUTIONS = (layers.Conv2D, layers.DepthwiseConv2D)
FILTER_AXES = 4
MAX_CONSTANTS = 5_000_000  # A larger network's dense layers stay variables, which load sooner.


class ForInference:
    """oneDNN lays constant weights out once, and variables at every call. Without AVX-512, it
    also convolves a lone picture with a variable in reference code, which is far slower."""

    def __init__(self, network: keras.Model) -> None:
        self._network = _with_fewer_layers(network)
        is_small = network.count_params() <= MAX_CONSTANTS
        self._halved = {} if is_small else halved_matrices(self._network)
        self._constants = {
            id(variable): variable.numpy()
            for variable in self._network.variables
            if is_small or variable.ndim == FILTER_AXES
        }
        self.resources = list(self._halved.values())  # An export has to track these.

    def __call__(self, batch: Any) -> Any:
        network = self._network
        trainable = list(map(self._value, network.trainable_variables))
        fixed = list(map(self._value, network.non_trainable_variables))
        return network.stateless_call(trainable, fixed, batch, training=False)[0]

    def _value(self, variable: keras.Variable) -> Any:
        if id(variable) in self._halved:
            return self._halved[id(variable)].read()
        if id(variable) in self._constants:
            return self._constants[id(variable)]
        return variable.value


def _with_fewer_layers(network: keras.Model) -> keras.Model:
    """Each batch norm is folded into the convolution before it, and so is that one's padding,
    where it can be. The other layers are shared."""
    every = list(_layers(network))
    makers = {id(layer.output): layer for layer in every if isinstance(layer, CONVOLUTIONS)}
    pads = {id(layer.output): layer for layer in every if isinstance(layer, layers.ZeroPadding2D)}
    replacements = {}
    for norm in every:
        if isinstance(norm, layers.BatchNormalization) and (conv := makers.get(id(norm.input))):
            padding, pad = conv.padding, pads.get(id(conv.input))
            if pad and _is_same_padding(pad, conv):
                padding, replacements[pad] = "same", layers.Identity()
            replacements[conv] = _folded(conv, norm, padding)
            replacements[norm] = layers.Identity()
    for layer in every:
        if isinstance(layer, layers.Activation) and layer.activation is keras.activations.hard_silu:
            replacements[layer] = layers.Activation(_fusable_hard_silu)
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


def _fusable_hard_silu(x: tf.Tensor) -> tf.Tensor:
    """Written with just these operations, oneDNN makes it part of the convolution before it."""
    sixth = tf.multiply(tf.constant(1 / 6), x)
    return tf.multiply(sixth, tf.nn.relu6(tf.add(tf.constant(3.0), x)))


def _is_same_padding(pad: layers.ZeroPadding2D, conv: keras.Layer) -> bool:
    """Whether the convolution's own "same" would add just these zeros."""
    axes = zip(pad.input.shape[1:3], conv.kernel_size, conv.strides, strict=True)
    totals = [size - 1 - (length - 1) % stride for length, size, stride in axes]
    return pad.padding == tuple((total // 2, total - total // 2) for total in totals)


def _folded(conv: keras.Layer, norm: layers.BatchNormalization, padding: str) -> keras.Layer:
    gamma, beta, mean, variance = norm.get_weights()
    weights = conv.get_weights()
    kernel = weights[0]
    bias = weights[1] if conv.use_bias else 0
    scale = gamma / np.sqrt(variance + norm.epsilon)
    by_channel = scale[:, None] if isinstance(conv, layers.DepthwiseConv2D) else scale
    folded = type(conv).from_config(conv.get_config() | {"use_bias": True, "padding": padding})
    folded.build(conv.input.shape)
    folded.set_weights([kernel * by_channel, beta + (bias - mean) * scale])
    return folded
