"""A shipped model's extractor, converted already but without its pretrained weights. Filling it
takes no TensorFlow, which would double the wait for the first score."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np

from faceattr.backbones import BACKBONES
from faceattr.checkpoints import Checkpoint, read_checkpoint, siglip_weights
from faceattr.system.engine import core, openvino

SKELETON = "skeleton.xml"


def filled(skeleton: Path, backbone: str) -> Any:
    """Each input after the crop is named after one of the SigLIP's weights."""
    graph = core().read_model(skeleton)
    weights = weights_of(backbone)
    crop, *wanted = graph.get_parameters()
    for parameter in wanted:
        value = weights[parameter.friendly_name]
        if value.ndim == 2 and is_kernel(parameter):
            value = cv2.transpose(value)  # Several times as quick as NumPy's copy.
        constant = openvino().opset13.constant(np.ascontiguousarray(value), shared_memory=True)
        parameter.output(0).replace(constant.output(0))
    return openvino().Model(graph.get_results(), [crop], "faceattr")


def weights_of(backbone: str) -> Checkpoint:
    entry = BACKBONES[backbone]
    patch, _ = entry.size_rule
    return siglip_weights(read_checkpoint(entry.weights.fetch()), entry.size // patch)


def is_kernel(parameter: Any) -> bool:
    """PyTorch stores one the other way round."""
    return not parameter.friendly_name.startswith(("positions", "probe"))
