import json
import shutil
from pathlib import Path

import keras_tuner
import numpy as np
import pandas as pd
import pytest
import yaml
from conftest import ROOT, SMALL_SIAMESE, TINY, write_yaml

import faceattr
from faceattr.saved.formats import MODEL_FORMAT
from faceattr.search.space import load_space
from faceattr.system.budget import parse_duration

SEARCHED = {
    "learning_rate": {"range": [0.001, 0.01], "log": True, "first": 0.005},
    "dense_layers": {"choice": [0, 1]},
    "dense_units": {"integer": [4, 16], "when": {"dense_layers": [1]}},
    "dense_activation": {"choice": ["relu", "prelu"], "when": {"dense_layers": [1]}},
    "dropout": {"range": [0, 0.2], "when": {"dense_activation": ["prelu"]}},
}


def tiny_space(search=SEARCHED, folder=Path(), **fixed):
    space = {"model": "moon", "fixed": TINY | fixed, "search": search}
    return write_yaml(folder / "space.yaml", space)


def weights(run):
    return faceattr.load_model(run).network.get_weights()


def same(first, second):
    return all(np.array_equal(a, b) for a, b in zip(first, second, strict=True))


@pytest.mark.usefixtures("exported")
def test_a_search_leaves_a_whole_run(command, refusal):
    data = ("--trait", "Dominance", "--data", "demo")
    space = tiny_space(epochs=5, refit_epochs=1, augmentation={"jitter": 0.03, "noise": 0.2})
    searched = command("search", *data, "--space", space, "--trials", 3)
    run = Path(searched.out.strip())
    trials = pd.read_csv(run / "trials.csv")
    assert trials["phase"].tolist() == ["known", "wide", "wide"]
    assert trials["learning_rate"][0] == 0.005
    assert (trials["dense_units"].notna() == (trials["dense_layers"] == 1)).all()
    assert "Best: " in searched.err
    assert "(simulated)" in (run / "model/README.md").read_text()
    assert (run / "serving/1/saved_model.pb").exists()

    report = json.loads(command("eval", "--json", "--no-report").out)
    assert report["simulated"]
    assert report["traits"]["dominance"]["r2"] > 0.5

    assert "never overwritten" in refusal("train", *data, "--config", "basic6", "--out", run)


def test_a_promoted_trial_goes_on_from_its_weights_and_train_replays_it(command, refusal):
    data = ("--trait", "dominance", "--data", "demo", "--no-report")
    rates = {"learning_rate": {"choice": [1e-7, 0.005]}}
    space = tiny_space(
        rates, epochs=6, refit_epochs=1, feature_dropout=0.1, augmentation={"noise": 0.2}
    )
    searched = command("search", *data, "--space", space, "--trials", 3, "--out", "run")
    assert "going on from trial 2" in searched.err
    assert "has a model to use meanwhile" in searched.err.split("Trial 2")[0]
    best = yaml.safe_load(Path("run/best.yaml").read_text())
    assert [*best["earlier_epochs"], best["epochs"]] == pytest.approx([2, 4], abs=0.05)
    command("train", *data, "--config", "run/best.yaml", "--out", "again")
    assert same(weights("run"), weights("again"))
    assert "never overwritten" in refusal("search", *data, "--out", "again")


def test_changing_the_test_labels_changes_nothing(table, demo, random):
    table["split"] = np.repeat(["train", "validation", "test"], [180, 60, 60])
    space = tiny_space(epochs=4, refit_epochs=1, auxiliary=1, sampling={"factor": 1})

    def searched(out):
        faceattr.tune("dominance", table, demo.folder, space=space, trials=2, cropped=True, out=out)
        trials = pd.read_csv(f"{out}/trials.csv").drop(columns="seconds")
        return trials, Path(out, "model/model.json").read_text(), weights(out)

    before = searched("before")
    table.loc[240:, ["dominance", "trustworthiness"]] = random.uniform(1, 7, (60, 2))
    table.loc[290:, "dominance"] = np.nan
    after = searched("after")
    pd.testing.assert_frame_equal(before[0], after[0])
    assert before[1] == after[1]
    assert same(before[2], after[2])


@pytest.mark.parametrize(
    ("setting", "bad", "good", "cause"),
    [("learning_rate", 1e30, 0.005, "NaN"), ("dense_units", 10**9, 8, "out of memory")],
)
def test_a_failed_trial_is_recorded_and_the_search_goes_on(command, setting, bad, good, cause):
    space = tiny_space({setting: {"choice": [bad, good]}}, dense_layers=1, epochs=2)
    command(
        "search", "--data", "demo", "--space", space, "--trials", 2, "--out", "run", "--no-report"
    )
    trials = pd.read_csv("run/trials.csv")
    assert trials["status"].tolist() == ["failed", "completed"]
    assert cause in trials["cause"][0]


def test_when_every_trial_fails_the_message_gives_the_cause(refusal):
    space = tiny_space({"learning_rate": {"choice": [1e30]}})
    assert "NaN" in refusal("search", "--data", "demo", "--space", space, "--trials", 1)


def test_a_time_budget_shortens_training(command):
    space = tiny_space(epochs=100_000)
    command(
        "search",
        "--data",
        "demo",
        "--space",
        space,
        "--time-budget",
        "25s",
        "--out",
        "run",
        "--no-report",
    )
    assert 0 < pd.read_csv("run/trials.csv")["epochs_run"].max() < 1000


