"""Find and crop the largest face in the graph, by the geometry and rules in `faceattr.faces`."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import tensorflow as tf

from faceattr.faces import detector, geometry, validity
from faceattr.faces.detector import Sighting, box_areas
from faceattr.faces.geometry import FACE_NUMBERS, Crop, Matrix
from faceattr.faces.yunet import CONFIDENCE
from faceattr.serving.decode import Photo, decode_photo
from faceattr.serving.resampling import resample, rescale
from faceattr.serving.statuses import contrast, first_status, picture_status
from faceattr.serving.yunet import yunet_function

MAX_RIVALS = 64  # With more faces that could each be the largest, none is scored.
RIVAL_AREA = 0.4  # A rough box this large, against the largest face, may still measure larger.
MAX_CANDIDATES = 5000
PHOTOS_AT_ONCE = 4

Network = Callable[[tf.Tensor], tf.Tensor]
Look = Callable[[tf.Tensor], Sighting]


class Cropped(NamedTuple):
    crops: tf.Tensor
    boxes: tf.Tensor
    statuses: tf.Tensor


@lru_cache(maxsize=4)  # Tracing it takes most of an export's time.
def cropping_function(crop: Crop, detect: bool) -> Callable[[tf.Tensor], Cropped]:
    """From a batch of encoded photos to their crops. Each photo is handled on its own."""
    networks = (yunet_function(), yunet_function(detector.CLOSE_UP_STRIDES)) if detect else None

    def nothing(status: tf.Tensor | str) -> Cropped:
        pixels = tf.zeros((crop.height, crop.width, 3))
        return Cropped(pixels, tf.zeros(4), tf.convert_to_tensor(status))

    def cut(photo: Photo, matrix: Matrix) -> tf.Tensor:
        pixels = tf.round(resample(photo, matrix, crop.height, crop.width))
        return tf.ensure_shape(pixels, (crop.height, crop.width, 3))

    def from_photo(photo: Photo) -> Cropped:
        height, width = tf.unstack(tf.cast(tf.shape(photo.pixels)[:2], tf.float32))
        if networks is None:
            pixels = cut(photo, geometry.whole_picture_matrix(height, width, crop))
            box = tf.stack([0.0, 0.0, width, height])
            return Cropped(pixels, box, picture_status(photo.pixels))
        for_views, for_close_ups = networks
        faces = _locate(for_views, photo)

        def largest() -> Cropped:
            seen, is_crowd = _largest(partial(_look_closely, for_close_ups, photo), faces)
            faults = validity.face_faults(seen, height, width) | {"several_faces": is_crowd}
            pixels = cut(photo, geometry.face_matrix(seen.face, crop))
            return Cropped(pixels, tf.stack(geometry.photo_box(seen.face)), first_status(faults))

        return tf.cond(tf.size(faces) > 0, largest, lambda: nothing("no_face"))

    def from_bytes(content: tf.Tensor) -> Cropped:
        photo = decode_photo(content)
        is_read = tf.equal(photo.status, "ok")
        return tf.cond(is_read, lambda: from_photo(photo), lambda: nothing(photo.status))

    @tf.function(input_signature=[tf.TensorSpec((None,), tf.string)], autograph=False)
    def crop_photos(contents: tf.Tensor) -> Cropped:
        signature = tf.nest.map_structure(tf.TensorSpec.from_tensor, nothing("ok"))
        return tf.map_fn(
            from_bytes, contents, fn_output_signature=signature, parallel_iterations=PHOTOS_AT_ONCE
        )

    return crop_photos


def _locate(network: Network, photo: Photo) -> tf.Tensor:
    """`detector.locate_faces`."""
    size = tf.cast(tf.shape(photo.pixels)[:2], tf.float32)

    def search(number: tf.Tensor, faces: tf.Tensor, _: tf.Tensor) -> tuple[tf.Tensor, ...]:
        """Each of `faces` is followed by its rank."""
        side = tf.gather(tf.constant(detector.VIEW_SIDES, tf.float32), number)
        scale = tf.reduce_max(size) / side
        height, width = tf.unstack(tf.cast(detector.view_length(size, scale), tf.int32))
        traces = network(rescale(photo, detector.view_matrix(scale), height, width))
        found = tf.boolean_mask(traces, traces[:, CONFIDENCE] > detector.MIN_CONFIDENCE)
        ranks = detector.rank(found, tf.cast(number, tf.float32))
        ranked = tf.concat([found[:, :FACE_NUMBERS] * scale, ranks[:, None]], axis=1)
        faces = tf.concat([faces, ranked], axis=0)
        has_large = tf.reduce_any(detector.is_large(faces, scale))
        may_hide = tf.reduce_any(detector.is_faint(traces)) | detector.is_coarse(side, scale)
        is_done = (scale <= 1) | (has_large & ~may_hide)
        return number + 1, faces, is_done

    def goes_on(number: tf.Tensor, _: tf.Tensor, is_done: tf.Tensor) -> tf.Tensor:
        return (number < len(detector.VIEW_SIDES)) & ~is_done

    columns = FACE_NUMBERS + 1
    shapes = (tf.TensorShape(()), tf.TensorShape((None, columns)), tf.TensorShape(()))
    start = (0, tf.zeros((0, columns)), False)
    _, ranked, _ = tf.while_loop(goes_on, search, start, shape_invariants=shapes)
    faces, ranks = ranked[:, :FACE_NUMBERS], ranked[:, -1]
    corners = tf.concat([faces[:, :2], faces[:, :2] + faces[:, 2:4]], axis=1)
    kept = tf.image.non_max_suppression(corners, ranks, MAX_CANDIDATES, detector.MAX_OVERLAP)
    return tf.gather(faces, kept)


def _largest(look: Look, rough: tf.Tensor) -> tuple[Sighting, tf.Tensor]:
    """The first of `detector.sight_faces`, and whether too many faces could be the largest."""
    rough = tf.gather(rough, tf.argsort(-box_areas(rough)))
    areas = tf.concat([box_areas(rough), [-1.0]], axis=0)  # The -1 ends the loop below.

    def area(seen: Sighting) -> tf.Tensor:
        return geometry.face_side(seen.face) ** 2

    def is_confirmed(seen: Sighting) -> tf.Tensor:
        return seen.confidence > detector.MIN_CONFIDENCE

    def is_rival(row: tf.Tensor, best: Sighting) -> tf.Tensor:
        return areas[row] >= tf.where(is_confirmed(best), RIVAL_AREA * area(best), 0)

    def compare(row: tf.Tensor, best: Sighting) -> tuple[tf.Tensor, Sighting]:
        seen = _settle(look, rough[row])
        are_alike = tf.equal(is_confirmed(seen), is_confirmed(best))
        wins = tf.where(are_alike, area(seen) > area(best), is_confirmed(seen))
        return row + 1, _choose(wins, seen, best)

    start = (0, _unseen(tf.zeros(FACE_NUMBERS)))
    row, best = tf.while_loop(is_rival, compare, start, maximum_iterations=MAX_RIVALS)
    return best, is_rival(row, best)


def _settle(look: Look, rough: tf.Tensor) -> Sighting:
    """`detector.settle_face`."""
    turned = [geometry.turned_face(rough, quarters) for quarters in detector.QUARTER_TURNS]
    guesses = tf.stack([rough, *map(tf.stack, turned)])

    def is_in_doubt(tried: tf.Tensor, best: Sighting) -> tf.Tensor:
        is_upright = tf.equal(tried, 1) & (best.confidence >= detector.UPRIGHT_CONFIDENCE)
        return (tried < len(turned) + 1) & ~is_upright

    def try_guess(tried: tf.Tensor, best: Sighting) -> tuple[tf.Tensor, Sighting]:
        seen = look(guesses[tried])
        return tried + 1, _choose(seen.confidence > best.confidence, seen, best)

    def refine(_: tf.Tensor, before: Sighting) -> tuple[tf.Tensor, Sighting]:
        seen = look(before.face)
        return tf.reduce_any(detector.is_unsettled(before.face, seen.face)), seen

    _, best = tf.while_loop(is_in_doubt, try_guess, (0, _unseen(rough)))
    _, settled = tf.while_loop(
        lambda has_moved, _: has_moved,
        refine,
        (True, best),
        maximum_iterations=detector.MAX_REFINEMENTS,
    )
    return settled


def _look_closely(network: Network, photo: Photo, face: tf.Tensor) -> Sighting:
    """`detector.look_closely`."""
    close_up = detector.CLOSE_UP
    matrix = geometry.face_matrix(face, close_up)
    view = resample(photo, matrix, close_up.height, close_up.width)
    found = network(view)
    is_subject = detector.is_subject(found)
    votes = tf.where(is_subject, detector.votes(found), 0)
    measured = tf.linalg.matvec(
        found[:, :FACE_NUMBERS], votes / tf.reduce_sum(votes), transpose_a=True
    )
    seen = Sighting(
        tf.stack(geometry.face_in_photo(measured, matrix)),
        tf.reduce_max(tf.where(is_subject, found[:, CONFIDENCE], 0)),
        tf.reduce_min([contrast(view[flank]) for flank in detector.FLANKS]),
    )
    return _choose(tf.reduce_any(is_subject), seen, _unseen(face))


def _unseen(face: tf.Tensor) -> Sighting:
    return Sighting(face, tf.zeros(()), tf.zeros(()))


def _choose(condition: tf.Tensor, first: Sighting, second: Sighting) -> Sighting:
    return Sighting(*(tf.where(condition, *pair) for pair in zip(first, second, strict=True)))
