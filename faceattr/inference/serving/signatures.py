"""What a client can ask of an exported model."""

from collections.abc import Callable
from typing import NamedTuple

import tensorflow as tf

from faceattr.inference.serving.faces import cropping_function
from faceattr.inference.serving.folding import for_inference
from faceattr.training.trained import Trained

NO_SCORE = -1e30  # JSON has no NaN.
Outputs = dict[str, tf.Tensor]


class Signature(NamedTuple):
    function: Callable[..., Outputs]
    inputs: list[tf.TensorSpec]


def photo_input(name: str) -> tf.TensorSpec:
    """TF Serving's REST interface takes base64 for inputs whose names end in `_bytes`."""
    return tf.TensorSpec((None,), tf.string, name)


def model_signatures(trained: Trained) -> dict[str, Signature]:
    return _pair_signatures(trained) if trained.about.pair_scale else _trait_signatures(trained)


def _trait_signatures(trained: Trained) -> dict[str, Signature]:
    about, crop = trained.about, trained.about.crop
    crop_photos = cropping_function(crop, detect=not about.origin.cropped)
    pixels = tf.TensorSpec((None, crop.height, crop.width, 3), tf.float32, "crops")
    network = for_inference(trained.network)

    @tf.function(input_signature=[pixels], autograph=False)
    def score_crops(crops: tf.Tensor) -> Outputs:
        outputs = network(crops)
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


def _pair_signatures(trained: Trained) -> dict[str, Signature]:
    about = trained.about
    embed, match = trained.network.get_layer("embed"), trained.network.get_layer("match")
    crop_photos = cropping_function(about.crop, detect=not about.origin.cropped)

    @tf.function(input_signature=[tf.TensorSpec(embed.input_shape)], autograph=False)
    def tower(crops: tf.Tensor) -> tf.Tensor:
        return embed(crops, training=False)

    def compare(a: tf.Tensor, b: tf.Tensor) -> Outputs:
        """An embedding that stands for no face gives no score."""
        found = (a[:, 0] > NO_SCORE) & (b[:, 0] > NO_SCORE)
        scores = match([tf.where(found[:, None], side, 0) for side in (a, b)], training=False)
        named = {name: scores[:, i] for i, name in enumerate(about.trait_names)}
        named["overall"] = tf.reduce_mean(scores, axis=1)
        return {name: tf.where(found, named[name], NO_SCORE) for name in named} | {
            "face_found": found
        }

    def embed_photos(image_bytes: tf.Tensor) -> Outputs:
        crops, boxes, found = crop_photos(image_bytes)
        vectors = tf.where(found[:, None], tower(crops), NO_SCORE)
        return {"embedding": vectors, "box": boxes, "face_found": found}

    def match_photos(a_bytes: tf.Tensor, b_bytes: tf.Tensor) -> Outputs:
        return compare(embed_photos(a_bytes)["embedding"], embed_photos(b_bytes)["embedding"])

    def both(shape: tuple[int | None, ...]) -> list[tf.TensorSpec]:
        return [tf.TensorSpec(shape, name=name) for name in "ab"]

    return {
        "serving_default": Signature(
            match_photos, [photo_input("a_bytes"), photo_input("b_bytes")]
        ),
        "crops": Signature(lambda a, b: compare(tower(a), tower(b)), both(embed.input_shape)),
        "embed": Signature(embed_photos, [photo_input("image_bytes")]),
        "compare": Signature(compare, both(embed.output_shape)),
    }
