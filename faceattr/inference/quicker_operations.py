"""Swap a converted transformer's slow operations for quicker ones that give the same numbers."""

from typing import Any

import numpy as np

from faceattr.system.engine import openvino

Node = Any  # Of an OpenVINO graph.


def with_quicker_operations(graph: Any) -> None:
    for node in graph.get_ops():
        if node.get_type_name() == "Tanh":
            node.output(0).replace(_tanh_from_sigmoid(node).output(0))
        elif _is_layer_norm(node):
            node.output(0).replace(_norm_at_once(node).output(0))


def _tanh_from_sigmoid(tanh: Node) -> Node:
    """Tanh would take a seventh of the network's time, and this takes a third of that."""
    ops = openvino().opset13
    one, two = (ops.constant(number, np.float32) for number in (1, 2))
    return ops.sigmoid(ops.multiply(tanh.input_value(0), two)) * two - one


def _is_layer_norm(node: Node) -> bool:
    """A batch norm's product has the same name, but no mean is taken before it."""
    if "norm" not in node.friendly_name or not node.friendly_name.endswith("/mul_1"):
        return False
    centred = node.input_value(0).node
    if centred.get_type_name() != "Subtract":
        return False
    return bool(centred.input_value(1).node.get_type_name() == "ReduceMean")


def _norm_at_once(scaled: Node) -> Node:
    """Keras's layer norm is (x − mean) · ((variance + ε)^−½ · gain), in five passes over x."""
    ops = openvino().opset13
    centred, factor = (value.node for value in scaled.input_values())
    root, gain = factor.input_values()
    epsilon = root.node.input_value(0).node.input_value(1).node.data.item()
    return ops.multiply(ops.mvn(centred.input_value(0), [-1], True, epsilon, "inside_sqrt"), gain)
