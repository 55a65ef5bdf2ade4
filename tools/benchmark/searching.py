"""How a search stands up: to kills, to many trials, and against plain hyperopt."""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
import yaml

from tools.benchmark.against_hyperopt import hyperopt
from tools.benchmark.measure import command, process_memory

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
    count, ended = 60, []
    for delay in np.random.default_rng(0).uniform(1, 16, 20):
        search = _started(_small_search("killed", count))
        time.sleep(delay)
        assert search.poll() is None, "The search ended before its kill."
        search.kill()
        search.wait()
        ended.append(len(_trials("killed")))
    for run, trials in (("killed", count), ("extended", 5), ("extended", 10), ("whole", count)):
        command(*_small_search(run, trials))
    whole = _trials("whole")
    print(
        f"Trials done at each kill: {ended}. Same as unkilled: {_trials('killed').equals(whole)}."
    )
    print(f"Five and five more are the same as ten: {_trials('extended').equals(whole[:10])}.")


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


CASES = (heads, kills, memory, hyperopt)
