"""Find and crop the largest face in the graph, by the geometry and rules in `faceattr.faces`."""

from collections.abc import Callable
from typing import NamedTuple

import tensorflow as tf

from faceattr.faces import detector, geometry
from faceattr.faces.geometry import Crop, Matrix
from faceattr.inference.serving.decode import decode_photo
from faceattr.inference.serving.yunet import yunet_function

MAX_RIVALS = 8
RIVAL_AREA = 0.4  # A rough box this large, against the largest, may still measure larger.

Network = Callable[[tf.Tensor], tf.Tensor]


class Cropped(NamedTuple):
    crops: tf.Tensor
    boxes: tf.Tensor
    found: tf.Tensor


def cropping_function(crop: Crop, detect: bool) -> Callable[[tf.Tensor], Cropped]:
    """From a batch of encoded photos to their crops. Each photo is handled on its own."""
    network = yunet_function() if detect else None

    def nothing() -> Cropped:
        return Cropped(tf.zeros((crop.height, crop.width, 3)), tf.zeros(4), tf.constant(False))

    def cut(photo: tf.Tensor, matrix: Matrix, box: tf.Tensor) -> Cropped:
        return Cropped(
            tf.round(resample(photo, matrix, crop.height, crop.width)), box, tf.constant(True)
        )

    def from_photo(photo: tf.Tensor) -> Cropped:
        if network is None:
            height, width = tf.unstack(tf.cast(tf.shape(photo)[:2], tf.float32))
            matrix = geometry.whole_picture_matrix(height, width, crop)
            return cut(photo, matrix, tf.stack([0.0, 0.0, width, height]))
        faces = _locate(network, photo)

        def largest() -> Cropped:
            face = _measure_largest(network, photo, faces)
            return cut(photo, geometry.face_matrix(face, crop), face[:4])

        return tf.cond(tf.size(faces) > 0, largest, nothing)

    def from_bytes(content: tf.Tensor) -> Cropped:
        photo = decode_photo(content)
        return tf.cond(tf.size(photo) > 0, lambda: from_photo(photo), nothing)

    @tf.function(input_signature=[tf.TensorSpec((None,), tf.string)], autograph=False)
    def crop_photos(contents: tf.Tensor) -> Cropped:
        signature = tf.nest.map_structure(tf.TensorSpec.from_tensor, nothing())
        return tf.map_fn(from_bytes, contents, fn_output_signature=signature, parallel_iterations=4)

    return crop_photos


def resample(photo: tf.Tensor, matrix: Matrix, height: tf.Tensor, width: tf.Tensor) -> tf.Tensor:
    """`faces.crops.resample`, as floats."""
    size = tf.shape(photo)[:2]
    factor = tf.minimum(tf.cast(geometry.shrink_factor(matrix), tf.int32), tf.reduce_min(size))
    a, b, c, d, e, f = matrix = geometry.after_shrinking(matrix, tf.cast(factor, tf.float32))
    first, last = geometry.reach(matrix, tf.cast(height, tf.float32), tf.cast(width, tf.float32))
    start = tf.clip_by_value(tf.cast(first, tf.int32), 0, size // factor - 1)
    end = tf.clip_by_value(tf.cast(last, tf.int32), start + 1, size // factor)
    region = tf.slice(
        photo, [*tf.unstack(start * factor), 0], [*tf.unstack((end - start) * factor), 3]
    )
    shrunk = tf.cond(
        factor > 1,
        lambda: tf.floor(tf.raw_ops.ResizeArea(images=region[None], size=end - start) + 0.5),
        lambda: tf.cast(region[None], tf.float32),
    )
    top, left = tf.unstack(tf.cast(start, tf.float32))
    warped = tf.raw_ops.ImageProjectiveTransformV3(
        images=shrunk,
        transforms=[[a, b, c - left, d, e, f - top, 0.0, 0.0]],
        output_shape=[height, width],
        fill_value=0.0,
        interpolation="BILINEAR",
        fill_mode="NEAREST",
    )
    return tf.reshape(warped, (height, width, 3))


def _locate(network: Network, photo: tf.Tensor) -> tf.Tensor:
    size = tf.cast(tf.shape(photo)[:2], tf.float32)

    def search(view: tf.Tensor, faces: tf.Tensor, _: tf.Tensor) -> tuple[tf.Tensor, ...]:
        scale = tf.reduce_max(size) / tf.gather(tf.constant(detector.VIEW_SIDES, tf.float32), view)
        height, width = tf.unstack(tf.cast(detector.view_length(size, scale), tf.int32))
        found = network(resample(photo, detector.view_matrix(scale), height, width))
        corners = tf.concat([found[:, :2], found[:, :2] + found[:, 2:4]], axis=1)
        kept = tf.image.non_max_suppression(
            corners, found[:, 8], 5000, detector.MAX_OVERLAP, detector.MIN_CONFIDENCE
        )
        found = tf.gather(found, kept)[:, :8]
        done = (scale <= 1) | tf.reduce_any(_areas(found) >= detector.LARGE_FACE_SIDE**2)
        return view + 1, tf.cond(tf.size(kept) > 0, lambda: found * scale, lambda: faces), done

    return tf.while_loop(
        lambda view, _, done: (view < len(detector.VIEW_SIDES)) & ~done,
        search,
        (0, tf.zeros((0, 8)), False),
        shape_invariants=(tf.TensorShape(()), tf.TensorShape((None, 8)), tf.TensorShape(())),
    )[1]


def _measure_largest(network: Network, photo: tf.Tensor, faces: tf.Tensor) -> tf.Tensor:
    close_up = detector.CLOSE_UP

    def measure(face: tf.Tensor) -> tf.Tensor:
        matrix = geometry.face_matrix(face, close_up)
        found = network(resample(photo, matrix, close_up.height, close_up.width))
        votes = tf.where(detector.is_subject(found), detector.votes(found), 0)
        total = tf.reduce_sum(votes)
        measured = tf.linalg.matvec(found[:, :8], votes / total, transpose_a=True)
        return tf.where(total > 0, tf.stack(geometry.face_in_photo(measured, matrix)), face)

    faces = tf.gather(faces, tf.argsort(-_areas(faces))[:MAX_RIVALS])
    faces = tf.boolean_mask(faces, _areas(faces) >= RIVAL_AREA * _areas(faces)[0])
    for _ in range(detector.CLOSE_UPS):
        faces = tf.map_fn(measure, faces)
    return faces[tf.argmax(_areas(faces))]


def _areas(faces: tf.Tensor) -> tf.Tensor:
    return faces[:, 2] * faces[:, 3]
