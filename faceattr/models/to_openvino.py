"""Convert a Keras model for OpenVINO."""

import tempfile
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from faceattr.system.engine import core, openvino


def as_graph(network: keras.Model) -> Any:
    """For one input at a time. Outputs keep their names, or are named 0, 1 and so on."""
    traced = _traced(network)
    outputs = traced.structured_outputs
    names = sorted(outputs) if isinstance(outputs, dict) else map(str, range(len(traced.outputs)))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "graph.pb")
        path.write_bytes(traced.graph.as_graph_def().SerializeToString())
        graph = core().read_model(path)
    captured = {placeholder.op.name: value for value, placeholder in traced.graph.captures}
    for parameter in graph.get_parameters():
        if (value := captured.get(parameter.friendly_name.removesuffix(":0"))) is not None:
            parameter.output(0).replace(openvino().opset13.constant(value.numpy()).output(0))
    results = [graph.output(tensor.name) for tensor in traced.outputs]
    for name, result in zip(names, results, strict=True):
        result.set_names({name})
    single = graph.input(traced.inputs[0].name).node
    model = openvino().Model([result.node for result in results], [single], "faceattr")
    _mirror_by_gathering(model)
    return model


def _mirror_by_gathering(model: Any) -> None:
    """OpenVINO's own reversal has no quick code, and takes a tenth of a small network's time."""
    for node in model.get_ops():
        if node.get_type_name() == "ReverseSequence":
            axis = node.get_attributes()["seq_axis"]
            backwards = np.arange(node.shape[axis])[::-1].copy()
            gathered = openvino().opset13.gather(node.input_value(0), backwards, axis)
            node.output(0).replace(gathered.output(0))


def _traced(network: keras.Model) -> Any:
    """Weights are captured, and so arrive as further inputs. As TensorFlow's constants, they would
    be copied five times on the way."""
    weights = [
        [tf.convert_to_tensor(variable) for variable in variables]
        for variables in (network.trainable_variables, network.non_trainable_variables)
    ]

    def run(single: tf.Tensor) -> Any:
        return network.stateless_call(*weights, single, training=False)[0]

    single = tf.TensorSpec((1, *network.input_shape[1:]))
    return tf.function(run, autograph=False).get_concrete_function(single)
