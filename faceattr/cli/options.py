"""Options that several commands share."""

from argparse import ArgumentParser, Namespace, _ArgumentGroup
from dataclasses import fields
from pathlib import Path
from typing import Any

import faceattr


def add_run_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--trait", metavar="A[,B]", help="what to learn (default: every trait in the data)")
    add("--data", default="omi", metavar="omi|demo|TABLE", help="the ratings (default: omi)")
    add_photo_options(parser)
    add("--seed", type=int, default=0, metavar="N", help="for splits and training (default: 0)")
    add("--out", metavar="RUN", help="the run's folder (default: runs/<trait>)")
    add_report_options(parser)
    add_pair_options(parser)
    add_reading_options(parser)


def add_pair_options(parser: ArgumentParser) -> _ArgumentGroup:
    group = parser.add_argument_group("pairs of people, for Siamese models")
    group.add_argument("--criteria", metavar="FILE", help="pair scores from people's answers")
    group.add_argument("--people", metavar="TABLE", help="each person's photos, for a pair table")
    group.add_argument("--good", choices=["low", "high"], help="which scores mean a good match")
    return group


def add_photo_options(parser: ArgumentParser) -> None:
    parser.add_argument("--images", metavar="DIR", help="the table's photos (default: beside it)")
    add_cropped(parser)


def add_report_options(parser: ArgumentParser) -> None:
    parser.add_argument("--no-report", action="store_true", help="do not write report.html")
    parser.add_argument(
        "--show-faces", action="store_true", help="let the report show single photos"
    )


def finish_run(run: Path, options: Namespace) -> None:
    print(run, flush=True)
    if not options.no_report:
        faceattr.write_report(run, show_faces=options.show_faces)


def add_cropped(parser: ArgumentParser) -> None:
    parser.add_argument("--cropped", action="store_true", help="each picture is a face already")


def add_reading_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(
        "reading a table (usual layouts and names need none)"
    ).add_argument
    add("--layout", choices=["means", "long", "wide"], help="a row per face, rating or rater")
    for role in ("image", "rater", "rating"):
        add(f"--{role}-column", metavar="NAME")
    add("--trait-column", metavar="NAME|none")
    add("--mapping", metavar="TABLE", help="from the table's ids to image files")
    add(
        "--raters",
        action="append",
        default=[],
        metavar="CONDITION",
        help="keep raters with sex=female, country=DE,FR or 'age>=30'; may be repeated",
    )
    add("--drop-raters", action="store_true", help="drop constant and contrary raters")
    add("--zscore", action="store_true", help="z-score the ratings within each rater")


def reading(options: Namespace) -> Any:
    from faceattr.ratings.reading import Reading

    values = {field.name: getattr(options, field.name) for field in fields(Reading)}
    values["raters"] = tuple(options.raters)
    return Reading(**values)


def pair_source(options: Namespace) -> Any:
    from faceattr.datasets.pair_loading import PairSource

    return PairSource(options.criteria, options.people, options.good)


def run_arguments(options: Namespace) -> dict[str, Any]:
    names = ("trait", "data", "images", "cropped", "seed", "out", "time_budget")
    return {name: getattr(options, name) for name in names} | {
        "reading": reading(options),
        "pairs": pair_source(options),
    }
