"""What a client can ask of an exported model."""

from collections.abc import Callable
from typing import NamedTuple

import tensorflow as tf

from faceattr.inference.serving.faces import cropping_function
from faceattr.training.trained import Trained

NO_SCORE = -1e30  # JSON has no NaN.
Outputs = dict[str, tf.Tensor]


class Signature(NamedTuple):
    function: Callable[..., Outputs]
    inputs: list[tf.TensorSpec]


def photo_input(name: str) -> tf.TensorSpec:
    """TF Serving's REST interface takes base64 for inputs whose names end in `_bytes`."""
    return tf.TensorSpec((None,), tf.string, name)


def trait_signatures(trained: Trained) -> dict[str, Signature]:
    about, crop = trained.about, trained.about.crop
    crop_photos = cropping_function(crop, detect=not about.origin.cropped)
    pixels = tf.TensorSpec((None, crop.height, crop.width, 3), tf.float32, "crops")

    @tf.function(input_signature=[pixels], autograph=False)
    def score_crops(crops: tf.Tensor) -> Outputs:
        outputs = trained.network(crops, training=False)
        scores = {trait.column: outputs["scores"][:, i] for i, trait in enumerate(about.traits)}
        return {**scores, "unusual": outputs["novelty"] > 1}

    def score_photos(image_bytes: tf.Tensor) -> Outputs:
        crops, boxes, found = crop_photos(image_bytes)
        outputs = dict(score_crops(crops))
        unusual = outputs.pop("unusual") & found
        scores = {name: tf.where(found, score, NO_SCORE) for name, score in outputs.items()}
        return {**scores, "unusual": unusual, "box": boxes, "face_found": found}

    return {
        "serving_default": Signature(score_photos, [photo_input("image_bytes")]),
        "crops": Signature(lambda crops: score_crops(crops), [pixels]),
    }
