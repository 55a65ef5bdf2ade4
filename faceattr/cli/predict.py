"""Score the faces in photos and folders. With --out, the same command resumes."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import faceattr
from faceattr.cli.force import add_force, check_force
from faceattr.cli.options import add_cropped
from faceattr.errors import UserError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="photos, and folders of them")
    add(
        "--model",
        default="impressions",
        metavar="RUN|NAME",
        help="a run, impressions (the default), impressions-fast or impressions-large",
    )
    add_cropped(parser)
    add("--embeddings", action="store_true", help="add each face's features as columns")
    add("--plot", type=Path, metavar="PNG|SVG", help="also draw a radar plot of the faces")
    add("--out", type=Path, metavar="CSV", help="default: standard output")
    add_force(parser)


def run(options: Namespace) -> None:
    import cv2
    import pandas as pd

    from faceattr.saved.locating import model_files
    from faceattr.system.outputs import PLOT, check_output, record_output
    from faceattr.workflows.batch_scoring import write_predictions

    check_force(options.force, options.out, options.plot)
    if options.plot and options.plot.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UserError(f"--plot writes .png, .svg or .pdf, not {options.plot}.")
    inputs = [*options.paths, *model_files(options.model), options.out]
    check_output(options.plot, PLOT, inputs, options.force)

    cv2.setNumThreads(1)  # Each core has a photo of its own.
    parts: list[pd.DataFrame] = []
    write_predictions(
        options.paths,
        options.out,
        options.model,
        options.cropped,
        options.embeddings,
        options.force,
        on_rows=parts.append if options.plot else None,
    )
    if options.plot:
        from faceattr.report.style import save

        save(faceattr.radar_plot(pd.concat(parts), options.model), options.plot)
        record_output(options.plot, PLOT)
