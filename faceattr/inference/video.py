"""Score every face in every frame, a few frames at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from faceattr.errors import UserError
from faceattr.faces.crops import crop_face
from faceattr.faces.tracking import Tracker
from faceattr.inference.predictor import BOX, Predictor
from faceattr.media.video import Frame, is_camera, read_frames

FRAMES_AT_ONCE = 16


class Scored(NamedTuple):
    frames: list[Frame]
    rows: pd.DataFrame


def score_frames(source: Path | str | int, predictor: Predictor) -> Iterator[Scored]:
    """After a fault or Ctrl-C, the frames already read are still given before it is raised."""
    tracker, at_once = Tracker(), 1 if is_camera(source) else FRAMES_AT_ONCE
    waiting: list[tuple[Frame, dict[int, Any]]] = []
    try:
        for frame in read_frames(source):
            whole = predictor.about.origin.cropped
            waiting.append(
                (frame, {0: None} if whole else tracker.update(frame.pixels, frame.time))
            )
            if len(waiting) == at_once:
                scored, waiting = _score(waiting, predictor), []
                yield scored
    except (UserError, KeyboardInterrupt):
        if waiting:
            yield _score(waiting, predictor)
        raise
    if waiting:
        yield _score(waiting, predictor)


def _score(frames: list[tuple[Frame, dict[int, Any]]], predictor: Predictor) -> Scored:
    rows: list[tuple] = []
    crops = []
    for frame, faces in frames:
        if not faces:
            rows.append((frame.number, frame.time, None, "no_face", *[np.nan] * 4))
        for track, face in faces.items():
            box = (0, 0, *frame.pixels.shape[1::-1]) if face is None else face[:4].round(1)
            rows.append((frame.number, frame.time, track, "ok", *box))
            crops.append(crop_face(frame.pixels, face, predictor.about.crop))
    table = pd.DataFrame(rows, columns=["frame", "time", "track", "status", *BOX])
    scores = predictor.score_crops(crops).set_axis(table.index[table["status"] == "ok"])
    return Scored([frame for frame, _ in frames], table.astype({"track": "Int64"}).join(scores))
