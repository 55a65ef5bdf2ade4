"""Find faces with YuNet: search the whole photo, then measure each face in close-up.

YuNet sees only a fifth of a head's tilt unless the face fills about 150 pixels, and its boxes
vary with the photo's framing. Repeated close-ups remove both effects. Views are not rounded to
whole levels, so that the same steps in a SavedModel reach the same face.
"""

from typing import NamedTuple

import cv2
import numpy as np

from faceattr.faces import geometry
from faceattr.faces.crops import resample
from faceattr.faces.geometry import FACE_NUMBERS, Crop, Matrix, Number
from faceattr.faces.yunet import CONFIDENCE, candidates
from faceattr.faces.yunet_layers import STRIDES

VIEW_SIDES = (256, 640, 1600)
# The next, larger view is searched if this one shows no large face, or a trace of a faint one.
LARGE_FACE_SIDE = 48  # In a view's pixels.
FAINT_FACE_SIDE = 16  # YuNet can barely see a smaller one.
OVERHANG = 0.3  # Pixels that a view may fall short by, so that a rounding error adds no stride.
COARSE_SCALE = 4  # A view shrunk by more can hide a face that is large enough to score.
MIN_CONFIDENCE = 0.7
MAX_OVERLAP = 0.3

CLOSE_UP = Crop(192, 192, zoom=1.25)
CLOSE_UP_STRIDES = STRIDES[1:]  # The finest map finds only small faces.
VOTE_CONFIDENCE = 0.4
UPRIGHT_CONFIDENCE = 0.925  # Upright portraits reach 0.93, and turned ones at most 0.915.
QUARTER_TURNS = (1, 2, 3)
MAX_REFINEMENTS = 10
SETTLED_SHIFT = 0.04  # In face widths. Close-ups are repeated until one moves the face less.
SLIGHT_TILT = 10  # In degrees. Each close-up undoes only part of a greater tilt,
TILTED_SHIFT = 0.008  # so such a face has to move less than this.
# At the cheeks and chin. They barely enter the box, which shrinks to the part of a face that shows.
FLANKS = (np.s_[60:130, 16:40], np.s_[60:130, 152:176], np.s_[168:188, 66:126])


class Sighting(NamedTuple):
    """What one close-up shows."""

    face: Number
    confidence: Number
    contrast: Number  # The deviation of the pixels in the plainest of the face's `FLANKS`.


def detect_faces(photo: np.ndarray) -> np.ndarray:
    """One row of eight numbers per face (see `geometry`), the largest face first."""
    return np.reshape([sighting.face for sighting in sight_faces(photo)], (-1, FACE_NUMBERS))


def sight_faces(photo: np.ndarray, divisor: int = 1) -> list[Sighting]:
    """Each face, the largest first. Doubtful faces are kept only if a close-up confirms none.
    The photo may be `divisor` times smaller than the original."""
    seen = [settle_face(photo, face) for face in locate_faces(photo, divisor=divisor)]
    confirmed = [sighting for sighting in seen if sighting.confidence > MIN_CONFIDENCE]
    seen = confirmed or seen
    boxes = [sighting.face[:4] for sighting in seen]
    ranks = [1 + sighting.confidence for sighting in seen]  # A confidence may be 0; a rank may not.
    distinct = [seen[row] for row in _distinct(boxes, ranks)]
    return sorted(distinct, key=lambda sighting: -geometry.face_side(sighting.face))


def locate_faces(
    photo: np.ndarray, sides: tuple[int, ...] = VIEW_SIDES, divisor: int = 1
) -> np.ndarray:
    """Rough positions, from ever larger views until no face can still be hidden."""
    faces, ranks = np.empty((0, FACE_NUMBERS)), np.empty(0)
    for number, side in enumerate(sides):
        scale = max(photo.shape[:2]) / side
        height, width = (int(view_length(length, scale)) for length in photo.shape[:2])
        view = resample(photo, view_matrix(scale), Crop(height, width, 1), np.float32)
        traces = candidates(view, VOTE_CONFIDENCE, usual_size=side == VIEW_SIDES[0])
        found = traces[traces[:, CONFIDENCE] > MIN_CONFIDENCE]
        faces = np.concatenate([faces, found[:, :FACE_NUMBERS] * scale])
        ranks = np.concatenate([ranks, rank(found, number)])
        has_large = is_large(faces, scale).any()
        may_hide = is_faint(traces).any() or is_coarse(side, divisor * scale)
        if scale <= 1 or (has_large and not may_hide):
            break
    return faces[_distinct(faces[:, :4].tolist(), ranks.tolist())]


