"""The YuNet network, and what its outputs mean."""

import math
from functools import cache, lru_cache
from typing import Any

import numpy as np

from faceattr.faces.geometry import FACE_NUMBERS, Number
from faceattr.faces.yunet_layers import MAPS, STRIDES, Convolution, Layer, joined_heads
from faceattr.system.engine import Engine, once, openvino

LEAST_LOGIT = -50  # Below it, an exponential would overflow.
ANY = -1  # As a length, to OpenVINO.
CONFIDENCE = FACE_NUMBERS  # Its column in a row of candidates.
BOX = MAPS["cls"] + MAPS["obj"]  # Where these start among a cell's outputs.
POINTS = BOX + MAPS["bbox"]


def candidates(
    view: np.ndarray,
    min_confidence: float,
    usual_size: bool = False,
    strides: tuple[int, ...] = STRIDES,
) -> np.ndarray:
    """From an RGB view to rows of a face's eight numbers, then its confidence. A `usual_size` gets
    a network compiled for it alone, which is twice as fast."""
    height, width = view.shape[:2] if usual_size else (ANY, ANY)
    cells = _engine(height, width, strides)(view)["cells"]
    sureness = 1 / (1 + np.exp(-cells[:, :BOX].clip(min=LEAST_LOGIT)))
    (kept,) = np.nonzero(sureness[:, 0] * sureness[:, 1] > min_confidence**2)
    row, column, stride = _places(*view.shape[:2], strides)[:, kept]
    face, thing = sureness[kept, :1], sureness[kept, 1:]
    box, points = cells[kept, BOX:POINTS], cells[kept, POINTS:]
    return np.transpose(decode(row, column, stride, face, thing, box, points))


@lru_cache(maxsize=16)
def _places(height: int, width: int, strides: tuple[int, ...]) -> np.ndarray:
    """The row, column and stride of every cell, in the network's order."""
    maps = []
    for stride in strides:
        row, column = np.indices((height // stride, width // stride)).reshape(2, -1)
        maps.append([row, column, np.full_like(row, stride)])
    return np.hstack(maps)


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
    cells = ops.concat([ops.reshape(one, [1, -1, sum(MAPS.values())], False) for one in maps], 1)
    cells.output(0).set_names({"cells"})
    return Engine(openvino().Model([cells], [view]))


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
