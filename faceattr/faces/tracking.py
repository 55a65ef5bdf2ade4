"""Follow faces from frame to frame."""

import itertools
import math
from dataclasses import dataclass

import cv2
import numpy as np
import scipy  # It loads its parts as they are used, and many videos need none.

from faceattr.faces.detector import FAINT_FACE_SIDE, VIEW_SIDES, Sighting, locate_faces
from faceattr.faces.following import Followed, follow, start_following
from faceattr.faces.geometry import face_centre
from faceattr.faces.validity import MIN_FACE_SIDE

SEARCH_SECONDS = 0.2  # Between searches of the whole frame, while every face is being followed.
QUICK_SIDES = VIEW_SIDES[:-1]  # The largest view is by far the slowest.
FINE_SECONDS = 1.0  # Between searches that may use it,
RARE_SECONDS = 4.0  # or this long, if it could add only faces that are too small to score.
MEMORY_SECONDS = 2.0  # A face that is gone for longer comes back as a new track.
SAME_PLACE = 0.5  # In face widths. Two faces this close are one.
NEARBY = 1.5  # A face that appears this close to a missing one continues its track.
UNNUMBERED = -1  # A track has no number until its face has been placed.


@dataclass(eq=False)
class Track:
    number: int
    followed: Followed
    seen: float
    confirmed: float  # When a search of the whole frame last found it.

    @property
    def face(self) -> np.ndarray:
        return self.followed.sighting.face


class Tracker:
    """It follows the faces that it knows, and now and then searches the frame for others."""

    def __init__(self) -> None:
        self._tracks: list[Track] = []
        self._visible: list[Track] = []
        self._searched = self._searched_finely = -math.inf
        self._numbers = itertools.count()

    def update(self, photo: np.ndarray, time: float) -> dict[int, Sighting]:
        """This frame's faces, by track."""
        self._tracks = [track for track in self._tracks if time - track.seen <= MEMORY_SECONDS]
        before, self._visible = self._visible, []
        for track in before:
            if track in self._tracks:
                self._place(track, follow(track.followed, photo, time), time)
        is_face_lost = len(self._visible) < len(before)
        if is_face_lost or time - self._searched_finely >= self._fine_seconds(photo):
            self._searched_finely = time
            self._search(photo, time, VIEW_SIDES)
        elif not self._visible or time - self._searched >= SEARCH_SECONDS:
            self._search(photo, time, QUICK_SIDES)
        in_order = sorted(self._visible, key=lambda track: track.number)
        return {track.number: track.followed.sighting for track in in_order}

    def _fine_seconds(self, photo: np.ndarray) -> float:
        """How long quick searches can do without a fine one."""
        smallest_seen = FAINT_FACE_SIDE * max(photo.shape) / QUICK_SIDES[-1]
        may_miss_scores = smallest_seen > MIN_FACE_SIDE
        if not self._visible:
            return 0 if may_miss_scores else FINE_SECONDS
        has_missed_a_track = any(track.confirmed < self._searched for track in self._visible)
        return FINE_SECONDS if may_miss_scores or has_missed_a_track else RARE_SECONDS

    def _place(self, track: Track, followed: Followed, time: float) -> bool:
        """Move a track to a sighting. False if that shows no face, or another track's."""
        sighting = followed.sighting
        is_taken = any(_gap(sighting.face, other.face) < SAME_PLACE for other in self._visible)
        if not sighting.confidence or is_taken:
            return False
        track.followed, track.seen = followed, time
        self._visible.append(track)
        return True

    def _search(self, photo: np.ndarray, time: float, sides: tuple[int, ...]) -> None:
        """Look over the whole frame: confirm the faces being followed, and take up the others."""
        self._searched = time
        new = []
        for face in _located(photo, sides):
            known = [track for track in self._visible if _gap(face, track.face) < SAME_PLACE]
            for track in known:
                track.confirmed = time
            if not known:
                new.append(start_following(photo, face, time))
        self._visible = [
            track for track in self._visible if time - track.confirmed <= MEMORY_SECONDS
        ]
        self._take_up(new, time)

    def _take_up(self, new: list[Followed], time: float) -> None:
        """Each new face continues a missing track, or starts its own."""
        missing = [track for track in self._tracks if track not in self._visible]
        returned = _nearby_tracks(new, missing)
        for row, followed in enumerate(new):
            track = returned.get(row) or Track(UNNUMBERED, followed, time, time)
            if not self._place(track, followed, time):
                continue
            track.confirmed = time
            if track.number == UNNUMBERED:
                track.number = next(self._numbers)
                self._tracks.append(track)


def _located(photo: np.ndarray, sides: tuple[int, ...]) -> np.ndarray:
    """OpenCV halves a picture far more quickly than it shrinks one by any other factor."""
    height, width = photo.shape[0] // 2, photo.shape[1] // 2
    if max(height, width) < sides[-1]:
        return locate_faces(photo, sides)
    halved = cv2.resize(
        photo[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA
    )
    return 2 * locate_faces(halved, sides, divisor=2)


def _nearby_tracks(new: list[Followed], missing: list[Track]) -> dict[int, Track]:
    """By place in `new`, the track that each face most likely belongs to, if any."""
    if not new or not missing:
        return {}
    gaps = np.empty((len(new), len(missing)))
    for row, followed in enumerate(new):
        gaps[row] = [_gap(followed.sighting.face, track.face) for track in missing]
    # Capped, so that faces which are far from every track cannot sway the pairing of the others.
    rows, columns = scipy.optimize.linear_sum_assignment(gaps.clip(max=2 * NEARBY))
    pairs = zip(rows, columns, strict=True)
    return {row: missing[column] for row, column in pairs if gaps[row, column] < NEARBY}


def _gap(first: np.ndarray, second: np.ndarray) -> float:
    """Between two faces' centres, in face widths."""
    mean_width = (first[2] + second[2]) / 2
    return math.dist(face_centre(first), face_centre(second)) / mean_width
