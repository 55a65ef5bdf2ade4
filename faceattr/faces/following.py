"""Find one face again in the next frame, which is far cheaper than a search."""

from typing import NamedTuple

import numpy as np

from faceattr.faces.detector import Sighting, has_moved, look_closely, refine_face, settle_face
from faceattr.faces.motion import align_with, thumbnail_of

UPRIGHT_SECONDS = 2.0  # For this long, a face that moves smoothly is trusted not to turn over.


class Followed(NamedTuple):
    sighting: Sighting
    thumbnail: np.ndarray  # From the frame where the detector last measured it.
    settled: float  # When it was last measured as in a photo, every way up.


def start_following(photo: np.ndarray, rough: np.ndarray, time: float) -> Followed:
    sighting = settle_face(photo, rough)
    return Followed(sighting, thumbnail_of(photo, sighting.face), time)


def follow(last: Followed, photo: np.ndarray, time: float) -> Followed:
    """The detector measures a face again only once its look has changed."""
    moved = align_with(last.thumbnail, photo, last.sighting.face)
    if moved.looks_the_same:
        return last._replace(sighting=last.sighting._replace(face=moved.face))

    sighting = look_closely(photo, moved.face)
    if has_moved(moved.face, sighting.face).any():
        if not moved.is_smooth or time - last.settled > UPRIGHT_SECONDS:
            return start_following(photo, sighting.face, time)
        sighting = refine_face(photo, sighting)
    return Followed(sighting, thumbnail_of(photo, sighting.face), last.settled)
