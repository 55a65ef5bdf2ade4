"""Score the faces in photos and folders."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import faceattr
from faceattr.cli.options import add_cropped


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="photos, and folders of them")
    add(
        "--model",
        default="impressions",
        metavar="RUN|NAME",
        help="a run, impressions (the default) or impressions-fast",
    )
    add_cropped(parser)
    add("--embeddings", action="store_true", help="add each face's features as columns")
    add("--out", type=Path, metavar="CSV", help="default: standard output")


def run(options: Namespace) -> None:
    from faceattr.ratings.output import write_csv
    from faceattr.storage import check_csv_target

    check_csv_target(options.out)
    table = faceattr.predict(options.paths, options.model, options.cropped, options.embeddings)
    write_csv(table, options.out, digits=6)
