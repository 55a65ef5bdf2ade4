"""YuNet as TensorFlow operations. Maps are channels-last throughout."""

import functools
from collections.abc import Callable

import tensorflow as tf

from faceattr.faces.yunet import decode
from faceattr.faces.yunet_layers import MAPS, STRIDES, Convolution, Layer, joined_heads


def yunet_function(strides: tuple[int, ...] = STRIDES) -> Callable[[tf.Tensor], tf.Tensor]:
    """From an RGB view to a row per anchor: a face's eight numbers, then its confidence.
    It is traced once for any size."""
    heads = [joined_heads(stride) for stride in strides]

    @tf.function(input_signature=[tf.TensorSpec((None, None, 3))], autograph=False)
    def candidates(view: tf.Tensor) -> tf.Tensor:
        @functools.cache
        def output_of(layer: Layer) -> tf.Tensor:
            if layer.kind == "Parameter":
                return view[None]
            return _apply(layer, [output_of(before) for before in layer.inputs])

        return _decode([output_of(head)[0] for head in heads], strides)

    return candidates


def _apply(layer: Layer, inputs: list[tf.Tensor]) -> tf.Tensor:
    x = inputs[0]
    if isinstance(layer, Convolution):
        return _convolve(layer, x)
    match layer.kind:
        case "Relu":
            return tf.nn.relu(x)
        case "Add":
            return x + inputs[1]
        case "MaxPool":
            return tf.nn.max_pool2d(x, 2, 2, "VALID")
        case "Interpolate":
            return tf.image.resize(x, 2 * tf.shape(x)[1:3], "nearest")
    raise NotImplementedError(layer.kind)


def _convolve(layer: Convolution, x: tf.Tensor) -> tf.Tensor:
    kernel = layer.kernel
    if layer.is_depthwise:
        y = tf.nn.depthwise_conv2d(x, kernel.transpose(2, 3, 0, 1), (1, 1, 1, 1), "SAME")
    else:
        pad = layer.padding
        padding = [[0, 0], [pad, pad], [pad, pad], [0, 0]] if pad else "VALID"
        y = tf.nn.conv2d(x, kernel.transpose(2, 3, 1, 0), layer.strides, padding)
    return tf.nn.bias_add(y, layer.bias)


def _decode(maps: list[tf.Tensor], strides: tuple[int, ...]) -> tf.Tensor:
    """The cells of all maps are decoded together."""
    cells, places = [], []
    for outputs, stride in zip(maps, strides, strict=True):
        cells.append(tf.reshape(outputs, (-1, sum(MAPS.values()))))
        number = tf.range(tf.shape(cells[-1])[0])
        columns = tf.shape(outputs)[1]
        places.append([number // columns, number % columns, tf.fill(tf.shape(number), stride)])
    row, column, steps = tf.unstack(tf.cast(tf.concat(places, axis=1), tf.float32))
    face, thing, box, points = tf.split(tf.concat(cells, axis=0), list(MAPS.values()), axis=1)
    found = decode(row, column, steps, tf.sigmoid(face), tf.sigmoid(thing), box, points)
    return tf.stack(found, axis=1)
