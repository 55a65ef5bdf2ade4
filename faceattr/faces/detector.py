"""Find faces with YuNet: search the whole photo, then measure each face in close-up.

YuNet sees only a fifth of a head's tilt unless the face fills about 150 pixels, and its boxes
vary with the photo's framing. Two close-ups remove both effects. Views are not rounded to whole
levels, so that the same steps in a SavedModel reach the same face.
"""

import threading
from functools import cache

import cv2
import numpy as np

from faceattr.assets import HubFile
from faceattr.faces import geometry
from faceattr.faces.crops import resample
from faceattr.faces.geometry import Crop, Matrix, Number

YUNET = HubFile(
    folder="yunet",
    repository="opencv/face_detection_yunet",
    revision="main",
    filename="face_detection_yunet_2023mar.onnx",
    sha256="8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4",
)
VIEW_SIDES = (256, 640, 1600)
LARGE_FACE_SIDE = 48  # In a view's pixels. With no face this large, the next view is searched.
MIN_CONFIDENCE = 0.7
MAX_OVERLAP = 0.3
CLOSE_UP = Crop(192, 192, zoom=1.25)
CLOSE_UPS = 2
VOTE_CONFIDENCE = 0.4
STRIDE = 32
SETTINGS = (YUNET.sha256, VIEW_SIDES, LARGE_FACE_SIDE, MIN_CONFIDENCE, CLOSE_UP, CLOSE_UPS)

_per_thread = threading.local()


def detect_faces(photo: np.ndarray) -> np.ndarray:
    """One row of eight numbers per face (see `geometry`), the largest face first."""
    faces = locate_faces(photo)
    for _ in range(CLOSE_UPS):
        faces = np.reshape([measure_face(photo, face) for face in faces], (-1, 8))
    return faces[np.argsort(-faces[:, 2] * faces[:, 3], kind="stable")]


def locate_faces(photo: np.ndarray) -> np.ndarray:
    """Rough positions, from ever larger views until one shows a large face."""
    faces = np.empty((0, 8))
    for side in VIEW_SIDES:
        scale = max(photo.shape[:2]) / side
        height, width = (int(view_length(length, scale)) for length in photo.shape[:2])
        view = resample(photo, view_matrix(scale), Crop(height, width, 1), np.float32)
        found = _candidates(view, MIN_CONFIDENCE, MAX_OVERLAP)
        if len(found):
            faces = found[:, :8] * scale
        if scale <= 1 or (found[:, 2] * found[:, 3] >= LARGE_FACE_SIDE**2).any():
            break
    return faces


def measure_face(photo: np.ndarray, face: np.ndarray) -> np.ndarray:
    """Average every candidate in a close-up, which is steadier than taking the best.
    With none, `face` itself is returned."""
    matrix = geometry.face_matrix(face.tolist(), CLOSE_UP)
    view = resample(photo, matrix, CLOSE_UP, np.float32)
    found = _candidates(view, VOTE_CONFIDENCE, max_overlap=1)
    found = found[is_subject(found)]
    if not len(found):
        return face
    measured = np.average(found[:, :8], axis=0, weights=votes(found))
    return np.array(geometry.face_in_photo(measured, matrix))


def is_subject(candidates: Number) -> Number:
    """Small faces in a close-up are other people, in the background."""
    return (candidates[:, 3] > CLOSE_UP.height / 2) & (candidates[:, -1] > VOTE_CONFIDENCE)


def votes(candidates: Number) -> Number:
    return (candidates[:, -1] - VOTE_CONFIDENCE) ** 3


def view_matrix(scale: Number) -> Matrix:
    """From the detector's view to a photo `scale` times as large."""
    return scale, 0 * scale, scale / 2 - 0.5, 0 * scale, scale, scale / 2 - 0.5


def view_length(length: Number, scale: Number) -> Number:
    """A side of the view, rounded up to the network's stride."""
    return (abs(length / scale - 0.3) // STRIDE + 1) * STRIDE


@cache
def yunet_bytes() -> bytes:
    return YUNET.fetch().read_bytes()


def _candidates(view: np.ndarray, min_confidence: float, max_overlap: float) -> np.ndarray:
    """Rows of box, five landmarks and confidence."""
    size = view.shape[1], view.shape[0]
    networks = vars(_per_thread)
    key = f"{min_confidence} {max_overlap}"
    if key not in networks:
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_ERROR)
        weights, no_config = np.frombuffer(yunet_bytes(), np.uint8), np.empty(0, np.uint8)
        networks[key] = cv2.FaceDetectorYN.create(
            "onnx", weights, no_config, size, min_confidence, max_overlap
        )
    networks[key].setInputSize(size)
    found = networks[key].detect(cv2.cvtColor(view, cv2.COLOR_RGB2BGR))[1]
    return np.empty((0, 15)) if found is None else found.astype(float)
