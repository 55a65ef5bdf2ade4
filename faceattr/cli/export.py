"""Write a model's next SavedModel version, for TF Serving."""

from argparse import ArgumentParser, Namespace

import faceattr


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("run", metavar="RUN|NAME", help="a run, or a shipped model")
    parser.add_argument("--out", metavar="DIR", help="the model base path (default: RUN/serving)")


def run(options: Namespace) -> None:
    print(faceattr.export(options.run, options.out))
