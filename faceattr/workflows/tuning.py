"""A whole search: from a table to a run's folder."""

import shutil
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from faceattr.config_files import validate
from faceattr.datasets.dataset import Dataset
from faceattr.datasets.loading import Data
from faceattr.datasets.sources import NO_PAIRS, DataSource, PairSource
from faceattr.errors import UserError
from faceattr.evaluation.overlap import was_learnt
from faceattr.families.adults import check_may_learn, may_learn
from faceattr.families.registry import check_model_option, family_named, usual_spaces
from faceattr.ratings.reading import AS_USUAL, Reading
from faceattr.saved.description import read_about
from faceattr.saved.locating import model_folder
from faceattr.saved.run import Run
from faceattr.search.borrowing import best_values
from faceattr.search.cluster import Cluster, RayWorkers
from faceattr.search.journal import Journal, Terms
from faceattr.search.resuming import check_out, opened, stored_spaces
from faceattr.search.space import Space, Values, load_space
from faceattr.search.standings import PATIENCE, has_stalled
from faceattr.search.trials import announce
from faceattr.search.workers import LocalWorkers, Workers
from faceattr.system.budget import Budget, parse_duration
from faceattr.system.devices import announce_device
from faceattr.system.pace import slowness
from faceattr.system.progress import log
from faceattr.system.runtime import start_tensorflow
from faceattr.task_kinds import PAIRS, TRAITS
from faceattr.tasks.registry import TASKS
from faceattr.workflows.preparing import check_seed, prepare, refuse_idle_no_prior, with_prior
from faceattr.workflows.saving import complete_run, save_model

if TYPE_CHECKING:
    from faceattr.search.winners import Winner

DEFAULT_TIME, DEMO_TIME = "10m", "2m"
SMALL_STUDY_TRIALS = 12


def tune(
    trait: str | Sequence[str] | None = None,
    data: Data = "omi",
    images: Path | str | None = None,
    *,
    model: str = "auto",
    space: Path | str | None = None,
    trials: int | None = None,
    time_budget: str | float | None = None,
    algorithm: str = "tpe",
    max_latency: float | None = None,
    start_from: Path | str | None = None,
    workers: int | None = None,
    cluster: Cluster | None = None,
    tensorboard: bool = False,
    seed: int = 0,
    cropped: bool = False,
    prior: bool = True,
    out: Path | str | None = None,
    reading: Reading = AS_USUAL,
    pairs: PairSource = NO_PAIRS,
) -> Path:
    """Tune, train and export a model, and return the run's folder. The same call resumes it."""
    is_demo = names_demo(data)
    has_no_limit = time_budget is None and trials is None
    if has_no_limit:
        time_budget = DEMO_TIME if is_demo else DEFAULT_TIME
    budget = Budget.starting_now(time_budget, trials)
    limits = trials, None if time_budget is None else parse_duration(time_budget)
    if workers is not None and workers < 1:
        raise UserError(f"--workers must be at least 1, not {workers}.")
    spaces = spaces_for(model, space, pairs, is_demo)
    refuse_idle_no_prior(prior, spaces[0].builds_on_prior)
    asked = {"spaces": spaces, "algorithm": algorithm, "max_latency": max_latency, "seed": seed}
    terms = validate(Terms, asked, "The search")
    check_seed(seed)
    check_out(out)
    source = DataSource(data, images, cropped, reading, pairs)
    family = spaces[0].family
    dataset = TASKS[family.task].load(source, trait)
    check_may_learn(spaces[0].first_config, dataset)
    if cluster is None:
        announce_device("Training")
    dataset = prepare(dataset, seed, family.habits.closed_form)

    if space is None:
        spaces = _usual_spaces_for(dataset, spaces, out)
    if has_no_limit and family.habits.closed_form and not dataset.has_test_split:
        budget, limits = Budget(trials=SMALL_STUDY_TRIALS), (SMALL_STUDY_TRIALS, None)
    if prior and spaces[0].builds_on_prior:
        dataset = with_prior(dataset)
    if not dataset.prior_sets:
        spaces = [one.without_prior() for one in spaces]
    spaces = [one for one in spaces if may_learn(one.first_config, dataset)]
    spaces = [one.without(one.family.ruled_out_by(dataset)) for one in spaces]
    borrowed = {} if start_from is None else _borrowed(Path(start_from), spaces, dataset)
    terms = terms.model_copy(update={"spaces": tuple(spaces), "borrowed": borrowed})

    with opened(out, dataset, terms) as (run, journal):
        state = journal.state
        for_saving = sum(one.family.saving_seconds(one.first_config) for one in spaces)
        budget = budget.less(state.seconds + slowness() * for_saving)
        journal.watchers.append(announce)
        if tensorboard:
            _log_to_tensorboard(run, journal)
        if state.saved_limits != limits:
            pool = RayWorkers(cluster, workers) if cluster else LocalWorkers(workers or 1)
            _search(run, journal, run.as_split(dataset).for_training(), budget, pool)
            state.saved_limits, state.saved_trials = limits, len(state.trials)
            journal.save()
        else:
            log.info("It has finished. To go on, raise --trials or --time-budget.")
    return run.folder


