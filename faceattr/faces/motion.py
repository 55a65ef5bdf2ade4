"""Move a face's box with its pixels. That is several times as quick as the detector, and steadier."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike

from faceattr.faces import geometry
from faceattr.faces.crops import resample
from faceattr.faces.geometry import Crop

THUMBNAIL = Crop(32, 32, zoom=1)
CENTRE = ((THUMBNAIL.width - 1) / 2, (THUMBNAIL.height - 1) / 2)
UNCHANGED_CORRELATION = 0.97
RELATED_CORRELATION = 0.8  # Below it, an alignment is no guide to where the face went.
MAX_CONTRAST_CHANGE = 0.08  # A correlation is blind to a fade, and nearly so to a loss of focus.
UNTIL_ALIGNED = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 1e-3)
NO_BLUR = 1  # As the size of a blur.


class Moved(NamedTuple):
    face: np.ndarray
    is_smooth: bool = False  # Or else there was a jump or a cut, and `face` is where it last was.
    looks_the_same: bool = False


def thumbnail_of(photo: np.ndarray, face: np.ndarray) -> np.ndarray:
    matrix = geometry.face_matrix(face.tolist(), THUMBNAIL)
    return cv2.cvtColor(resample(photo, matrix, THUMBNAIL, np.float32), cv2.COLOR_RGB2GRAY)


def align_with(thumbnail: np.ndarray, photo: np.ndarray, face: np.ndarray) -> Moved:
    """Shift, tilt and zoom `face` until it shows what an earlier `thumbnail` did."""
    present = thumbnail_of(photo, face)
    unmoved = np.eye(2, 3, dtype=np.float32)
    try:
        correlation, motion = cv2.findTransformECC(  # type: ignore[call-overload]
            thumbnail, present, unmoved, cv2.MOTION_AFFINE, UNTIL_ALIGNED, None, NO_BLUR
        )
    except cv2.error:  # The two are unrelated, or one is blank.
        return Moved(face)
    if correlation < RELATED_CORRELATION:
        return Moved(face)
    has_faded = abs(_contrast(present) / _contrast(thumbnail) - 1) > MAX_CONTRAST_CHANGE
    looks_the_same = correlation >= UNCHANGED_CORRELATION and not has_faded
    return Moved(_moved_by(motion, face), is_smooth=True, looks_the_same=looks_the_same)


def _contrast(thumbnail: np.ndarray) -> float:
    return cv2.meanStdDev(thumbnail)[1].item()


def _moved_by(motion: np.ndarray, face: np.ndarray) -> np.ndarray:
    """`motion` is a matrix in the pixels of the face's thumbnail."""
    to_photo = _square(geometry.face_matrix(face.tolist(), THUMBNAIL))
    in_photo = to_photo @ _square(_without_stretch(motion)) @ np.linalg.inv(to_photo)
    return np.array(geometry.face_in_photo(face.tolist(), in_photo[:2].ravel().tolist()))


def _without_stretch(motion: np.ndarray) -> np.ndarray:
    """The nearest shift, tilt and zoom, which takes the thumbnail's centre to the same place."""
    (a, b), (d, e) = motion[:, :2].tolist()
    cos, sin = (a + e) / 2, (d - b) / 2
    linear = np.array([[cos, -sin], [sin, cos]])
    return np.column_stack([linear, motion @ [*CENTRE, 1] - linear @ CENTRE])


def _square(matrix: ArrayLike) -> np.ndarray:
    return np.append(matrix, [0, 0, 1]).reshape(3, 3)
