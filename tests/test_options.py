"""In every command, each option takes effect or is refused.

The options come from the parsers, so a new one fails here until `SAMPLES` shows how to use it.
Each is added to a working command. That must change what the command prints, writes or trains,
or else stop it with exit status 2.
"""

import os
import shutil
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from shlex import split

import cv2
import numpy as np
import pandas as pd
import pytest
from conftest import SMALL_SIAMESE, TINY, write_yaml

import faceattr
from faceattr.cli import COMMANDS, main
from faceattr.cli.options import add_reading_options
from faceattr.system.digests import file_digest

COMMAND_LINES = {
    "search": "search --data long.csv --model moon --trials 1",
    "search demo": "search --data demo --model moon --trials 1",
    "train": "train --config tiny.yaml --data long.csv",
    "eval": "eval {run}",
    "eval table": "eval {run} --data long.csv",
    "eval pairs": "eval {pairs}",
    "predict": "predict 1.png 2.png --model impressions-fast",
    "match": "match 1.png 2.png 3.png --model {pairs}",
    "video": "video clip.avi --model {run}",
    "explain": "explain 1.png --model {moon} --method gradcam",
    "ratings": "ratings long.csv",
    "export": "export {run}",
    "measure": "measure 1.png 2.png 3.png",
    "morph": "morph 1.png --trait dominance --model impressions-fast",
    "morph average": "morph 1.png 2.png --average",
    "select": "select pool.csv --contrast a --match b --size 3",
    "app": "app",
}
READ_A_TABLE = ("search", "train", "eval table", "ratings")

# What follows each option. A key may name the command too.
SAMPLES = {
    "--against": "{moon}",
    "--algorithm": "random",
    "--balance": "side",
    "--by": "backdrop",
    "morph --by": "1",
    "morph average --by": "1",
    "--change": "colour",
    "--contact-sheet": "new.png",
    "--contrast": "c",
    "--copy": "chosen",
    "--exclude": "1.png",
    "--format": "jpg",
    "--hold": "age",
    "--match": "c",
    "--pin": "20.png",
    "--sets": "2",
    "--size": "2",
    "--templates": "templates",
    "--time-limit": "1e-9",
    "--tolerance": "2",
    "select --where": "side=left",
    "morph --model": "{run}",
    "--config": "other.yaml",
    "--cpus-per-trial": "3",
    "--criteria": "criteria.yaml",
    "--data": "other.csv",
    "--eligible": "'abs(a_age - b_age) < 15'",
    "--file": "new.faceattr",
    "--folder": "swapped",
    "--folds": "2",
    "--good": "high",
    "--gpus-per-trial": "1",
    "--images": "swapped",
    "--max-latency": "50",
    "--method": "guided",
    "--model": "siamese",
    "match --model": "impressions-fast",
    "predict --model": "{run}",
    "video --model": "impressions-fast",
    "explain --model": "impressions-fast",
    "--out": "new.csv",
    "--people": "other.csv",
    "--plot": "new.png",
    "--port": "8000",
    "--predictions": "new.csv",
    "--ray": "local",
    "--render": "new.mp4",
    "--repeats": "2",
    "--report": "new.html",
    "--save-recipe": "new.yaml",
    "--seed": "1",
    "--space": "demo",
    "search demo --space": "moon",
    "--split": "validation",
    "--start-from": "missing",
    "--summary": "new.csv",
    "--target": "0.999",
    "--time-budget": "9m",
    "--top": "1",
    "--trait": "trustworthiness",
    "--trials": "2",
    "--workers": "2",
    "--zoom": "2",
}
READING_SAMPLES = {
    "--drop-raters": "",
    "--image-column": "rater",
    "--layout": "means",
    "--mapping": "mapping.csv",
    "--rater-column": "rater_sex",
    "--raters": "rater_sex=female",
    "--rating-column": "rater_age",
    "--trait-column": "rater_sex",
    "--zscore": "",
}
# These change nothing for the files here, and rightly.
ALREADY_SO = {
    "search demo": ["--cropped"],  # The demo's pictures are crops, said or not.
    "eval": ["--cropped"],
    "eval table": ["--cropped", "--keep-overlap"],  # No face here was learnt from.
    "explain": ["--force"],  # Nothing is in the way.
    "morph": ["--force"],
    "morph average": ["--average", "--force"],
}
PEOPLE = 40