def names_demo(data: Data) -> bool:
    return isinstance(data, str) and data.lower() == "demo"


def _borrowed(folder: Path, spaces: list[Space], dataset: Dataset) -> dict[str, list[Values]]:
    """The earlier search made its choices on its faces, so none of them may be a test face now."""
    borrowed, tested = best_values(folder, spaces), dataset.in_split("test")
    if len(tested):
        seen = was_learnt(tested, read_about(model_folder(folder)), Run.open(folder))
        if seen.any():
            raise UserError(
                f"{folder} was tuned on {seen.sum():,} of this search's test faces. Give it the same "
                "table and --seed, or a split column that agrees with its splits.csv."
            )
    return borrowed


def _usual_spaces_for(dataset: Dataset, usual: list[Space], out: Path | str | None) -> list[Space]:
    """A small study has its own. A search that goes on in `out` keeps those that it began with."""
    spaces, small = usual, usual[0].family.small_study_space
    if small and not dataset.has_test_split:
        spaces = [load_space(small)]
    stored = stored_spaces(out)
    return stored if _families(stored) in (_families(usual), _families(spaces)) else spaces


def _families(spaces: list[Space]) -> list[str]:
    return [space.model for space in spaces]


def _log_to_tensorboard(run: Run, journal: Journal) -> None:
    """Trials to come, and those that ended before the search was first asked to log them."""
    start_tensorflow()
    from faceattr.search.tensorboard_logs import log_trial

    folder = run.folder / "tensorboard"
    if not folder.exists():
        for trial in journal.state.trials:
            log_trial(folder, trial)
    journal.watchers.append(lambda trial, _: log_trial(folder, trial))


def spaces_for(
    model: str, space: Path | str | None, pairs: PairSource, for_demo: bool = False
) -> list[Space]:
    """One for each family that will be searched."""
    check_model_option(model)
    if space is None:
        task = PAIRS if pairs.is_given else TRAITS
        return [load_space(name) for name in usual_spaces(model, task, for_demo)]
    chosen = load_space(space)
    if model not in ("auto", chosen.family.chosen_by):
        raise UserError(f"{space} is a space of {chosen.model} models. Leave out --model {model}.")
    return [chosen]


def _search(run: Run, journal: Journal, data: Dataset, budget: Budget, pool: Workers) -> None:
    with closing(pool):
        start_tensorflow()
        from faceattr.search.early_model import EarlyModel
        from faceattr.search.preparation import ready_spaces
        from faceattr.search.trial_loop import run_trials
        from faceattr.search.view_budget import finishing_seconds
        from faceattr.search.winners import finish_winners

        early = EarlyModel(run.folder / "model", journal, data, budget)
        spaces = ready_spaces(journal, data, budget, early)
        journal.watchers.append(lambda trial, _: early.follow(spaces[0], trial))
        budget = budget.less(finishing_seconds(spaces[0]))
        run_trials(journal, spaces, data, budget, pool)
    if budget.trials is None:
        _announce_stalls(journal, spaces)
    if journal.state.saved_trials == len(journal.state.trials):
        log.info("There is no room for another trial, so the model stays as it is.")
    else:
        _save(run, journal, finish_winners(journal, spaces, data, budget))


def _announce_stalls(journal: Journal, spaces: list[Space]) -> None:
    for space in spaces:
        if has_stalled(journal.trials_of(space.model)):
            news = "The last %d %s configurations gained no more than noise, so that search ended."
            log.info(news, PATIENCE, space.model)


def _save(run: Run, journal: Journal, winners: list[Winner]) -> None:
    """The best family is the run's model. Another gets a folder of its own."""
    best, *others = winners
    for winner in others:
        save_model(run.folder / winner.config.model, winner.trained, winner.config)
        _announce(winner, run.folder / winner.config.model)
    _announce(best, run.folder)
    if others:
        log.info(
            "On the faces that both were checked on, nothing clearly beat %s.", best.config.model
        )
    curves = {f"trial {trial.number}": trial.curve for trial in journal.state.trials if trial.curve}
    complete_run(run, best.trained, best.config, curves, best.search)
    shutil.rmtree(run.folder / best.config.model, ignore_errors=True)  # It may have come second.


def _announce(winner: Winner, folder: Path) -> None:
    from faceattr.training.cost import milliseconds

    family = family_named(winner.config.model)
    log.info(
        "Best %s: validation %s %.3f%s, %.1f ms a face in TensorFlow. It goes to %s.",
        family.name,
        family.task.score_name,
        winner.trained.about.validation_score,
        winner.trained.about.origin.mark,
        milliseconds(family.face_network(winner.trained.network)),
        folder,
    )
