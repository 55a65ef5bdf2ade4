"""How a search stands up: to kills, to many trials, and against its own first trial."""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
import yaml

import faceattr
from faceattr.config_files import config_yaml
from faceattr.datasets.loading import load_dataset
from faceattr.search.space import load_space
from tools.benchmark.measure import command, process_memory
from tools.shipping import shared_data

SMALL = {
    "model": "moon",
    "fixed": {"height": 32, "width": 32, "zoom": 1.2, "convolutions": [1, 1], "dense_layers": 1}
    | {"batch_norm": True, "epochs": 10, "refit_epochs": 2, "augmentation": {"jitter": 0.03}},
    "search": {
        "filters.0": {"integer": [4, 16]},
        "filters.1": {"integer": [8, 24]},
        "dropout": {"range": [0, 0.3]},
        "learning_rate": {"range": [0.001, 0.01], "log": True},
    },
}


def _small_search(out: str, trials: int) -> list[str]:
    Path("space.yaml").write_text(yaml.safe_dump(SMALL, sort_keys=False))
    options = f"--data demo --trait dominance --space space.yaml --trials {trials} --out {out}"
    return ["search", *options.split(), "--no-report"]


def _started(arguments: list[str]) -> psutil.Popen:
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return psutil.Popen([sys.executable, "-m", "faceattr", *arguments], **quiet)


def _trials(run: str) -> pd.DataFrame:
    path = Path(run, "trials.csv")
    return pd.read_csv(path).drop(columns="seconds") if path.exists() else pd.DataFrame()


def kills() -> None:
    """The moments are spread over start-up and the first trial or two after it."""
    count, ended = 30, []
    span = _seconds_to_third_trial("whole", count)
    for delay in np.random.default_rng(0).uniform(0, span, 20):
        search = _started(_small_search("killed", count))
        time.sleep(delay)
        assert search.poll() is None, "The search ended before its kill."
        search.kill()
        search.wait()
        ended.append(len(_trials("killed")))
    assert ended[-1] > 0, "Every kill came before the first trial's end."
    for run, trials in (("killed", count), ("extended", 5), ("extended", 10)):
        command(*_small_search(run, trials))
    whole = _trials("whole")
    print(
        f"Trials done at each kill: {ended}. Same as unkilled: {_trials('killed').equals(whole)}."
    )
    print(f"Five and five more are the same as ten: {_trials('extended').equals(whole[:10])}.")


def _seconds_to_third_trial(run: str, trials: int) -> float:
    """The search is left to finish."""
    started, search = time.perf_counter(), _started(_small_search(run, trials))
    while search.poll() is None and len(_trials(run)) < 3:
        time.sleep(0.1)
    seconds = time.perf_counter() - started
    assert search.wait() == 0
    return seconds


def memory() -> None:
    """The search's process and its worker together, at their peak in each ten trials."""
    search, peaks, ends = _started(_small_search("run", 100)), {}, {}
    while search.poll() is None and (done := len(_trials("run"))) < 100:
        peaks[done // 10] = max(peaks.get(done // 10, 0), process_memory(search))
        ends.setdefault(done, time.perf_counter())
        time.sleep(0.2)
    assert search.wait() == 0
    print(f"GB in each ten trials: {', '.join(f'{peak:.2f}' for peak in peaks.values())}.")
    first, last = sorted(ends)[1], max(ends)
    inside = pd.read_csv("run/trials.csv")["seconds"][first:last]
    outside = (ends[last] - ends[first] - inside.sum()) / (last - first)
    print(f"A small network's trial: {inside.median():.2f} s, and {outside:.2f} s between trials.")


def heads() -> None:
    """On the two views that --trials allows, once their features are cached."""
    options = ("search", "--model", "backbone", "--trait", "dominance", "--no-report")
    search, ends = _started([*options, "--trials", "100", "--out", "run"]), {}
    while search.poll() is None and 100 not in ends:
        ends.setdefault(len(_trials("run")), time.perf_counter())
        time.sleep(0.2)
    search.kill()
    first, inside = sorted(ends)[1], pd.read_csv("run/trials.csv")["seconds"]
    outside = (ends[100] - ends[first] - inside[first:].sum()) / (100 - first)
    print(f"100 head trials: {inside.sum() + 100 * outside:.1f} s, {outside:.3f} s between trials.")


def _omi_by_folds() -> list[object]:
    """Options for dominance, with face-trait-transformer's folds 0–1 as the test split."""
    omi = load_dataset("omi", "dominance")
    folds = pd.read_csv(shared_data("omi") / "folds.csv", dtype={"stimulus": str}, index_col=0)
    table = omi.table[["image", *omi.traits, *omi.auxiliary]]
    is_tested = table["image"].map(folds["fold"]) < 2
    table.assign(split=np.where(is_tested, "test", "train")).to_csv("table.csv", index=False)
    return ["--data", "table.csv", "--images", omi.folder, "--trait", "dominance", "--out", "run"]


def _print_result(seconds: float) -> None:
    print(f"{seconds:.0f} s.", faceattr.evaluate("run").metrics.round(3).to_string(), sep="\n")


def moon() -> None:
    """Ten minutes."""
    cost = command("search", *_omi_by_folds(), "--model", "moon")
    trials = pd.read_csv("run/trials.csv")
    print(trials[["trial", "phase", "score", "seconds", "epochs_run"]].round(3).to_string())
    print(Path("run/best.yaml").read_text())
    print(f"{(trials['phase'] != 'refined').sum()} networks, in {cost.gigabytes:.1f} GB.")
    _print_result(cost.seconds)


def _first_trial_for(budget: str, space: str) -> list[object]:
    """Options that give the whole time to a space's first trial and its refit."""
    endless = {"epochs": 1e5, "refit_epochs": 1e5}
    config = load_space(space).first_config.model_copy(update=endless)
    Path("first.yaml").write_text(config_yaml(config))
    return ["--config", "first.yaml", "--time-budget", budget]


def first_trial() -> None:
    """Beside `moon`."""
    _print_result(command("train", *_omi_by_folds(), *_first_trial_for("10m", "moon")).seconds)


def siamese() -> None:
    """Four minutes on the demo, with a trained tower."""
    options = "--data demo --model siamese --time-budget 4m --out run --no-report"
    cost = command("search", *options.split())
    print(pd.read_csv("run/trials.csv")[["trial", "phase", "score", "seconds"]].round(3))
    _print_result(cost.seconds)


def siamese_first_trial() -> None:
    options = _first_trial_for("4m", "siamese-demo")
    cost = command("train", "--data", "demo", *options, "--out", "run", "--no-report")
    _print_result(cost.seconds)


CASES = (heads, kills, memory, moon, first_trial, siamese, siamese_first_trial)
