"""Find faces with YuNet: search the whole photo, then measure each face in close-up.

YuNet sees only a fifth of a head's tilt unless the face fills about 150 pixels, and its boxes
vary with the photo's framing. Two close-ups remove both effects. Views are not rounded to whole
levels, so that the same steps in a SavedModel reach the same face.
"""

import cv2
import numpy as np

from faceattr.faces import geometry
from faceattr.faces.crops import resample
from faceattr.faces.geometry import Crop, Matrix, Number
from faceattr.faces.yunet import STRIDES, YUNET, candidates

VIEW_SIDES = (256, 640, 1600)
LARGE_FACE_SIDE = 48  # In a view's pixels. With no face this large, the next view is searched.
MIN_CONFIDENCE = 0.7
MAX_OVERLAP = 0.3
CLOSE_UP = Crop(192, 192, zoom=1.25)
CLOSE_UPS = 2
VOTE_CONFIDENCE = 0.4
SETTINGS = (YUNET.sha256, VIEW_SIDES, LARGE_FACE_SIDE, MIN_CONFIDENCE, CLOSE_UP, CLOSE_UPS)


def detect_faces(photo: np.ndarray) -> np.ndarray:
    """One row of eight numbers per face (see `geometry`), the largest face first."""
    faces = locate_faces(photo)
    for _ in range(CLOSE_UPS):
        faces = np.reshape([measure_face(photo, face) for face in faces], (-1, 8))
    return faces[np.argsort(-faces[:, 2] * faces[:, 3], kind="stable")]


def locate_faces(photo: np.ndarray, sides: tuple[int, ...] = VIEW_SIDES) -> np.ndarray:
    """Rough positions, from ever larger views until one shows a large face."""
    faces = np.empty((0, 8))
    for side in sides:
        scale = max(photo.shape[:2]) / side
        height, width = (int(view_length(length, scale)) for length in photo.shape[:2])
        view = resample(photo, view_matrix(scale), Crop(height, width, 1), np.float32)
        found = candidates(view, MIN_CONFIDENCE)
        if len(found):
            found = found[
                cv2.dnn.NMSBoxes(found[:, :4].tolist(), found[:, 8].tolist(), 0, MAX_OVERLAP)
            ]
            faces = found[:, :8] * scale
        if scale <= 1 or (found[:, 2] * found[:, 3] >= LARGE_FACE_SIDE**2).any():
            break
    return faces


def measure_face(photo: np.ndarray, face: np.ndarray) -> np.ndarray:
    """Average every candidate in a close-up, which is steadier than taking the best.
    With none, `face` itself is returned."""
    matrix = geometry.face_matrix(face.tolist(), CLOSE_UP)
    view = resample(photo, matrix, CLOSE_UP, np.float32)
    found = candidates(view, VOTE_CONFIDENCE, usual_size=True)
    found = found[is_subject(found)]
    if not len(found):
        return face
    measured = np.average(found[:, :8], axis=0, weights=votes(found))
    return np.array(geometry.face_in_photo(measured, matrix))


def is_subject(found: Number) -> Number:
    """Small faces in a close-up are other people, in the background."""
    return (found[:, 3] > CLOSE_UP.height / 2) & (found[:, -1] > VOTE_CONFIDENCE)


def votes(found: Number) -> Number:
    return (found[:, -1] - VOTE_CONFIDENCE) ** 3


def view_matrix(scale: Number) -> Matrix:
    """From the detector's view to a photo `scale` times as large."""
    return scale, 0 * scale, scale / 2 - 0.5, 0 * scale, scale, scale / 2 - 0.5


def view_length(length: Number, scale: Number) -> Number:
    """A side of the view, rounded up to the network's stride."""
    return (abs(length / scale - 0.3) // STRIDES[-1] + 1) * STRIDES[-1]
