"""Search each family in turn, and finish the best model of each."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from faceattr.config import BackboneConfig, Config, Views
from faceattr.datasets.dataset import Dataset
from faceattr.errors import DownloadError
from faceattr.progress import log
from faceattr.runs.budget import Budget
from faceattr.runs.folder import SearchRecord
from faceattr.search.affordable import affordable_space
from faceattr.search.phases import FamilySearch
from faceattr.search.space import Parameter, Space
from faceattr.search.trials import TrialLog
from faceattr.training.batching import batched
from faceattr.training.features import release_backbones, view_features
from faceattr.training.trained import Trained

BACKBONE_TIME, BACKBONE_TRIALS = 0.75, 0.75  # Its shares, when a MOON search follows.
TEACHER_WEIGHT = Parameter(range=(0.1, 4), log=True, first=1)


@dataclass(frozen=True)
class Winner:
    trained: Trained
    config: Config
    validation_score: float
    search: SearchRecord


def search_families(
    spaces: Sequence[Space], data: Dataset, budget: Budget, seed: int, trials: TrialLog
) -> list[Winner]:
    """The best model of each family, the best family first."""
    for space in spaces:
        budget = budget.after_saving(space.model)
    winners: list[Winner] = []
    for space in spaces:
        own = replace(budget, trials=budget.trials and budget.trials - len(trials.trials))
        if space is not spaces[-1]:
            own = budget.share(
                BACKBONE_TIME, budget.trials and round(budget.trials * BACKBONE_TRIALS)
            )
        if own.trials == 0:
            continue
        if "views" in space.fixed:
            heads_are_free = space.model == "backbone"
            space = affordable_space(space, data, own.share(1 if heads_are_free else 0.6, None))
        elif winners and isinstance(teacher := winners[0].config, BackboneConfig):
            space = _taught_by(teacher, space)
        try:
            winners.append(_search_family(space, data, own, seed, trials))
        except DownloadError as error:
            if space.model == spaces[-1].model:
                raise
            log.warning("%s Going on with MOON networks alone, which are less accurate.", error)
    release_backbones()
    return sorted(winners, key=lambda winner: -winner.validation_score)


def crops_a_second(trained: Trained) -> float:
    network = trained.network.get_layer("embed") if trained.about.pair_scale else trained.network
    run, crops = batched(network), np.zeros((4, *network.input_shape[1:]))
    run(crops)
    started = time.perf_counter()
    run(crops)
    return len(crops) / (time.perf_counter() - started)


def _search_family(
    space: Space, data: Dataset, budget: Budget, seed: int, trials: TrialLog
) -> Winner:
    first = space.config(space.active({}))
    if isinstance(first, Views) and first.used_views:  # Before any trial's clock starts.
        view_features(data, first.used_views)
    seconds = budget.seconds if budget.timed else None
    search = FamilySearch(space, data, seed, trials)
    best = search.run(budget)
    trained, config = best.finish(budget.seconds)
    record = SearchRecord(
        space=space.model_dump(mode="json"), trials=budget.trials, seconds=seconds
    )
    return Winner(trained, config, best.validation_score, record)


def _taught_by(teacher: BackboneConfig, space: Space) -> Space:
    fixed = space.fixed | {"teacher": teacher.model_dump(mode="json")}
    search = {"teacher_weight": TEACHER_WEIGHT} | space.search
    return space.model_copy(update={"fixed": fixed, "search": search})
