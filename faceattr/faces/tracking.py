"""Follow faces from frame to frame."""

import itertools
import math
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from faceattr.faces.detector import VIEW_SIDES, locate_faces, measure_face

SEARCH_SECONDS = 0.2  # Between searches of the whole frame, while every face is being followed.
FINE_SECONDS = 1.0  # Between those that may use the largest view, which is by far the slowest.
MEMORY_SECONDS = 2.0  # A face that is gone for longer comes back as a new track.
SAME_PLACE, NEARBY = 0.5, 1.5  # In face widths.


@dataclass(eq=False)
class Track:
    number: int
    face: np.ndarray
    seen: float
    confirmed: float  # When a search of the whole frame last found it.


class Tracker:
    """A known face is measured in a close-up where it last was, which is far cheaper than a search."""

    def __init__(self) -> None:
        self._tracks: list[Track] = []
        self._visible: list[Track] = []
        self._searched = self._searched_finely = -math.inf
        self._numbers = itertools.count()

    def update(self, photo: np.ndarray, time: float) -> dict[int, np.ndarray]:
        """This frame's faces, by track."""
        self._tracks = [track for track in self._tracks if time - track.seen <= MEMORY_SECONDS]
        before, self._visible = self._visible, []
        for track in before:
            if track in self._tracks:
                self._follow(track, track.face, photo, time)
        lost = len(self._visible) < max(1, len(before))
        if lost or time - self._searched >= SEARCH_SECONDS:
            finely = lost or time - self._searched_finely >= FINE_SECONDS
            self._searched_finely = time if finely else self._searched_finely
            self._search(photo, time, VIEW_SIDES if finely else VIEW_SIDES[:-1])
        return {track.number: track.face for track in sorted(self._visible, key=lambda t: t.number)}

    def _follow(self, track: Track, near: np.ndarray, photo: np.ndarray, time: float) -> bool:
        face = measure_face(photo, near)
        if face is near or any(_gap(face, other.face) < SAME_PLACE for other in self._visible):
            return False
        track.face, track.seen = face, time
        self._visible.append(track)
        return True

    def _search(self, photo: np.ndarray, time: float, sides: tuple[int, ...]) -> None:
        self._searched, new = time, []
        for face in locate_faces(photo, sides):
            known = [track for track in self._visible if _gap(face, track.face) < SAME_PLACE]
            for track in known:
                track.confirmed = time
            if not known:
                new.append(measure_face(photo, face))
        self._visible = [
            track for track in self._visible if time - track.confirmed <= MEMORY_SECONDS
        ]

        missing = [track for track in self._tracks if track not in self._visible]
        gaps = np.reshape(
            [_gap(face, t.face) for face in new for t in missing], (len(new), len(missing))
        )
        pairs = zip(*linear_sum_assignment(gaps.clip(max=2 * NEARBY)), strict=True)
        returned = {row: missing[column] for row, column in pairs if gaps[row, column] < NEARBY}
        for row, face in enumerate(new):
            track = returned.get(row) or Track(-1, face, time, time)
            if self._follow(track, face, photo, time):
                track.confirmed = time
                if row not in returned:
                    track.number = next(self._numbers)
                    self._tracks.append(track)


def _gap(first: np.ndarray, second: np.ndarray) -> float:
    centres = [face[:2] + face[2:4] / 2 for face in (first, second)]
    return 2 * math.dist(*centres) / (first[2] + second[2])
