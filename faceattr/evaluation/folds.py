"""Cross-validation: predict every face with a model that never saw it."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from faceattr.config import Config
from faceattr.datasets import splits
from faceattr.datasets.dataset import Dataset
from faceattr.errors import UserError, listing
from faceattr.families import registry
from faceattr.ratings.detection.layouts import usual_face_columns
from faceattr.ratings.names import is_usual_name
from faceattr.saved.description import About
from faceattr.saved.run import CONFIG, Run, SearchRecord
from faceattr.search.space import Space
from faceattr.search.workers import LocalWorkers, ThisProcess, Workers
from faceattr.system.budget import Budget
from faceattr.system.progress import bar
from faceattr.system.runtime import start_tensorflow
from faceattr.tables.cells import named_column
from faceattr.tables.files import read_sheet


def assign_folds(data: Dataset, folds: int | Path | str, seed: int) -> pd.Series:
    """`folds` is a count, or a table of images and their `fold`."""
    if not str(folds).lstrip("-").isdecimal():
        return _listed_folds(data, folds)
    count, people = int(str(folds)), data.faces["group"].nunique()
    if not 2 <= count <= people:
        raise UserError(f"--folds must be from 2 to {people:,}, the number of people; not {folds}.")
    numbers = splits.random_folds(data.faces["group"].to_numpy(), count, seed)
    return pd.Series(numbers, data.faces.index)


def _listed_folds(data: Dataset, folds: int | Path | str) -> pd.Series:
    sheet = read_sheet(str(folds), is_usual_name)
    columns = list(sheet.cells)
    ids = sheet.cells[(usual_face_columns(sheet, columns) or columns)[0]]
    listed = pd.DataFrame(
        {"id": ids, "fold": sheet.cells[named_column(sheet.cells, "fold", sheet.name)]}
    )
    listed = listed.dropna().astype(str).drop_duplicates()
    if listed["id"].duplicated().any():
        raise UserError(
            f"{folds} gives {listing(listed['id'][listed['id'].duplicated()])} two folds."
        )
    lookup = dict(listed.to_numpy())
    spellings = [
        (image, path.name, path.stem) for image, path in data.faces[["image", "path"]].to_numpy()
    ]
    found = [next((lookup[name] for name in names if name in lookup), None) for names in spellings]
    assigned = pd.Series(found, data.faces.index)
    if assigned.isna().any():
        raise UserError(f"{folds} has no fold for {listing(data.faces['image'][assigned.isna()])}.")
    if assigned.nunique() < 2:
        raise UserError(f"{folds} has one fold. Cross-validation needs two or more.")
    splits.check_groups_whole(data.faces, assigned, "fold", folds)
    return assigned.astype(int) if assigned.str.isdecimal().all() else assigned


@dataclass(frozen=True)
class Fold[Outputs]:
    name: object
    repeat: int
    learnt: Dataset
    held_out: Dataset
    config: Config
    about: About
    outputs: Outputs


def out_of_fold(
    run: Run, data: Dataset, repeats: Sequence[pd.Series], searching: bool
) -> Iterator[Fold[Any]]:
    """Each repeat gives every face a fold. The run's own settings have seen these faces, so each
    fold chooses its own."""
    start_tensorflow()
    from faceattr.search.trial_loop import search_again

    seed, record = run.record.seed, run.record.search if searching else None
    due = [
        (repeat, name, folds == name)
        for repeat, folds in enumerate(repeats, 1)
        for name in sorted(folds.unique())
    ]
    with closing(_workers_for(record)) as workers:
        for repeat, name, is_held_out in bar(due, "Cross-validating", len(due), "folds"):
            learnt, held_out = _parted(data, is_held_out, name, seed)
            if record:
                fitted, budget = search_again(record, learnt, seed, workers)
            else:
                config = registry.load_config(run.folder / CONFIG)
                fitted, budget = registry.fit(config, learnt, seed), Budget()
            about, outputs = fitted.finish_and_score(held_out, budget.seconds)
            yield Fold(name, repeat, learnt, held_out, fitted.config, about, outputs)


def _workers_for(record: SearchRecord | None) -> Workers:
    if record is None or Space(**record.space).family.habits.closed_form:
        return ThisProcess()
    return LocalWorkers()


def _parted(
    data: Dataset, is_held_out: pd.Series, name: object, seed: int
) -> tuple[Dataset, Dataset]:
    split = splits.without_leaks(data, np.where(is_held_out, "test", "train"), f"fold {name}")
    inner = data.with_split(splits.with_validation(split, data.faces["group"].to_numpy(), seed))
    return inner.for_training(), inner.in_split("test")
