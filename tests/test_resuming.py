import errno
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import psutil
import pytest
from test_search import same, tiny_space, weights

import faceattr
from faceattr.search import journal, workers

DEMO = ("search", "--data", "demo", "--trait", "dominance", "--no-report")


def trials(run):
    return pd.read_csv(Path(run, "trials.csv")).drop(columns="seconds")


def checkpoints(run):
    return {path.name for path in Path(run, "checkpoints").iterdir()}


def started(*arguments):
    command = [sys.executable, "-m", "faceattr", *map(str, arguments)]
    return psutil.Popen(command, stdout=subprocess.DEVNULL)


def wait_for_trials(process, run, count):
    while not Path(run, "trials.csv").exists() or len(trials(run)) < count:
        assert process.poll() is None
        time.sleep(0.05)


def trainers(process):
    def command_line(child):
        return " ".join(child.as_dict(["cmdline"])["cmdline"] or [])  # A zombie has none.

    return [child for child in process.children() if "popen_loky" in command_line(child)]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """Five trials that nothing disturbed, and the command that runs them."""
    folder = tmp_path_factory.mktemp("whole")
    settings = {"epochs": 6, "refit_epochs": 1, "feature_dropout": 0.1}
    space = tiny_space(folder=folder, **settings, augmentation={"noise": 0.2})
    run = faceattr.tune("dominance", "demo", space=space, trials=5, out=folder / "run")
    return run, (*DEMO, "--space", space)


@pytest.mark.usefixtures("exported")
def test_a_search_survives_a_full_disk_kills_a_move_and_an_extension(
    whole, command, refusal, monkeypatch
):
    undisturbed, search = whole
    arguments = (*search, "--out", "run", "--trials", 5)

    def no_space(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(journal.np, "savez", no_space)
        assert "No space left" in refusal(*search, "--out", "first", "--trials", 1)
    command(*search, "--out", "first", "--trials", 1)
    shutil.move("first", "run")

    process = started(*arguments)
    wait_for_trials(process, "run", 2)
    assert "Another process" in refusal(*arguments)
    trainers(process)[0].kill()
    wait_for_trials(process, "run", 3)
    orphans = trainers(process)
    process.kill()
    process.wait()
    assert not psutil.wait_procs(orphans, timeout=10)[1] or orphans[0].status() == "zombie"

    assert "Resuming" in command(*arguments).err
    pd.testing.assert_frame_equal(trials("run"), trials(undisturbed))
    assert same(weights("run"), weights(undisturbed))
    assert checkpoints("run") == checkpoints(undisturbed)
    assert not list(Path("run").rglob(".partial*"))
    assert "has finished" in command(*arguments).err
    assert sorted(path.name for path in Path("run/serving").glob("[0-9]")) == ["1", "2"]


def test_a_changed_search_is_refused_and_the_change_is_named(table, demo, command, refusal):
    def search(*changes):
        table.to_csv("table.csv", index=False)
        data = ("--data", "table.csv", "--images", demo.folder, "--cropped", "--trait", "dominance")
        return ("search", *data, "--space", "space.yaml", "--trials", 1, "--no-report", *changes)

    tiny_space(epochs=1)
    run = command(*search()).out.strip()
    assert command(*search()).out.strip() == run
    assert "--seed was 0 and is now 1" in refusal(*search("--out", run, "--seed", 1))
    assert "trustworthiness" in refusal(*search("--out", run, "--trait", "trustworthiness"))
    tiny_space(epochs=2)
    assert "epochs was 1 and is now 2" in refusal(*search("--out", run))
    tiny_space(epochs=1)
    table.loc[7, "dominance"] = 1.25
    assert f"dominance {table['image'][7]} was" in refusal(*search("--out", run))
    assert command(*search()).out.strip() == f"{run}-2"


@pytest.mark.usefixtures("real_workers")
def test_a_trial_that_keeps_killing_its_process_fails_alone(command, monkeypatch):
    def crash_first(job, data):
        from faceattr.search.job import run_job

        return os._exit(9) if job.trial.number == 1 else run_job(job, data)

    monkeypatch.setattr(workers, "run_job", crash_first)
    command(*DEMO, "--space", tiny_space(epochs=2), "--trials", 2, "--out", "run")
    assert trials("run")["status"].tolist() == ["failed", "completed"]
    assert "died" in trials("run")["cause"][0]


@pytest.mark.usefixtures("real_workers")
def test_parallel_trials_differ_and_reach_tensorboard(whole, command):
    from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

    command(*whole[1], "--trials", 4, "--workers", 2, "--tensorboard", "--out", "run")
    table = trials("run")
    assert table["learning_rate"].nunique() == 4
    events = EventAccumulator("run/tensorboard/search").Reload().Scalars("moon/score")
    logged = {event.step: event.value for event in events}
    assert logged == pytest.approx(dict(zip(table["trial"], table["score"], strict=True)))


def test_max_latency_keeps_slow_networks_out(command):
    space = tiny_space({"filters.0": {"choice": [1024, 8]}}, epochs=1, convolutions=[2, 1])
    command(*DEMO, "--space", space, "--trials", 2, "--max-latency", 30, "--out", "run")
    assert trials("run")["status"].tolist() == ["failed", "completed"]
    assert "--max-latency" in trials("run")["cause"][0]


def test_a_worker_ends_if_its_search_was_killed_while_it_started():
    search = subprocess.Popen([sys.executable, "-c", ""])
    search.wait()
    code = f"import time, faceattr.search.workers as w; w._serve({search.pid}); time.sleep(20)"
    worker = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (worker.returncode, worker.stderr) == (1, b"")
