"""YuNet's layers and weights, as OpenVINO reads them from its ONNX file."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from faceattr.system.assets import HubFile
from faceattr.system.engine import core, once

YUNET = HubFile(
    folder="yunet",
    repository="opencv/face_detection_yunet",
    revision="3cc26e7f1014a5ee5d74a42acee58bafc9d0a310",
    filename="face_detection_yunet_2023mar.onnx",
    sha256="8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4",
)
STRIDES = (8, 16, 32)
# The outputs at each stride, and their channels: how sure it is of a face, how sure of anything
# at all, the box, and five points, of which the eyes come first.
MAPS = {"cls": 1, "obj": 1, "bbox": 4, "kps": 10}
CONVOLUTIONS = ("Convolution", "GroupConvolution")


@dataclass(frozen=True, eq=False)
class Layer:
    kind: str  # OpenVINO's name for the operation.
    inputs: tuple[Layer, ...]


@dataclass(frozen=True, eq=False)
class Convolution(Layer):
    kernel: np.ndarray  # By output channel, input channel, row and column.
    bias: np.ndarray
    strides: list[int]
    padding: int

    @property
    def is_depthwise(self) -> bool:
        return self.kind == "GroupConvolution"


@once
def joined_heads(stride: int) -> Convolution:
    """Four heads, of two convolutions each, read the map at this stride. They run as one, because
    most of their cost is per call."""
    outputs = _outputs()
    seconds = [_last_convolution(outputs[f"{name}_{stride}"]) for name in MAPS]
    firsts = [_last_convolution(second.inputs[0]) for second in seconds]
    return replace(_side_by_side(seconds), inputs=(_side_by_side(firsts),))


def _side_by_side(convolutions: list[Convolution]) -> Convolution:
    """The last one's settings serve: a head of one channel does not say that it is depthwise."""
    kernel = np.concatenate([one.kernel for one in convolutions])
    bias = np.concatenate([one.bias for one in convolutions])
    return replace(convolutions[-1], kernel=kernel, bias=bias)


def _last_convolution(layer: Layer) -> Convolution:
    while not isinstance(layer, Convolution):
        layer = layer.inputs[0]
    return layer


@once
def _outputs() -> dict[str, Layer]:
    """The last layer of each output, by name. The other layers are reached through `inputs`."""
    network = core().read_model(YUNET.fetch().read_bytes())
    _fold_constants(network)
    nodes = {node.get_name(): node for node in network.get_ops()}

    @cache
    def layer(name: str) -> Layer:
        node = nodes[name]
        sources = _sources(node)
        # OpenVINO has a convolution and its bias as two operations.
        if node.get_type_name() == "Add" and sources[0].get_type_name() in CONVOLUTIONS:
            convolution, bias = sources
            before, kernel = _sources(convolution)
            return _convolution(convolution, kernel.data, bias.data, layer(before.get_name()))
        computed = [source for source in sources if source.get_type_name() != "Constant"]
        return Layer(node.get_type_name(), tuple(layer(source.get_name()) for source in computed))

    return {output.any_name: layer(output.get_node().get_name()) for output in network.outputs}


def _fold_constants(network: Any) -> None:
    """Each weight is read as a chain of reshapings, and becomes one array."""
    from openvino.passes import ConstantFolding, Manager  # `core` must be the first to import it.

    manager = Manager()
    manager.register_pass(ConstantFolding())
    manager.run_passes(network)


def _sources(node: Any) -> list[Any]:
    return [value.get_node() for value in node.input_values()]


def _convolution(node: Any, kernel: np.ndarray, bias: np.ndarray, before: Layer) -> Convolution:
    """The arrays are copied, because OpenVINO frees them with the network."""
    settings = node.get_attributes()
    if before.kind == "Parameter":
        kernel = kernel[:, ::-1]  # It was trained on BGR, and a view is RGB.
    return Convolution(
        kind=node.get_type_name(),
        inputs=(before,),
        kernel=kernel.reshape(-1, *kernel.shape[-3:]).copy(),  # A grouped one has one more axis.
        bias=bias.flatten(),
        strides=settings["strides"],
        padding=settings["pads_begin"][0],
    )
