"""What a task tells the exporter: the signatures that a client can call, and how to try them."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf
from PIL import Image

from faceattr.datasets.drawing import Look, draw_face
from faceattr.faces.crops import crop_face
from faceattr.faces.detector import detect_faces
from faceattr.saved.description import About

NO_SCORE = -1e30  # Strict JSON has no NaN, and one bad photo must not spoil a batch's answer.
SAMPLE_FACES = (  # YuNet finds both.
    Look(0.3, 0.4, 0, 0, 0, 0.5, -0.5, (160, 170, 180), (0, 0)),
    Look(0, 0.8, -0.3, -1, 0, 0.8, 0.5, (160, 170, 180), (0, 0)),
)
SAMPLE_SIZE = (288, 288)

Outputs = dict[str, tf.Tensor]
Requests = dict[str, dict[str, np.ndarray]]  # By signature, then by input.


class Signature(NamedTuple):
    function: Callable[..., Outputs]
    inputs: list[tf.TensorSpec]


@dataclass(frozen=True)
class Service:
    signatures: dict[str, Signature]
    requests: Requests  # One for each signature. They also warm a server up.
    expected: dict[str, float]  # What Keras answers, for each of the model's traits in order.
    resources: Sequence[Any] = ()  # That the signatures read, beside variables.


class Sample(NamedTuple):
    """Each is a batch of one."""

    encoded: np.ndarray
    crop: np.ndarray


def photo_input(name: str) -> tf.TensorSpec:
    """TF Serving's REST interface takes base64 for inputs whose names end in `_bytes`."""
    return tf.TensorSpec((None,), tf.string, name)


def samples(about: About) -> list[Sample]:
    """Two faces. They are drawn, so that no one's photo is stored in the warm-up requests."""
    return [_sample(look, about) for look in SAMPLE_FACES]


def _sample(look: Look, about: About) -> Sample:
    image = Image.fromarray(draw_face(look)).resize(SAMPLE_SIZE)
    encoded = io.BytesIO()
    image.save(encoded, "PNG")
    photo = np.asarray(image)
    face = None if about.origin.cropped else detect_faces(photo)[0]
    crop = crop_face(photo, face, about.crop)
    return Sample(np.array([encoded.getvalue()], object), crop[None].astype(np.float32))
