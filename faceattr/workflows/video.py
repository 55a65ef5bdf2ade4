"""Score a video, and draw the scores on it."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import pandas as pd

from faceattr.inference.photos import warn_about_model
from faceattr.inference.track_summary import TrackSummary
from faceattr.inference.unusual import UnusualCount
from faceattr.inference.video import score_frames
from faceattr.media.video_writer import VideoWriter
from faceattr.report.overlay import Overlay
from faceattr.system.outputs import RENDERED_VIDEO, TRACK_SUMMARY, guarded
from faceattr.tables.writing import write_csv
from faceattr.workflows.scoring import Predictor


def stream_video(
    source: Path | str | int,
    model: Predictor | Path | str = "impressions-fast",
    render: Path | str | None = None,
    force: bool = False,
    summary: Path | str | None = None,
) -> Iterator[pd.DataFrame]:
    """Rows, a few frames at a time, in constant memory. `render` is playable however it ends.
    `summary` gets a row for each track, of the frames read by then. Each may replace an earlier
    output of its kind, and with `force` any file but the source."""
    with (
        guarded(render, RENDERED_VIDEO, [source], force),
        guarded(summary, TRACK_SUMMARY, [source, render], force),
        ExitStack() as open_files,
    ):
        predictor = model if isinstance(model, Predictor) else Predictor(model)
        warn_about_model(predictor.about, cropped=False)
        overlay, tracks, unusual = None, None, UnusualCount()
        open_files.callback(unusual.warn)  # Also when Ctrl-C stops a camera.
        for frames, rows in score_frames(source, predictor, keep_frames=render is not None):
            unusual.add(rows)
            if summary is not None:
                if tracks is None:  # Only now, so that a source that cannot be read loses nothing.
                    tracks = TrackSummary()
                    open_files.callback(_write_summary, tracks, Path(summary))
                tracks.add(rows)
            yield rows
            if render is None or not frames:
                continue
            if overlay is None:
                overlay = Overlay(predictor.about, frames[0])
                Path(render).parent.mkdir(parents=True, exist_ok=True)
                writer = open_files.enter_context(closing(VideoWriter(Path(render), *overlay.size)))
            records = rows.to_dict("records")
            for frame in frames:
                own = [row for row in records if row["frame"] == frame.number]
                writer.write(overlay.draw(frame, own), frame.time)


def _write_summary(tracks: TrackSummary, path: Path) -> None:
    write_csv(tracks.table(), path, digits=7)


def score_video(
    source: Path | str | int,
    model: Predictor | Path | str = "impressions-fast",
    render: Path | str | None = None,
    force: bool = False,
) -> pd.DataFrame:
    """A row per face per frame, and one for each frame with no face."""
    return pd.concat(stream_video(source, model, render, force), ignore_index=True)
