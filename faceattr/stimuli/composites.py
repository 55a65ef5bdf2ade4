"""Average faces, each bent to their mean shape so that the average stays sharp."""

import itertools
from collections.abc import Iterable, Iterator

import numpy as np

from faceattr.faces import landmarks
from faceattr.faces.geometry import Crop
from faceattr.stimuli import warping

FAR_RING = 2.0  # Of the outline. Out there, a picture moves only with the face as a whole.
FACES_A_SPLINE = 512


def places_in(crop: Crop, mesh_in_crop: np.ndarray) -> np.ndarray:
    """From a mesh in a `landmarks.CROP` to its x and y in another square crop of the same face."""
    own = landmarks.CROP
    scale = (crop.width / crop.zoom) / (own.width / own.zoom)
    return (mesh_in_crop[..., :2] - (own.width - 1) / 2) * scale + (crop.width - 1) / 2


def aligned(
    pictures: Iterable[np.ndarray], places: np.ndarray, height: int, width: int | None = None
) -> Iterator[np.ndarray]:
    """Each picture, by default square, with its points moved to the mean of everyone's."""
    width = width or height
    fields = _shifts_to_the_mean(places, warping.coarse_grid(height, width))
    for picture, field in zip(pictures, fields, strict=True):
        yield warping.shifted(picture, warping.enlarged(field, height, width))


def composite(pictures: Iterable[np.ndarray], places: np.ndarray, side: int) -> np.ndarray:
    total = np.zeros((side, side, 3))
    for picture in aligned(pictures, places, side):
        total += picture
    return (total / len(places)).round().astype(np.uint8)


def _shifts_to_the_mean(places: np.ndarray, grid: np.ndarray) -> Iterator[np.ndarray]:
    """For each face, over the grid. Their splines share anchors, so one fit serves many."""
    mean = places.mean(axis=0)
    far = warping.ring(mean, FAR_RING)
    anchors = np.vstack([mean, far])
    for faces in itertools.batched(places, FACES_A_SPLINE, strict=False):
        shifts = [np.vstack([own, _moved_with(far, mean, own)]) - anchors for own in faces]
        yield from np.split(warping.spline(anchors, np.hstack(shifts), grid), len(faces), axis=-1)


def _moved_with(points: np.ndarray, before: np.ndarray, after: np.ndarray) -> np.ndarray:
    """By the shift, turn and scale that best take `before` to `after`."""
    line = np.polyfit(before @ [1, 1j], after @ [1, 1j], 1)
    moved = np.polyval(line, points @ [1, 1j])
    return np.column_stack([moved.real, moved.imag])
