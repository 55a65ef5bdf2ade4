"""Cut each frame's faces out for a model."""

from typing import NamedTuple

import numpy as np

from faceattr.faces.crops import crop_face
from faceattr.faces.geometry import photo_box
from faceattr.faces.tracking import Tracker
from faceattr.faces.validity import picture_status, sighting_status
from faceattr.media.video import Frame
from faceattr.saved.description import About

NO_BOX = (np.nan,) * 4


class FaceInFrame(NamedTuple):
    """A row of a video's table. Only an `ok` face has a crop."""

    frame: int
    time: float
    status: str
    track: int | None = None
    box: tuple[float, ...] = NO_BOX
    crop: np.ndarray | None = None


class FrameCropper:
    """For the frames of one video, in order."""

    def __init__(self, about: About) -> None:
        self._crop = about.crop
        self._is_scored_whole = about.origin.cropped
        self._tracker = Tracker()

    def faces_in(self, frame: Frame) -> list[FaceInFrame]:
        """A frame with no face has a row too."""
        if self._is_scored_whole:
            return [self._whole(frame)]
        return self._tracked(frame) or [FaceInFrame(frame.number, frame.time, "no_face")]

    def _tracked(self, frame: Frame) -> list[FaceInFrame]:
        number, time, picture = frame
        faces = []
        for track, sighting in self._tracker.update(picture, time).items():
            status = sighting_status(sighting, *picture.shape[:2])
            crop = crop_face(picture, sighting.face, self._crop) if status == "ok" else None
            box = tuple(np.round(photo_box(sighting.face), 1))
            faces.append(FaceInFrame(number, time, status, track, box, crop))
        return faces

    def _whole(self, frame: Frame) -> FaceInFrame:
        number, time, picture = frame
        if (status := picture_status(picture)) != "ok":
            return FaceInFrame(number, time, status)
        height, width = picture.shape[:2]
        crop = crop_face(picture, None, self._crop)
        return FaceInFrame(number, time, status, 0, (0, 0, width, height), crop)
