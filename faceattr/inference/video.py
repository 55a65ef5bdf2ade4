"""Score every face in every frame, a few frames at a time."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from faceattr.errors import UserError
from faceattr.faces.crops import crop_face
from faceattr.faces.detector import Sighting
from faceattr.faces.geometry import Crop, photo_box
from faceattr.faces.tracking import Tracker
from faceattr.faces.validity import picture_status, sighting_status
from faceattr.inference.face_scorer import BOX, FaceScorer
from faceattr.media.video import Frame, is_camera, read_frames
from faceattr.system.parallel import read_ahead

FRAMES_AT_ONCE = 16
NO_BOX = (np.nan,) * 4


class Tracked(NamedTuple):
    frame: Frame
    faces: dict[int, Sighting]  # By track.


class Face(NamedTuple):
    """A row of the table. Only an `ok` face has a crop."""

    status: str
    track: int | None = None
    box: tuple[float, ...] = NO_BOX
    crop: np.ndarray | None = None


class Scored(NamedTuple):
    frames: list[Frame]
    rows: pd.DataFrame


def score_frames(source: Path | str | int, predictor: FaceScorer) -> Iterator[Scored]:
    """After a fault or Ctrl-C, the frames already read are still given before it is raised.
    A file's frames are decoded, tracked and scored side by side; a camera's do not wait."""
    tracker = Tracker()
    is_scored_whole = predictor.about.origin.cropped
    frames = read_frames(source)
    if is_camera(source):
        batch_size, batches_ahead = 1, 0
    else:
        frames = read_ahead(frames)
        batch_size, batches_ahead = FRAMES_AT_ONCE, 1
    waiting: list[Tracked] = []
    scoring: deque[Future[Scored]] = deque()
    stopped: BaseException | None = None
    with ThreadPoolExecutor(1) as pool:
        try:
            for frame in frames:
                faces = {} if is_scored_whole else tracker.update(frame.pixels, frame.time)
                waiting.append(Tracked(frame, faces))
                if len(waiting) == batch_size:
                    full, waiting = waiting, []
                    scoring.append(pool.submit(score_tracked, full, predictor))
                if len(scoring) > batches_ahead:
                    scoring[0].result()  # Ctrl-C here leaves it in the queue.
                    yield scoring.popleft().result()
        except (UserError, KeyboardInterrupt) as error:
            stopped = error
        yield from (future.result() for future in scoring)
    if waiting:
        yield score_tracked(waiting, predictor)
    if stopped:
        raise stopped


def score_tracked(frames: list[Tracked], predictor: FaceScorer) -> Scored:
    faces_in = _whole_frame if predictor.about.origin.cropped else _tracked_faces
    rows, crops = [], []
    for tracked in frames:
        frame = tracked.frame
        faces = faces_in(tracked, predictor.about.crop) or [Face("no_face")]
        for face in faces:
            rows.append((frame.number, frame.time, face.track, face.status, *face.box))
            if face.crop is not None:
                crops.append(face.crop)
    table = pd.DataFrame(rows, columns=["frame", "time", "track", "status", *BOX])
    rows_with_crops = table.index[table["status"] == "ok"]
    scores = predictor.score_crops(crops).set_axis(rows_with_crops)
    return Scored([frame for frame, _ in frames], table.astype({"track": "Int64"}).join(scores))


def _tracked_faces(tracked: Tracked, crop: Crop) -> list[Face]:
    picture, faces = tracked.frame.pixels, []
    for track, sighting in tracked.faces.items():
        status = sighting_status(sighting, *picture.shape[:2])
        pixels = crop_face(picture, sighting.face, crop) if status == "ok" else None
        box = tuple(np.round(photo_box(sighting.face), 1))
        faces.append(Face(status, track, box, pixels))
    return faces


def _whole_frame(tracked: Tracked, crop: Crop) -> list[Face]:
    picture = tracked.frame.pixels
    if (status := picture_status(picture)) != "ok":
        return [Face(status)]
    height, width = picture.shape[:2]
    return [Face(status, 0, (0, 0, width, height), crop_face(picture, None, crop))]
