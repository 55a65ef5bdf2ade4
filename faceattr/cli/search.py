"""Tune, train and export a model of what raters say about faces."""

from argparse import ArgumentParser, Namespace

import faceattr
from faceattr.cli.options import add_run_options, finish_run, run_arguments


def add_arguments(parser: ArgumentParser) -> None:
    add_run_options(parser)
    add = parser.add_argument
    add(
        "--model",
        default="auto",
        choices=["auto", "moon", "backbone", "siamese"],
        help="default: auto",
    )
    add("--space", metavar="NAME|FILE", help="a space in search_spaces/, or your own")
    add("--trials", type=int, metavar="N", help="how many; alone, it lifts the time budget")
    add("--time-budget", metavar="10m", help="for the whole command (default: 10m; demo: 2m)")


def run(options: Namespace) -> None:
    chosen = {"model": options.model, "space": options.space, "trials": options.trials}
    finish_run(faceattr.tune(**run_arguments(options), **chosen), options)
