"""256 bytes that say where a photo of a face has edges, and which way they run.

They are nearly the same for a resized, recompressed, mirrored, grey or recropped copy, and close for
another photo from the same sitting. They do not recognise a person on another day.
"""

from functools import cache
from pathlib import Path

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from faceattr.datasets.dataset import Dataset
from faceattr.faces.cache import load_crops
from faceattr.faces.crops import crop_face
from faceattr.faces.detector import detect_faces
from faceattr.faces.geometry import Crop
from faceattr.media.photos import read_photo
from faceattr.system.parallel import thread_map

# Runs and the package store fingerprints, so a change to any of this needs a new file name for them.
CROP = Crop(48, 48, zoom=1.25)  # A wider view would reach the edges that recropping moves.
CELLS = 8  # To a side.
CELL_SIDE = CROP.width // CELLS
DIRECTIONS = 4
MIRRORED_DIRECTIONS = [1, 0, 2, 3]
LENGTH = CELLS * CELLS * DIRECTIONS
DARKEST = 10  # Added before the logarithm, which would magnify noise in black.
BLUR = 0.35 * CELL_SIDE  # So that an edge passes smoothly from one cell to the next.
FACES_AT_ONCE = 4096


def fingerprints_of(dataset: Dataset) -> np.ndarray:
    """A row for each face. All must have been found."""
    parts = [np.empty((0, LENGTH), np.uint8)]
    for start in range(0, len(dataset), FACES_AT_ONCE):
        crops = load_crops(dataset.where(slice(start, start + FACES_AT_ONCE)), CROP)
        parts.append(np.array([fingerprint(crop) for crop in crops]))
    return np.concatenate(parts)


def detected_fingerprints(dataset: Dataset) -> np.ndarray:
    """The same, but looking for the face even in pictures that are said to be crops."""

    def of_photo(path: Path) -> np.ndarray:
        photo = read_photo(path)
        largest = next(iter(detect_faces(photo)), None)
        return fingerprint(crop_face(photo, largest, CROP))

    return np.array(list(thread_map(of_photo, dataset.faces["path"])))


def fingerprint(crop: np.ndarray) -> np.ndarray:
    """Each value on the left of the face is sorted with its counterpart on the right, so a
    mirrored photo gives the same result."""
    brightness = np.log(cv2.cvtColor(crop, cv2.COLOR_RGB2GRAY).astype(np.float32) + DARKEST)
    edges = _edges(brightness)
    mirrored = edges[:, ::-1, MIRRORED_DIRECTIONS]
    values = np.sort([edges, mirrored], axis=0)[:, :, : CELLS // 2].ravel()
    return cv2.normalize(values, np.empty(0), 255, norm_type=cv2.NORM_INF, dtype=cv2.CV_8U).ravel()


def _edges(brightness: np.ndarray) -> np.ndarray:
    """For each cell, how much the picture brightens to the right, left, bottom and top."""
    down, across = np.gradient(brightness)
    slopes = np.stack([across, -across, down, -down]).clip(min=0)
    by_cell = _cell_weights() @ slopes @ _cell_weights().T
    return np.sqrt(by_cell).transpose(1, 2, 0)


@cache
def _cell_weights() -> np.ndarray:
    """A row for each cell along one side. It blurs the pixels, and averages the cell's own."""
    blur = gaussian_filter1d(np.eye(CROP.width, dtype=np.float32), BLUR, axis=0)
    return blur.reshape(CELLS, CELL_SIDE, CROP.width).mean(axis=1)
