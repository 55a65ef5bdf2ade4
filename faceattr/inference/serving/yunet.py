"""YuNet's ONNX graph, as TensorFlow operations."""

from collections.abc import Callable

import numpy as np
import onnx
import tensorflow as tf

from faceattr.faces.yunet import MAPS, STRIDES, decode, yunet_bytes


def yunet_function() -> Callable[[tf.Tensor], tf.Tensor]:
    """From an RGB view to a row per anchor: a face's eight numbers, then its confidence.
    It is traced once for any size, so that an export holds the weights once."""
    graph = onnx.load_from_string(yunet_bytes()).graph
    weights = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}

    @tf.function(input_signature=[tf.TensorSpec((None, None, 3))], autograph=False)
    def candidates(view: tf.Tensor) -> tf.Tensor:
        maps = {"input": tf.reverse(view, [2])[None]}
        for node in graph.node:
            maps[node.output[0]] = _apply(node, maps, weights)
        return tf.concat([_decode(maps, stride) for stride in STRIDES], axis=0)

    return candidates


def _apply(
    node: onnx.NodeProto, maps: dict[str, tf.Tensor], weights: dict[str, np.ndarray]
) -> tf.Tensor:
    """Maps stay channels-last throughout, so the graph's closing reshapes are not needed."""
    x = maps[node.input[0]]
    match node.op_type:
        case "Conv":
            return _convolve(node, x, *(weights[name] for name in node.input[1:]))
        case "Relu":
            return tf.nn.relu(x)
        case "Sigmoid":
            return tf.sigmoid(x)
        case "Add":
            return x + maps[node.input[1]]
        case "MaxPool":
            return tf.nn.max_pool2d(x, 2, 2, "VALID")
        case "Resize":
            return tf.image.resize(x, 2 * tf.shape(x)[1:3], "nearest")
        case "Transpose" | "Reshape":
            return x
    raise NotImplementedError(node.op_type)


def _convolve(
    node: onnx.NodeProto, x: tf.Tensor, kernel: np.ndarray, bias: np.ndarray
) -> tf.Tensor:
    settings = {item.name: onnx.helper.get_attribute_value(item) for item in node.attribute}
    if settings["group"] > 1:
        y = tf.nn.depthwise_conv2d(x, kernel.transpose(2, 3, 0, 1), (1, 1, 1, 1), "SAME")
    else:
        if pad := settings["pads"][0]:
            x = tf.pad(x, [[0, 0], [pad, pad], [pad, pad], [0, 0]])
        y = tf.nn.conv2d(x, kernel.transpose(2, 3, 1, 0), settings["strides"], "VALID")
    return tf.nn.bias_add(y, bias)


def _decode(maps: dict[str, tf.Tensor], stride: int) -> tf.Tensor:
    outputs = [maps[f"{name}_{stride}"][0] for name in MAPS]
    rows, columns = (tf.range(tf.shape(outputs[0])[axis], dtype=tf.float32) for axis in (0, 1))
    return tf.reshape(tf.stack(decode(rows[:, None], columns, stride, *outputs), axis=-1), (-1, 9))
