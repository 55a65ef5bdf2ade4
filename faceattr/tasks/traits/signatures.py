"""What a client can ask of an exported model of traits."""

import numpy as np
import tensorflow as tf

from faceattr.saved.columns import Column, FaceOutputs, output_columns
from faceattr.saved.description import About
from faceattr.serving.faces import cropping_function
from faceattr.serving.folding import ForInference
from faceattr.serving.signatures import NO_SCORE, Outputs, Service, Signature, photo_input, samples
from faceattr.serving.statuses import crop_statuses
from faceattr.training.batching import as_batch
from faceattr.training.trained import Trained

EMPTY = {"number": NO_SCORE, "label": "", "flag": False}  # Where a table has an empty cell.


def trait_service(trained: Trained) -> Service:
    sample, _ = samples(trained.about)
    scores = trained.network(as_batch(sample.crop), training=False)["scores"].numpy()[0]
    is_withheld = np.isnan(scores) & [trait.adults_only for trait in trained.about.traits]
    scores = np.where(is_withheld, np.float32(NO_SCORE), scores)
    requests = {"serving_default": {"image_bytes": sample.encoded}, "crops": {"crops": sample.crop}}
    columns = [trait.column for trait in trained.about.traits]
    expected, network = dict(zip(columns, scores, strict=True)), ForInference(trained.network)
    return Service(_signatures(trained.about, network), requests, expected, network.resources)


def _signatures(about: About, network: ForInference) -> dict[str, Signature]:
    crop = about.crop
    crop_photos = cropping_function(crop, detect=not about.origin.cropped)
    pixels = tf.TensorSpec((None, crop.height, crop.width, 3), tf.float32, "crops")

    @tf.function(input_signature=[pixels], autograph=False)
    def run_network(crops: tf.Tensor) -> Outputs:
        outputs = network(crops)
        return {name: outputs[name] for name in ("scores", "novelty")}

    def score(crops: tf.Tensor, statuses: tf.Tensor) -> Outputs:
        outputs, is_ok = FaceOutputs(**run_network(crops)), tf.equal(statuses, "ok")
        named = {column.name: _values(column, outputs, is_ok) for column in output_columns(about)}
        return named | {"status": statuses}

    def score_photos(image_bytes: tf.Tensor) -> Outputs:
        crops, boxes, statuses = crop_photos(image_bytes)
        return score(crops, statuses) | {"box": boxes, "face_found": tf.equal(statuses, "ok")}

    return {
        "serving_default": Signature(score_photos, [photo_input("image_bytes")]),
        "crops": Signature(lambda crops: score(crops, crop_statuses(crops)), [pixels]),
    }


def _values(column: Column, outputs: FaceOutputs, is_ok: tf.Tensor) -> tf.Tensor:
    values = column.compute(outputs, tf.where)
    is_given = is_ok & column.is_known
    if column.kind == "number":
        is_given &= ~tf.math.is_nan(values)
    return tf.where(is_given, values, EMPTY[column.kind])