def options_of(declare):
    parser = ArgumentParser(add_help=False)
    declare(parser)
    return {
        action.option_strings[-1]: action for action in parser._actions if action.option_strings
    }


def any_value(action):
    if action.nargs == 0:
        return ""
    return str(list(action.choices)[-1]) if action.choices else "1"


READING = options_of(add_reading_options)


@pytest.fixture(scope="module")
def inputs(shared, tmp_path_factory):
    """Real faces, ratings of them from six raters, and the other files that options name."""
    folder, random = tmp_path_factory.mktemp("inputs"), np.random.default_rng(0)
    (folder / "swapped").mkdir()
    names = [f"{number}.png" for number in range(1, PEOPLE + 1)]
    for number, (name, other) in enumerate(zip(names, names[::-1], strict=True), 1):
        photo = cv2.resize(cv2.imread(str(shared / f"omi/images/{number}.jpg")), (192, 192))
        for path in (folder / name, folder / "swapped" / other):
            cv2.imwrite(str(path), photo)
    (folder / "swapped/1.png").rename(folder / "swapped/000_0.png")  # One of the demo's names.
    clip = cv2.VideoWriter(str(folder / "clip.avi"), cv2.VideoWriter_fourcc(*"MJPG"), 5, (192, 192))
    for _ in range(2):
        clip.write(photo)
    clip.release()

    traits = ["dominance", "trustworthiness"]
    levels = {"rater": list("abcdef"), "trait": traits, "image": names}
    rows = pd.MultiIndex.from_product(levels.values(), names=levels).to_frame(index=False)
    truth = np.tile(random.normal(50, 10, 2 * PEOPLE), 6)
    rows["rating"] = (truth + random.normal(0, 5, len(rows))).round()
    rows.loc[rows["rater"] == "f", "rating"] = 50
    rows["rater_sex"] = np.where(rows["rater"] < "d", "female", "male")
    rows["backdrop"] = np.resize(["light", "dark"], len(rows))
    rows.to_csv(folder / "long.csv", index=False)
    rows[rows["rater"] < "c"].to_csv(folder / "other.csv", index=False)
    pd.DataFrame({"id": names, "image": names[::-1]}).to_csv(folder / "mapping.csv", index=False)
    pool = pd.DataFrame(random.normal(size=(PEOPLE, 3)), columns=list("abc"))
    pool.loc[[0, 19], "a"] = 9, 0
    pool = pool.assign(image=names, side=np.where(pool["a"] > 0.5, "right", "left"))
    pool.to_csv(folder / "pool.csv", index=False)
    write_yaml(folder / "criteria.yaml", {"manner": traits})
    write_yaml(folder / "tiny.yaml", {"model": "moon", **TINY})
    write_yaml(folder / "other.yaml", SMALL_SIAMESE)
    return folder


@pytest.fixture
def asked(monkeypatch):
    """Slow steps note what they were given, in place of doing the work."""
    notes = []

    def described(data):
        return data.origin, data.traits, data.faces[["digest", "split"]].join(data.table).to_csv()

    def search(run, journal, data, budget, pool):
        limits = budget.timed, budget.trials, pool.slots, len(journal.watchers)
        notes.append((journal.state.terms, described(data), limits))
        pool.close()

    def fit(config, data, seed, limits=None):
        notes.append((config, described(data), seed, limits and np.isfinite(limits.seconds)))
        return Fitted(config)

    class Fitted:
        def __init__(self, config):
            self.config, self.history, self.score, self.curve = config, self, 0, []
            self.held_out = None

        def finish(self, _seconds):
            return self, self.config

        def save(self, _folder):
            pass

        def finish_and_score(self, *_):
            raise faceattr.UserError("Here --folds would train.")

    def report(model, evaluation=None, out=None, show_faces=False, force=False):
        notes.append((out, show_faces, force))

    for name in ("trial_loop", "early_model"):  # Imported later, they would keep the false `fit`.
        import_module(f"faceattr.search.{name}")
    monkeypatch.setattr("faceattr.workflows.tuning._search", search)
    monkeypatch.setattr("faceattr.families.registry.fit", fit)
    monkeypatch.setattr("faceattr.evaluation.bootstrap.RESAMPLES", 2)
    monkeypatch.setattr(faceattr, "write_report", report)
    monkeypatch.setattr(faceattr, "export", lambda run, out: notes.append(out))
    monkeypatch.setattr(faceattr, "share", lambda *given: notes.append(given))
    monkeypatch.setattr("faceattr.app.launching.serve", lambda *given: notes.append(given))
    return notes


