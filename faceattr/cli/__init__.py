"""The commands. Each module has `add_arguments` and `run`, and imports nothing heavy until run."""

import argparse
import logging
import re
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module

from faceattr.cli.printing import flush_or_discard_output, print_in_any_encoding
from faceattr.errors import UserError
from faceattr.system.disk import naming_full_disk
from faceattr.system.garbage import collect_garbage_rarely

COMMANDS = (
    "search train eval predict match video explain ratings export measure morph select app".split()
)
MAY_START_WITH_MINUS = ("--scale", "--missing")


def main(arguments: Sequence[str] | None = None) -> int:
    """`faceattr VERB`."""
    parser = argparse.ArgumentParser("faceattr", description="Learn what people say about faces.")
    verbs = parser.add_subparsers(required=True, metavar="VERB")
    for verb in COMMANDS:
        summary = import_module(f"faceattr.cli.{verb}").__doc__
        _declare(verbs.add_parser(verb, help=summary), verb)
    return _run(parser, arguments)


def verb_main(verb: str) -> int:
    """`faceattr-VERB`."""
    return _run(_declare(argparse.ArgumentParser(f"faceattr-{verb}"), verb), None)


search_main = partial(verb_main, "search")
train_main = partial(verb_main, "train")
eval_main = partial(verb_main, "eval")
predict_main = partial(verb_main, "predict")
match_main = partial(verb_main, "match")
video_main = partial(verb_main, "video")
explain_main = partial(verb_main, "explain")
ratings_main = partial(verb_main, "ratings")
export_main = partial(verb_main, "export")
measure_main = partial(verb_main, "measure")
morph_main = partial(verb_main, "morph")
select_main = partial(verb_main, "select")
app_main = partial(verb_main, "app")


def _declare(parser: argparse.ArgumentParser, verb: str) -> argparse.ArgumentParser:
    command = import_module(f"faceattr.cli.{verb}")
    parser.description = command.__doc__
    parser.set_defaults(command=command.run)
    command.add_arguments(parser)
    return parser


def _with_negatives_joined(arguments: Sequence[str]) -> list[str]:
    """argparse would take the value in `--scale -3:3` for an option."""
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1] in MAY_START_WITH_MINUS and re.match(r"-\d", argument):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def _run(parser: argparse.ArgumentParser, arguments: Sequence[str] | None) -> int:
    if arguments is None:
        collect_garbage_rarely()
    print_in_any_encoding()
    options = parser.parse_args(
        _with_negatives_joined(sys.argv[1:] if arguments is None else arguments)
    )
    from faceattr.system.parallel import confine_libraries

    confine_libraries()
    log, handler = logging.getLogger("faceattr"), logging.StreamHandler()
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        with naming_full_disk():
            options.command(options)
            sys.stdout.flush()
    except BrokenPipeError:  # As in `| head`.
        pass
    except (UserError, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print(f"{parser.prog}: interrupted.", file=sys.stderr)
        return 130
    finally:
        log.removeHandler(handler)
        log.propagate = True
        flush_or_discard_output()
    return 0
