"""Make a converted transformer multiply in 8 bits, which doubles its speed.

Plain rounding would move scores by a fifth of a deviation, because a few channels and tokens are far
larger than the rest. So each dense layer's input is centred, evened out, mixed across channels and
scaled token by token before it is rounded. The weights undo the first three steps.
"""

import platform
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from faceattr.inference.idle_units import without_idle_units
from faceattr.inference.quicker_operations import with_quicker_operations
from faceattr.media.photos import read_photo
from faceattr.saved.locating import AVERAGE_FACE
from faceattr.system.engine import Engine, openvino

Node = Any  # Of an OpenVINO graph.

IS_QUICKER = platform.machine().lower() in ("x86_64", "amd64")
FEWEST_TOKENS = 16
PIXELS = "/patches/"  # This layer reads pixels, and rounding it would double the error.
MIXED_TOGETHER = 16  # Channels.
INPUT_SHARE = 0.4  # Of the evening out. The rest follows the weights' own sizes.
LEAST_SPREAD = 0.05  # Of the channels' mean spread.
LARGEST, ZERO_POINT = 127, 128
# Without VNNI, two neighbouring products are added in 16 bits, and 255 × 128 still fits.
LARGEST_PAIR = 128
TINY = 1e-12


def in_eight_bits(graph: Any) -> Any:
    """The same graph, changed in place. It takes one crop of a fixed size."""
    if not IS_QUICKER or not _dense_layers_by_input(graph):
        return graph
    groups = _dense_layers_by_input(without_idle_units(graph))
    firsts: dict[str, list[Node]] = {}  # A backbone that sees several views is rounded once.
    for group in groups:
        firsts.setdefault(_weights_name(group), group)
    samples = _inputs_for_a_face(graph, firsts)
    rounded = {name: _Rounded.of(group, samples[name]) for name, group in firsts.items()}
    for group in groups:
        rounded[_weights_name(group)].replace(group)
    with_quicker_operations(graph)
    graph.validate_nodes_and_infer_types()
    return graph


@dataclass(frozen=True)
class _Rounded:
    """Dense layers that share an input."""

    mean: np.ndarray
    scale: np.ndarray
    layers: list[
        tuple[Node, np.ndarray, np.ndarray]
    ]  # Kernel, and biases before and after scaling.

    @classmethod
    def of(cls, group: list[Node], tokens: np.ndarray) -> _Rounded:
        kernels = [node.input_value(1).node.data for node in group]
        mean, spread = tokens.mean(axis=0), tokens.std(axis=0)
        spread += LEAST_SPREAD * spread.mean() + TINY
        sizes = np.sqrt(sum(np.einsum("ij,ij->i", kernel, kernel) for kernel in kernels) + TINY)
        scale = spread**INPUT_SHARE / sizes ** (1 - INPUT_SHARE)
        layers = [(*_rounded_kernel(kernel, scale), mean @ kernel) for kernel in kernels]
        return cls(mean, scale, layers)

    def replace(self, group: list[Node]) -> None:
        """As 1 × 1 convolutions, since OpenVINO's 8-bit matrix product gains nothing without VNNI."""
        ops = openvino().opset13
        rows, largest = self._rounded_input(_tokens(group[0]))
        for node, (kernel, before, after) in zip(group, self.layers, strict=True):
            product = ops.convolution(rows, kernel, [1, 1], [0, 0], [0, 0], [1, 1])
            product = ops.transpose(product + _constant(before), [0, 2, 3, 1])
            product = ops.reshape(product, [1, -1, len(after)], False) * largest + _constant(after)
            node.output(0).replace(ops.reshape(product, list(node.shape), False).output(0))

    def _rounded_input(self, tokens: Node) -> tuple[Node, Node]:
        ops, width, mixer = openvino().opset13, len(self.mean), _mixer(len(self.mean))
        x = ops.multiply(tokens, _constant(1 / self.scale)) + _constant(-self.mean / self.scale)
        x = ops.matmul(ops.reshape(x, [1, -1, len(mixer)], False), _constant(mixer), False, False)
        x = ops.reshape(x, [1, -1, width], False)
        highest, lowest = ops.reduce_max(x, [-1], True), ops.reduce_min(x, [-1], True)
        largest = ops.maximum(highest, ops.negative(lowest)) + _constant(TINY)
        limits = map(_constant, (-ZERO_POINT / LARGEST, 1, 0, 255))
        x = ops.fake_quantize(x * (_constant(1) / largest), *limits, 256)
        return ops.transpose(ops.unsqueeze(x, 1), [0, 3, 1, 2]), largest


def _rounded_kernel(kernel: np.ndarray, scale: np.ndarray) -> tuple[Node, np.ndarray]:
    """And the bias that takes away the input's zero point."""
    ops, mixer = openvino().opset13, _mixer(len(kernel))
    blocks = kernel.reshape(-1, len(mixer), kernel.shape[1])
    mixed = ((mixer * scale.reshape(-1, 1, len(mixer))) @ blocks).reshape(kernel.shape)
    pairs = np.abs(mixed[::2] + mixed[1::2]).max(axis=0) / (LARGEST_PAIR - 1)  # Each may round up.
    step = np.maximum(np.abs(mixed).max(axis=0) / LARGEST, pairs) + TINY
    whole = np.rint(mixed / step).astype(np.int8)
    step /= LARGEST
    stored = ops.constant(np.ascontiguousarray(whole.T)[..., None, None])
    weights = ops.convert(stored, "f32") * _constant(step.reshape(-1, 1, 1, 1))
    return weights, (-ZERO_POINT * step * whole.sum(axis=0)).reshape(1, -1, 1, 1)


def _mixer(width: int) -> np.ndarray:
    """A Hadamard matrix, which is its own inverse."""
    matrix = np.ones((1, 1), np.float32)
    while len(matrix) < MIXED_TOGETHER and width % (2 * len(matrix)) == 0:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]]) / np.sqrt(2, dtype=np.float32)
    return matrix


def _dense_layers_by_input(graph: Any) -> list[list[Node]]:
    groups = defaultdict(list)
    for node in graph.get_ordered_ops():
        if node.get_type_name() == "MatMul":
            rows, kernel = node.input_values()
            is_dense = kernel.node.get_type_name() == "Constant" and len(rows.shape) == 2
            if is_dense and rows.shape[0] >= FEWEST_TOKENS and PIXELS not in node.friendly_name:
                groups[_tokens(node).node.name].append(node)
    return [sorted(group, key=lambda node: _weights_name([node])) for group in groups.values()]


def _tokens(dense: Node) -> Node:
    """Its input, before TensorFlow takes away the batch's axis."""
    return dense.input_value(0).node.input_value(0)


def _weights_name(group: list[Node]) -> str:
    return group[0].input_value(1).node.name


def _inputs_for_a_face(graph: Any, groups: dict[str, list[Node]]) -> dict[str, np.ndarray]:
    """One face is enough to learn each channel's mean and spread."""
    inputs = [_tokens(group[0]) for group in groups.values()]
    for name, tokens in zip(groups, inputs, strict=True):
        tokens.add_names({name})
    _, height, width, _ = graph.input(0).shape
    face = cv2.resize(read_photo(AVERAGE_FACE), (width, height), interpolation=cv2.INTER_AREA)
    return Engine(openvino().Model(inputs, graph.get_parameters()))(face)


def _constant(value: Any) -> Node:
    return openvino().opset13.constant(np.asarray(value, np.float32))
