"""Score a video, and draw the scores on it."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import pandas as pd

from faceattr.inference.photos import warn_about_model
from faceattr.inference.predictor import Predictor
from faceattr.inference.video import score_frames
from faceattr.media.video import VideoWriter
from faceattr.report.overlay import Overlay


def stream_video(
    source: Path | str | int,
    model: Predictor | Path | str = "impressions-fast",
    render: Path | str | None = None,
) -> Iterator[pd.DataFrame]:
    """Rows, a few frames at a time, in constant memory. `render` is playable however it ends."""
    predictor = model if isinstance(model, Predictor) else Predictor(model)
    warn_about_model(predictor.about, cropped=False)
    with ExitStack() as open_files:
        overlay = None
        for frames, rows in score_frames(source, predictor):
            yield rows
            if render is None:
                continue
            if overlay is None:
                overlay = Overlay(predictor.about, frames[0])
                Path(render).parent.mkdir(parents=True, exist_ok=True)
                writer = open_files.enter_context(closing(VideoWriter(Path(render), *overlay.size)))
            numbers = overlay.numbers(rows)
            for frame in frames:
                writer.write(overlay.draw(frame, numbers), frame.time)


def score_video(
    source: Path | str | int,
    model: Predictor | Path | str = "impressions-fast",
    render: Path | str | None = None,
) -> pd.DataFrame:
    """A row per face per frame, and one for each frame with no face."""
    return pd.concat(stream_video(source, model, render), ignore_index=True)
