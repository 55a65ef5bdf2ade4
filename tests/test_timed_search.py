"""The default search, of both families against the clock. The clock is fake; the trials are real."""

from concurrent.futures import Future
from pathlib import Path

import pandas as pd
import pytest
from conftest import SMALL_VIEW, TINY, require_weights, with_test_split, write_yaml

import faceattr
from faceattr.search.job import run_job
from faceattr.search.journal import Journal

BUDGET = 600
HEAD_SECONDS, NETWORK_SECONDS = 15, 60  # A shorter trial takes its share.
SPACES = {
    "backbone": {
        "fixed": {"views": [{**SMALL_VIEW, "zoom": 0.5}, {"backbone": "siglip-b"}]},
        "search": {
            "regularisation": {"range": [0.01, 5], "log": True},
            "views.0.use": {"choice": [True, False]},
            "views.1.use": {"choice": [True, False]},
        },
    },
    "moon": {
        "fixed": TINY | {"epochs": 9, "batch_size": 3},
        "search": {"learning_rate": {"range": [0.001, 0.01], "log": True}},
    },
}


class Clock:
    now = 0.0

    def monotonic(self):
        return self.now


class WorkersOnTheClock:
    lost, slots = (), 1

    def __init__(self, clock):
        self.clock = clock

    def submit(self, job, data):
        trial, weights = run_job(job, data)
        seconds = (
            HEAD_SECONDS
            if trial.model == "backbone"
            else NETWORK_SECONDS * (trial.length - trial.done)
        )
        self.clock.now += seconds
        future = Future()
        future.set_result((trial.ended(seconds=seconds), weights))
        return future

    def close(self):
        pass


@pytest.fixture
def clock(monkeypatch):
    require_weights("mobilenetv3")
    clock = Clock()
    for module in ("system.budget", "search.journal"):
        monkeypatch.setattr(f"faceattr.{module}.time", clock)
    monkeypatch.setattr(
        "faceattr.workflows.tuning.LocalWorkers", lambda count: WorkersOnTheClock(clock)
    )
    monkeypatch.setattr("faceattr.search.view_budget.gigaflops_a_second", lambda: 2)
    for module in ("search.view_budget", "workflows.tuning"):
        monkeypatch.setattr(f"faceattr.{module}.slowness", lambda: 1)
    for name, space in SPACES.items():
        write_yaml(Path(f"{name}.yaml"), {"model": name, **space})
    monkeypatch.setattr("faceattr.search.space.find_space", lambda name: Path(f"{name}.yaml"))
    return clock


def test_the_default_search_shares_its_time_and_keeps_both_winners(clock, table, demo):
    def search(seconds):
        data = with_test_split(table[:150]), demo.folder
        return faceattr.tune("dominance", *data, cropped=True, time_budget=seconds, out="run")

    run = search(None)
    trials = pd.read_csv(run / "trials.csv")
    heads, networks = (trials[trials["model"] == name] for name in ("backbone", "moon"))
    assert trials["status"].eq("completed").all()
    assert not heads["views.1.use"].any(), "SigLIP is too slow for this clock."
    assert heads["trial"].max() < networks["trial"].min()
    assert networks["phase"].drop_duplicates().tolist() == ["known", "wide", "refined"]
    assert networks["teacher_weight"].notna().all()

    kept_for_saving = 55 + 30
    assert BUDGET - kept_for_saving - 2 * NETWORK_SECONDS < clock.now <= BUDGET - kept_for_saving
    assert heads["seconds"].sum() == pytest.approx(clock.now / 3, rel=0.25)

    winner = faceattr.load_model(run).about
    (other,) = {"backbone", "moon"} - {winner.family}
    assert faceattr.load_model(run / other).about.family == other

    search(BUDGET)
    assert len(Journal.open(run).state.trials) == len(trials)
