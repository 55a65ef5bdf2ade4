"""Draw what in a face moves a model's scores."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import faceattr
from faceattr.cli.options import add_cropped


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="a photo, a pair, or many (default: a run's own)")
    add("--model", default="impressions", metavar="RUN|NAME", help="default: impressions")
    add(
        "--method",
        metavar="A[,B]",
        help="occlusion, guided, smoothgrad, gradcam, filters (default: all but smoothgrad)",
    )
    add("--trait", metavar="A[,B]", help="default: all of the model's")
    add(
        "--time-budget",
        default="90s",
        metavar="90s",
        help="for occlusion; slow models get fewer faces",
    )
    add_cropped(parser)
    add(
        "--out",
        type=Path,
        default=Path("explanations"),
        metavar="DIR",
        help="default: explanations",
    )


def run(options: Namespace) -> None:
    from faceattr.ratings.names import trait_names
    from faceattr.runs.budget import parse_duration
    from faceattr.storage import check_writable

    check_writable(options.out / "occlusion.png")
    methods, seconds = trait_names(options.method), parse_duration(options.time_budget)
    found = faceattr.explain(
        options.paths, options.model, methods, options.trait, options.cropped, seconds
    )
    print(*faceattr.save_explanation(found, options.out), sep="\n")