@pytest.fixture
def outcome(inputs, demo_run, moon_run, pair_run, asked, capfd):
    """All that a command line does in a fresh folder, or None if it is refused."""
    home, runs = Path.cwd() / "work", {"run": demo_run, "moon": moon_run, "pairs": pair_run}

    def run(line):
        os.chdir(home.parent)
        shutil.rmtree(home, ignore_errors=True)
        os.chdir(shutil.copytree(inputs, home))
        asked.clear()
        capfd.readouterr()
        try:
            status = main([word.format(**runs) for word in split(line)])
        except SystemExit as stop:
            status = stop.code
        printed, message = capfd.readouterr()
        assert status in (0, 2), message
        if status == 2:
            print(line, "->", message.splitlines()[-1])
            return None
        if line.startswith("ratings"):  # Its report goes to standard error.
            printed += message
        new = [path for path in Path().rglob("*.*") if not (inputs / path).exists()]
        pictures = {path: file_digest(path) for path in new if path.suffix == ".png"}
        return printed, sorted(new), pictures, repr(asked)

    return run


def test_every_command_is_tried():
    assert {name.split()[0] for name in COMMAND_LINES} == set(COMMANDS)


@pytest.mark.parametrize("name", COMMAND_LINES)
def test_each_option_takes_effect_or_is_refused(name, outcome):
    line, verb = COMMAND_LINES[name], name.split()[0]
    usual = outcome(line)
    assert usual is not None
    assert outcome(line) == usual, "Any difference must come from the option."

    ignored = []
    for option, action in options_of(import_module(f"faceattr.cli.{verb}").add_arguments).items():
        if option in READING and name not in READ_A_TABLE:
            value = READING_SAMPLES.get(option, any_value(action))
        elif option in READING:
            value = READING_SAMPLES.get(option)  # The others need the tables in test_tables.py.
        elif action.nargs == 0:
            value = ""
        else:
            value = SAMPLES.get(f"{name} {option}") or SAMPLES[option]
        if value is None or option in ALREADY_SO.get(name, ()):
            continue
        if outcome(f"{line} {option} {value}") == usual:
            ignored.append(option)
    assert ignored == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("eval {run} --raters rater_sex=female", "give that to --data"),
        ("eval {run} --raters nonsense=zzz", "give that to --data"),
        ("eval {run} --data long.csv --raters nonsense=zzz", "nonsense"),
        ("eval {run} --folds 2 --split train", "--split would have no effect"),
        ("eval {run} --data long.csv --folds 2 --keep-overlap", "--keep-overlap would have no"),
        ("eval {run} --no-report --report new.html", "Leave one out"),
        ("eval {run} --no-report --show-faces", "Leave one out"),
        ("eval {run} --no-report --force", "none is written"),
        ("eval impressions-fast --data long.csv --show-faces", "with --report"),
        ("train --config tiny.yaml --data demo --no-report --show-faces", "Leave one out"),
        ("search --data pairs.csv --good high --zscore", "do not apply to a table of pairs"),
        ("search --data demo --model siamese --good high", "are for a table of pairs"),
    ],
)
def test_an_option_that_others_make_idle_is_refused(line, words, inputs, demo_run, refusal):
    os.chdir(inputs)
    assert words in refusal(*[word.format(run=demo_run) for word in split(line)])
