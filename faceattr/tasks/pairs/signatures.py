"""What a client can ask of an exported model of pairs."""

import tensorflow as tf

from faceattr.serving.faces import cropping_function
from faceattr.serving.folding import ForInference
from faceattr.serving.signatures import NO_SCORE, Outputs, Service, Signature, photo_input, samples
from faceattr.serving.statuses import crop_statuses
from faceattr.training.batching import as_batch
from faceattr.training.trained import Trained


def pair_service(trained: Trained) -> Service:
    embed, match = trained.network.get_layer("embed"), trained.network.get_layer("match")
    a, b = samples(trained.about)
    vectors = [embed(as_batch(sample.crop), training=False).numpy()[:1] for sample in (a, b)]
    scores = match(vectors, training=False).numpy()[0]
    requests = {
        "serving_default": {"a_bytes": a.encoded, "b_bytes": b.encoded},
        "crops": {"a": a.crop, "b": b.crop},
        "embed": {"image_bytes": a.encoded},
        "compare": {"a": vectors[0], "b": vectors[1]},
    }
    expected = dict(zip(trained.about.trait_names, scores, strict=True))
    network = ForInference(embed)
    return Service(_signatures(trained, network), requests, expected, network.resources)


def _signatures(trained: Trained, network: ForInference) -> dict[str, Signature]:
    about = trained.about
    embed, match = trained.network.get_layer("embed"), trained.network.get_layer("match")
    crop_photos = cropping_function(about.crop, detect=not about.origin.cropped)

    @tf.function(input_signature=[tf.TensorSpec(embed.input_shape)], autograph=False)
    def tower(crops: tf.Tensor) -> tf.Tensor:
        return network(crops)

    def compare(a: tf.Tensor, b: tf.Tensor) -> Outputs:
        """An embedding that stands for no face gives no score."""
        found = (a[:, 0] > NO_SCORE) & (b[:, 0] > NO_SCORE)
        scores = match([tf.where(found[:, None], side, 0) for side in (a, b)], training=False)
        named = {name: scores[:, i] for i, name in enumerate(about.trait_names)}
        named["overall"] = tf.reduce_mean(scores, axis=1)
        masked = {name: tf.where(found, score, NO_SCORE) for name, score in named.items()}
        return masked | {"face_found": found}

    def embed_crops(crops: tf.Tensor, statuses: tf.Tensor) -> Outputs:
        found = tf.equal(statuses, "ok")
        vectors = tf.where(found[:, None], tower(crops), NO_SCORE)
        return {"embedding": vectors, "status": statuses, "face_found": found}

    def embed_photos(image_bytes: tf.Tensor) -> Outputs:
        crops, boxes, statuses = crop_photos(image_bytes)
        return embed_crops(crops, statuses) | {"box": boxes}

    def match_embedded(a: Outputs, b: Outputs) -> Outputs:
        status = tf.where(a["face_found"], b["status"], a["status"])
        return compare(a["embedding"], b["embedding"]) | {"status": status}

    def match_photos(a_bytes: tf.Tensor, b_bytes: tf.Tensor) -> Outputs:
        return match_embedded(embed_photos(a_bytes), embed_photos(b_bytes))

    def match_crops(a: tf.Tensor, b: tf.Tensor) -> Outputs:
        return match_embedded(embed_crops(a, crop_statuses(a)), embed_crops(b, crop_statuses(b)))

    def both(shape: tuple[int | None, ...]) -> list[tf.TensorSpec]:
        return [tf.TensorSpec(shape, name=name) for name in "ab"]

    return {
        "serving_default": Signature(
            match_photos, [photo_input("a_bytes"), photo_input("b_bytes")]
        ),
        "crops": Signature(match_crops, both(embed.input_shape)),
        "embed": Signature(embed_photos, [photo_input("image_bytes")]),
        "compare": Signature(compare, both(embed.output_shape)),
    }