def settle_face(photo: np.ndarray, rough: np.ndarray) -> Sighting:
    """From a rough position to an exact one, whichever way up the face is."""
    seen = look_closely(photo, rough)
    if seen.confidence < UPRIGHT_CONFIDENCE:
        seen = max(seen, *look_turned(photo, rough), key=lambda one: one.confidence)
    return refine_face(photo, seen)


def refine_face(photo: np.ndarray, seen: Sighting) -> Sighting:
    """Repeat the close-up until the face stays put."""
    for _ in range(MAX_REFINEMENTS):
        before, seen = seen.face, look_closely(photo, seen.face)
        if not is_unsettled(before, seen.face).any():
            break
    return seen


def measure_face(photo: np.ndarray, face: np.ndarray) -> np.ndarray:
    """Where one close-up puts the face. If it shows none, `face` itself is returned."""
    return look_closely(photo, face).face


def look_closely(photo: np.ndarray, face: np.ndarray) -> Sighting:
    """Average every candidate in a close-up, which is steadier than taking the best."""
    matrix = geometry.face_matrix(face.tolist(), CLOSE_UP)
    view = resample(photo, matrix, CLOSE_UP, np.float32)
    found = candidates(view, VOTE_CONFIDENCE, usual_size=True, strides=CLOSE_UP_STRIDES)
    found = found[is_subject(found)]
    if not len(found):
        return Sighting(face, 0.0, 0.0)
    measured = np.average(found[:, :FACE_NUMBERS], axis=0, weights=votes(found))
    contrast = min(cv2.meanStdDev(view[flank])[1].max() for flank in FLANKS)
    in_photo = np.array(geometry.face_in_photo(measured, matrix))
    return Sighting(in_photo, found[:, CONFIDENCE].max(), contrast)


def look_turned(photo: np.ndarray, face: np.ndarray) -> list[Sighting]:
    """Close-ups of the same place, the three other ways up."""
    turned = (np.array(geometry.turned_face(face, quarters)) for quarters in QUARTER_TURNS)
    return [look_closely(photo, guess) for guess in turned]


def rank(found: Number, view_number: Number) -> Number:
    """Where views overlap the first one's box is kept, and within a view the surest."""
    return found[:, CONFIDENCE] + len(VIEW_SIDES) - view_number


def box_areas(faces: Number) -> Number:
    return faces[:, 2] * faces[:, 3]


def is_large(faces: Number, scale: Number) -> Number:
    return box_areas(faces) >= (LARGE_FACE_SIDE * scale) ** 2


def is_faint(found: Number) -> Number:
    return (box_areas(found) < FAINT_FACE_SIDE**2) & (found[:, CONFIDENCE] > VOTE_CONFIDENCE)


def is_coarse(side: Number, scale: Number) -> Number:
    """Whether the view could hide a face with no trace. The largest view is too slow to be
    searched on that suspicion alone."""
    return (side < VIEW_SIDES[-2]) & (scale > COARSE_SCALE)


def is_subject(found: Number) -> Number:
    """Small faces in a close-up are other people, in the background."""
    heights = found[:, 3]
    return (heights > CLOSE_UP.height / 2) & (found[:, CONFIDENCE] > VOTE_CONFIDENCE)


def votes(found: Number) -> Number:
    """Each candidate's weight. It falls smoothly to 0 at the threshold, so the average never jumps."""
    return (found[:, CONFIDENCE] - VOTE_CONFIDENCE) ** 3


def has_moved(before: Number, after: Number) -> Number:
    """For each of a face's eight numbers."""
    return abs(after - before) > SETTLED_SHIFT * after[2]


def is_unsettled(before: Number, after: Number) -> Number:
    """For each of a face's eight numbers, whether it calls for another close-up."""
    has_crept = abs(after - before) > TILTED_SHIFT * after[2]
    return has_moved(before, after) | (has_crept & geometry.is_tilted(after, SLIGHT_TILT))


def view_matrix(scale: Number) -> Matrix:
    """From the detector's view to a photo `scale` times as large."""
    zero = geometry.zero_like(scale)
    first_centre = scale / 2 - 0.5  # Where the view's first pixel has its centre.
    return scale, zero, first_centre, zero, scale, first_centre


def view_length(length: Number, scale: Number) -> Number:
    """A side of the view, rounded up to the network's stride."""
    stride = STRIDES[-1]
    needed = abs(length / scale - OVERHANG)  # `abs` keeps one stride for a sliver of a photo.
    return (needed // stride + 1) * stride


def _distinct(boxes: list, ranks: list[float]) -> list[int]:
    """The rows that no box of a higher rank overlaps. Ranks are above zero."""
    return list(cv2.dnn.NMSBoxes(boxes, ranks, 0, MAX_OVERLAP))
