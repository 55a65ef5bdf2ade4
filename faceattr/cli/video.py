"""Score every face in every frame of a video or a camera."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

import faceattr
from faceattr.cli.force import add_force, check_force


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="FILE|CAMERA", help="a video, or a camera's number such as 0")
    add("--model", default="impressions-fast", metavar="RUN|NAME", help="default: impressions-fast")
    add("--out", type=Path, metavar="CSV", help="default: standard output")
    add("--render", type=Path, metavar="MP4", help="also write the video with boxes and plots")
    add("--summary", type=Path, metavar="CSV", help="also write a row for each track")
    add_force(parser)


def run(options: Namespace) -> None:
    import cv2

    from faceattr.saved.locating import model_files
    from faceattr.system.outputs import RENDERED_VIDEO, TRACK_SUMMARY, VIDEO_ROWS, check_output
    from faceattr.system.progress import bar
    from faceattr.tables.writing import stream_csv

    render, summary, force = options.render, options.summary, options.force
    check_force(force, options.out, render, summary)
    inputs = [options.source, *model_files(options.model)]
    check_output(options.out, VIDEO_ROWS, [*inputs, render, summary], force)
    check_output(render, RENDERED_VIDEO, inputs, force)
    check_output(summary, TRACK_SUMMARY, [*inputs, render], force)
    cv2.setNumThreads(1)  # The other cores are scoring.
    rows = faceattr.stream_video(options.source, options.model, render, force, summary)
    with closing(rows) as parts:
        stream_csv(bar(parts, "Scoring", unit="batches"), options.out, digits=7)
