"""Score every face in every frame, a few frames at a time."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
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
    """After a fault or Ctrl-C, the frames already read are still given before it is raised.
    A file's frames are scored while the next are tracked; a camera's do not wait for the next."""
    tracker, whole = Tracker(), predictor.about.origin.cropped
    at_once, ahead = (1, 0) if is_camera(source) else (FRAMES_AT_ONCE, 1)
    waiting: list[tuple[Frame, dict[int, Any]]] = []
    scoring: deque[Future[Scored]] = deque()
    stopped: BaseException | None = None
    with ThreadPoolExecutor(1) as pool:
        try:
            for frame in read_frames(source):
                faces = {0: None} if whole else tracker.update(frame.pixels, frame.time)
                waiting.append((frame, faces))
                if len(waiting) == at_once:
                    full, waiting = waiting, []
                    scoring.append(pool.submit(_score, full, predictor))
                if len(scoring) > ahead:
                    scoring[0].result()  # Ctrl-C here leaves it in the queue.
                    yield scoring.popleft().result()
        except (UserError, KeyboardInterrupt) as error:
            stopped = error
        yield from (future.result() for future in scoring)
    if waiting:
        yield _score(waiting, predictor)
    if stopped:
        raise stopped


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
