"""A whole search: from a table to a run's folder."""

from collections.abc import Sequence
from pathlib import Path

from faceattr.config import SEARCHED_AS, score_name
from faceattr.datasets.loading import Data
from faceattr.datasets.pair_loading import NO_PAIRS, PairSource
from faceattr.errors import UserError
from faceattr.inference.export import export
from faceattr.progress import log
from faceattr.ratings.reading import AS_USUAL, Reading
from faceattr.runs.budget import Budget
from faceattr.runs.folder import Run, write_config
from faceattr.runs.steps import check_start, load_for, prepare
from faceattr.runtime import start_tensorflow
from faceattr.search.space import Space, load_space
from faceattr.search.trials import TrialLog

DEFAULT_TIME, DEMO_TIME = "10m", "2m"


def tune(
    trait: str | Sequence[str] | None = None,
    data: Data = "omi",
    images: Path | str | None = None,
    *,
    model: str = "auto",
    space: Path | str | None = None,
    trials: int | None = None,
    time_budget: str | float | None = None,
    seed: int = 0,
    cropped: bool = False,
    out: Path | str | None = None,
    reading: Reading = AS_USUAL,
    pairs: PairSource = NO_PAIRS,
) -> Path:
    """Tune, train and export a model, and return the run's folder."""
    is_demo = isinstance(data, str) and data.lower() == "demo"
    if time_budget is None and trials is None:
        time_budget = DEMO_TIME if is_demo else DEFAULT_TIME
    budget = Budget.starting_now(time_budget, trials)
    spaces = _spaces("siamese" if model == "auto" and pairs != NO_PAIRS else model, space, is_demo)
    check_start(out, seed, spaces[0].model, pairs)
    dataset = prepare(load_for(spaces[0].model, data, trait, images, cropped, reading, pairs), seed)
    start_tensorflow()
    from faceattr.search.families import crops_a_second, search_families

    run = Run.create(out, dataset, seed)
    log.info("Searching into %s.", run.folder)
    trial_log = TrialLog(run.folder / "trials.csv")
    best, *others = search_families(spaces, dataset.for_training(), budget, seed, trial_log)
    for winner in (best, *others):
        family = winner.config.model
        folder = run.folder if winner is best else run.folder / family
        winner.trained.save(folder / "model")
        write_config(folder, winner.config)
        log.info(
            "Best %s: validation %s %.3f%s, %.0f faces a second. Saved to %s.",
            *(
                family,
                score_name(family),
                winner.validation_score,
                " (simulated)" * dataset.origin.simulated,
            ),
            *(crops_a_second(winner.trained), folder),
        )
    run.save(best.search)
    curves = {
        f"trial {n}": trial.curve for n, trial in enumerate(trial_log.trials, 1) if trial.curve
    }
    run.save_history(best.trained.held_out, curves)
    log.info("Exported to %s.", export(best.trained, run.folder / "serving"))
    return run.folder


def _spaces(model: str, space: Path | str | None, is_demo: bool) -> list[Space]:
    if model != "auto" and model not in SEARCHED_AS.values():
        raise UserError(f"--model must be auto, moon, backbone or siamese, not {model!r}.")
    if space is not None:
        chosen = load_space(space)
        if model not in ("auto", SEARCHED_AS[chosen.model]):
            raise UserError(
                f"{space} is a space of {chosen.model} models. Leave out --model {model}."
            )
        return [chosen]
    if is_demo and model != "backbone":
        return [load_space("siamese-demo" if model == "siamese" else "demo")]
    return [load_space(name) for name in (("backbone", "moon") if model == "auto" else (model,))]