@pytest.mark.parametrize(
    ("search", "words"),
    [
        ({"dropout": {"range": [0.5, 0.1]}}, ["dropout", "below the high end", "0.5"]),
        ({"dropout": {"range": [0.1, 1.5]}}, ["dropout", "less than 1", "1.5"]),
        ({"learning_rate": {"range": [0, 1], "log": True}}, ["above zero"]),
        ({"dropuot": {"choice": [0.1]}}, ["dropuot", "no such setting"]),
        ({"dropout": {"choice": [0.1], "first": 0.2}}, ["`first`"]),
        ({"dropout": {"choice": [0.1], "when": {"depth": [1]}}}, ["depends on depth"]),
        ({"zoom.inner": {"choice": [1]}}, ["single value"]),
    ],
)
def test_a_bad_space_gives_one_clear_message(refusal, search, words):
    message = refusal("search", "--data", "demo", "--space", tiny_space(search))
    assert all(word in message for word in ["space.yaml", *words])
    assert not Path("runs").exists()


@pytest.mark.parametrize("text", ["search: [1", "", "!!python/object/apply:os.mkdir [ran]"])
def test_a_space_file_is_data_and_never_code(refusal, text):
    Path("space.yaml").write_text(text)
    assert "space.yaml" in refusal("search", "--data", "demo", "--space", "space.yaml")
    assert not Path("ran").exists()


def test_other_faults_give_one_clear_message(refusal, table, demo):
    table.to_csv("all.csv", index=False)
    table[:12].to_csv("few.csv", index=False)
    unknown = refusal("search", "--data", "demo", "--trait", "charm")
    assert "'charm'" in unknown
    assert "dominance" in unknown
    assert "no image folder gone" in refusal("search", "--data", "all.csv", "--images", "gone")
    assert "too small to split" in refusal("search", "--data", "few.csv", "--images", demo.folder)
    assert "10m" in refusal("search", "--data", "demo", "--time-budget", "soon")
    assert "paper-dominance" in refusal("train", "--config", "vgg17")


def test_ethnicity_is_not_modelled(refusal, table, demo):
    table.rename(columns={"backdrop": "face_eth"}).to_csv("table.csv", index=False)
    message = refusal(
        "search", "--data", "table.csv", "--images", demo.folder, "--trait", "face_eth"
    )
    assert "does not model" in message


@pytest.mark.parametrize(
    "path", sorted((ROOT / "search_spaces").glob("*.yaml")), ids=lambda p: p.stem
)
def test_shipped_spaces_give_valid_configurations(path):
    from keras_tuner.oracles import RandomSearchOracle

    from faceattr.search.hyperparameters import hyperparameters

    space = load_space(path.stem)
    declared = hyperparameters(space, keras_tuner.HyperParameters())
    oracle = RandomSearchOracle("loss", hyperparameters=declared, seed=1)
    for _ in range(10):
        values = space.active(oracle.populate_space("0")["values"] | {"views.0.use": True})
        assert space.config(values).model == space.model


def test_the_papers_space_starts_from_its_dominance_network():
    from faceattr.families.registry import load_config

    space, tuned = load_space("paper"), load_config("paper-dominance")
    first = space.config(space.active({}))
    assert (first.filters, first.convolutions) == (tuned.filters, tuned.convolutions)


def test_a_search_starts_from_an_earlier_one_that_never_saw_its_test_faces(command, refusal):
    search = ("search", "--data", "demo", "--trait", "dominance", "--no-report", "--trials", 1)
    rates = {"range": [0.001, 0.01], "first": 0.007}
    command(*search, "--space", tiny_space({"learning_rate": rates}, epochs=1), "--out", "first")
    later = (*search, "--space", tiny_space(epochs=1), "--start-from", "first")
    command(*later, "--out", "second")
    assert pd.read_csv("second/trials.csv")["learning_rate"].tolist() == [0.007]
    assert "test faces" in refusal(*later, "--seed", 1)


@pytest.mark.parametrize("kind", ["moon", "siamese"])
def test_hypermodels_work_with_stock_tuners_and_tpe(kind):
    if kind == "moon":
        model = faceattr.MoonHyperModel("dominance", "demo", space=tiny_space(epochs=5))
        oracle = faceattr.TPEOracle(model.objective, 2, num_initial_points=1, seed=0)
        tuner, least = keras_tuner.Tuner(oracle, model), 0.4
    else:
        search = {"learning_rate": {"range": [0.003, 0.01]}}
        fixed = SMALL_SIAMESE | {"head": "distance"}
        space = write_yaml(Path("pairs.yaml"), {"model": kind, "fixed": fixed, "search": search})
        model = faceattr.SiameseHyperModel(data="demo", space=space)
        tuner, least = keras_tuner.Hyperband(model, model.objective, 12, factor=8, seed=1), 0.1
        tuner.oracle.max_trials = 2
    tuner.search(verbose=0)
    assert [trial.status for trial in tuner.oracle.trials.values()] == ["COMPLETED"] * 2
    assert tuner.oracle.get_best_trials()[0].score > least
    (best,) = tuner.get_best_hyperparameters()
    assert model.config(best).learning_rate == best["learning_rate"]


@pytest.mark.parametrize(
    ("text", "seconds"), [("90s", 90), ("10 min", 600), ("1h30m", 5400), (45, 45)]
)
def test_durations(text, seconds):
    assert parse_duration(text) == seconds


def test_a_moved_run_opens_and_a_newer_format_is_refused(demo_run, command, refusal):
    shutil.copytree(demo_run, "moved")
    assert command("eval", "moved").out == command("eval", demo_run).out
    about = Path("moved/model/model.json")
    about.write_text(about.read_text().replace(f'"format": {MODEL_FORMAT}', '"format": 99'))
    assert "Upgrade" in refusal("eval", "moved")
