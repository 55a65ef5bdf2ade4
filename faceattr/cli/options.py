"""Options that several commands share."""

from argparse import ArgumentParser, Namespace
from dataclasses import fields
from typing import Any


def add_run_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--trait", metavar="A[,B]", help="what to learn (default: every trait in the data)")
    add("--data", default="omi", metavar="omi|demo|TABLE", help="the ratings (default: omi)")
    add_photo_options(parser)
    add("--seed", type=int, default=0, metavar="N", help="for splits and training (default: 0)")
    add("--out", metavar="RUN", help="a new folder (default: runs/<trait>)")
    add_reading_options(parser)


def add_photo_options(parser: ArgumentParser) -> None:
    parser.add_argument("--images", metavar="DIR", help="the table's photos (default: beside it)")
    add_cropped(parser)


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


def run_arguments(options: Namespace) -> dict[str, Any]:
    names = ("trait", "data", "images", "cropped", "seed", "out", "time_budget")
    return {name: getattr(options, name) for name in names} | {"reading": reading(options)}
