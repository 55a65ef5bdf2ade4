"""Score every face in every frame, a few frames at a time."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from faceattr.errors import UserError
from faceattr.inference.face_scorer import BOX, FaceScorer
from faceattr.inference.frame_faces import FaceInFrame, FrameCropper
from faceattr.media.video import Frame, is_camera, read_frames
from faceattr.system.parallel import read_ahead

FRAMES_AT_ONCE = 16


class Scored(NamedTuple):
    frames: list[Frame]
    rows: pd.DataFrame


def score_frames(
    source: Path | str | int, predictor: FaceScorer, keep_frames: bool
) -> Iterator[Scored]:
    """After a fault or Ctrl-C, the frames already read are still given before it is raised.
    A file's frames are decoded, tracked and scored side by side; a camera's do not wait."""

    def scored(frames: list[Frame], faces: list[FaceInFrame]) -> Scored:
        return Scored(frames, score_faces(faces, predictor))

    cropper = FrameCropper(predictor.about)
    frames = read_frames(source)
    if is_camera(source):
        batch_size, batches_ahead = 1, 0
    else:
        frames = read_ahead(frames)
        batch_size, batches_ahead = FRAMES_AT_ONCE, 1
    kept: list[Frame] = []
    waiting: list[FaceInFrame] = []
    scoring: deque[Future[Scored]] = deque()
    stopped: BaseException | None = None
    with ThreadPoolExecutor(1) as pool:
        try:
            for count, frame in enumerate(frames, 1):
                waiting += cropper.faces_in(frame)
                if keep_frames:
                    kept.append(frame)
                if count % batch_size == 0:
                    full, kept, waiting = (kept, waiting), [], []
                    scoring.append(pool.submit(scored, *full))
                if len(scoring) > batches_ahead:
                    scoring[0].result()  # Ctrl-C here leaves it in the queue.
                    yield scoring.popleft().result()
        except (UserError, KeyboardInterrupt) as error:
            stopped = error
        yield from (future.result() for future in scoring)
    if waiting:
        yield scored(kept, waiting)
    if stopped:
        raise stopped


def score_faces(faces: list[FaceInFrame], predictor: FaceScorer) -> pd.DataFrame:
    rows = [(face.frame, face.time, face.track, face.status, *face.box) for face in faces]
    table = pd.DataFrame(rows, columns=["frame", "time", "track", "status", *BOX])
    crops = {row: face.crop for row, face in enumerate(faces) if face.crop is not None}
    scores = predictor.score_crops(crops.values()).set_axis(list(crops))
    return table.astype({"track": "Int64"}).join(scores)
