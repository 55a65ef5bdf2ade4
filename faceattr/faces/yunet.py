"""The YuNet network, and what its outputs mean."""

import math
from functools import cache
from typing import Any

import numpy as np

from faceattr.faces.geometry import FACE_NUMBERS, Number
from faceattr.faces.yunet_layers import MAPS, STRIDES, Convolution, Layer, joined_heads
from faceattr.system.engine import Engine, once, openvino

LEAST_LOGIT = -50  # Below it, an exponential would overflow.
ANY = -1  # As a length, to OpenVINO.
CONFIDENCE = FACE_NUMBERS  # Its column in a row of candidates.


def candidates(
    view: np.ndarray,
    min_confidence: float,
    usual_size: bool = False,
    strides: tuple[int, ...] = STRIDES,
) -> np.ndarray:
    """From an RGB view to rows of a face's eight numbers, then its confidence. A `usual_size` gets
    a network compiled for it alone, which is twice as fast."""
    height, width = view.shape[:2] if usual_size else (ANY, ANY)
    maps = _engine(height, width, strides)(view)
    found = []
    for stride in strides:
        outputs = maps[str(stride)]
        sureness = 1 / (1 + np.exp(-outputs[..., :2].clip(min=LEAST_LOGIT)))
        row, column = np.nonzero(sureness[..., 0] * sureness[..., 1] > min_confidence**2)
        if len(row):
            face, thing = np.hsplit(sureness[row, column], 2)
            _, box, points = np.hsplit(outputs[row, column], [2, 2 + MAPS["bbox"]])
            found.append(np.stack(decode(row, column, stride, face, thing, box, points), axis=-1))
    return np.concatenate(found) if found else np.empty((0, FACE_NUMBERS + 1))


def decode(
    row: Number,
    column: Number,
    stride: Number,
    face: Number,
    thing: Number,
    box: Number,
    points: Number,
) -> list[Number]:
    """The nine numbers of each cell of a map, for arrays and tensors alike."""
    width, height = math.e ** box[..., 2], math.e ** box[..., 3]
    corner = [column + box[..., 0] - width / 2, row + box[..., 1] - height / 2]
    left_eye = [column + points[..., 0], row + points[..., 1]]
    right_eye = [column + points[..., 2], row + points[..., 3]]
    confidence = (face[..., 0] * thing[..., 0]) ** 0.5
    in_cells = [*corner, width, height, *left_eye, *right_eye]
    in_pixels = [stride * value for value in in_cells]
    return [*in_pixels, confidence]


@once
def _engine(height: int, width: int, strides: tuple[int, ...]) -> Engine:
    ops = openvino().opset13
    view = ops.parameter([1, height, width, 3], np.float32)

    @cache
    def output_of(layer: Layer) -> Any:
        if layer.kind == "Parameter":
            return ops.transpose(view, [0, 3, 1, 2])
        return _apply(layer, [output_of(before) for before in layer.inputs])

    maps = [ops.transpose(output_of(joined_heads(stride)), [0, 2, 3, 1]) for stride in strides]
    for stride, node in zip(strides, maps, strict=True):
        node.output(0).set_names({str(stride)})
    return Engine(openvino().Model(maps, [view]))


def _apply(layer: Layer, inputs: list[Any]) -> Any:
    ops, x = openvino().opset13, inputs[0]
    if isinstance(layer, Convolution):
        pads = [layer.padding] * 2
        if layer.is_depthwise:
            y = ops.group_convolution(x, layer.kernel[:, None], layer.strides, pads, pads, [1, 1])
        else:
            y = ops.convolution(x, layer.kernel, layer.strides, pads, pads, [1, 1])
        return y + layer.bias.reshape(1, -1, 1, 1)
    match layer.kind:
        case "Relu":
            return ops.relu(x)
        case "Add":
            return x + inputs[1]
        case "MaxPool":
            return ops.max_pool(x, [2, 2], [1, 1], [0, 0], [0, 0], [2, 2]).output(0)
        case "Interpolate":
            return ops.interpolate(x, np.full(2, 2, np.float32), "nearest", "scales", axes=[2, 3])
    raise NotImplementedError(layer.kind)
