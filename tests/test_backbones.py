import json
from pathlib import Path

import keras
import numpy as np
import pandas as pd
import pytest
from conftest import ROOT, SMALL_VIEW, TINY, require_weights, with_test_split, write_yaml
from sklearn.kernel_ridge import KernelRidge
from sklearn.metrics.pairwise import rbf_kernel

import faceattr
from faceattr.backbones import BACKBONES
from faceattr.datasets.loading import load_dataset
from faceattr.datasets.splits import split_dataset
from faceattr.faces.cache import load_crops
from faceattr.families.backbone.family import BackboneConfig
from faceattr.families.backbone.heads import Examples, fit_head
from faceattr.families.finetune.family import FineTuneConfig
from faceattr.families.finetune.network import build_fine_tuner
from faceattr.families.registry import fit, load_config
from faceattr.families.regressor.teacher import teacher_lessons
from faceattr.models.backbones.building import build_backbone
from faceattr.models.backbones.transformers import Attend
from faceattr.saved.run import Run
from faceattr.search import view_budget as affordable
from faceattr.search.space import load_space
from faceattr.system.budget import Budget
from faceattr.training.batching import as_batch
from faceattr.training.targets import Targets

PYTORCH = json.loads((ROOT / "tests/backbone_reference.json").read_text())


def probe(**settings):
    return BackboneConfig(model="backbone", views=[SMALL_VIEW], **settings)


@pytest.fixture
def mobilenet():
    require_weights("mobilenetv3")


@pytest.mark.parametrize("name", PYTORCH)
def test_backbones_agree_with_pytorch(name):
    require_weights(name)
    size = PYTORCH[name]["size"]
    pixels = np.random.default_rng(0).normal(size=(1, size, size, 3)).astype(np.float32)
    pooled = build_backbone(name, size)(as_batch(pixels))[-1].numpy()[0]
    np.testing.assert_allclose(pooled.reshape(8, -1).sum(axis=1), PYTORCH[name]["sums"], atol=0.01)


@pytest.mark.parametrize("head_width", [64, 72])
def test_attention_agrees_with_keras_at_each_head_width(random, head_width):
    inputs = list(random.normal(size=(3, 1, 5, 2 * head_width)).astype(np.float32))
    stored = Attend.from_config(Attend(head_width).get_config())
    expected = keras.ops.dot_product_attention(*(x.reshape(1, 5, 2, -1) for x in inputs))
    np.testing.assert_allclose(stored(inputs), np.reshape(expected, (1, 5, -1)), atol=1e-5)


@pytest.mark.parametrize(
    ("name", "published", "features"),
    [("densenet161", 28_681_000, 2208), ("densenet169", 14_149_480, 1664)],
)
def test_other_densenets_have_torchvisions_parameter_counts(name, published, features):
    model = build_backbone(name, 64, pretrained=False)
    classifier = (features + 1) * 1000
    assert sum(np.prod(w.shape) for w in model.trainable_weights) + classifier == published


@pytest.fixture
def examples(random):
    features = random.normal(size=(60, 12)).astype(np.float32) / 12**0.5
    targets = np.sin(features @ random.normal(size=(12, 2))) + random.normal(0, 0.1, (60, 2))
    targets[::7, 1] = np.nan
    return Examples(features, targets, random.integers(0, 25, 60), random.uniform(0.5, 2, 60), 60)


def as_function(head, width):
    inputs = keras.Input((width,))
    return keras.Model(inputs, head.apply(inputs))


@pytest.mark.parametrize("kind", ["ridge", "kernel"])
def test_heads_match_scikit_learn_refitted_without_each_person(examples, kind):
    x, groups = examples.features, examples.groups
    kernel = 1 + (x @ x.T if kind == "ridge" else rbf_kernel(x, gamma=0.3) / 0.6)
    head = fit_head(probe(head=kind, regularisation=0.2, gamma=0.3), examples, 0)
    for column, y in enumerate(examples.targets.T):

        def reference(rows, y=y):
            model = KernelRidge(0.2, kernel="precomputed")
            return model.fit(kernel[rows][:, rows], y[rows], examples.weights[rows]).predict(
                kernel[:, rows]
            )

        rated = ~np.isnan(y)
        np.testing.assert_allclose(as_function(head, 12)(x)[:, column], reference(rated), atol=2e-3)
        for group in np.unique(groups):
            inside = rated & (groups == group)
            expected = reference(rated & ~inside)[inside]
            np.testing.assert_allclose(head.held_out[inside, column], expected, atol=2e-3)


def test_the_mlp_head_learns_and_converts_to_keras(examples):
    head = fit_head(probe(head="mlp", regularisation=0.01), examples, 0)
    for predicted in (head.held_out, as_function(head, 12)(examples.features)):
        assert np.nanmean((predicted - examples.targets) ** 2) < 0.7 * np.nanvar(examples.targets)


def test_the_saved_model_gives_the_scores_of_the_cached_features(backbone_run):
    run = Run.open(backbone_run)
    data = run.dataset()
    fitted = fit(load_config(backbone_run / "best.yaml"), data.for_training(), 0)
    _, cached = fitted.finish_and_score(data.in_split("test"), 0)
    model = faceattr.load_model(backbone_run)
    whole = model.network(load_crops(data.in_split("test"), model.about.crop))
    np.testing.assert_allclose(whole["scores"], cached.scores, atol=0.05)
    np.testing.assert_allclose(fitted.scores_of(data.in_split("test")), cached.scores, atol=0.01)
    assert faceattr.evaluate(backbone_run).metrics["r2"]["age"] > 0.2


def test_faces_unlike_the_training_set_are_flagged(backbone_run, demo):
    assert faceattr.evaluate(backbone_run).predictions["unusual"].mean() < 0.2
    drawings = faceattr.predict(list(demo.faces["path"][:10]), backbone_run, cropped=True)
    assert drawings["unusual"].all()


@pytest.fixture
def searched(mobilenet, table, demo):
    search = {
        "regularisation": {"range": [0.01, 3], "log": True},
        "head": {"choice": ["kernel", "ridge"]},
    }
    space = {"model": "backbone", "fixed": {"views": [SMALL_VIEW]}, "search": search}
    space = write_yaml(Path("space.yaml"), space)
    traits = "dominance,backdrop"
    return faceattr.tune(traits, table, demo.folder, space=space, trials=6, cropped=True, out="run")


def test_cross_validation_never_lets_a_fold_choose_for_itself(searched, table, demo, command):
    table["fold"] = table["identity"].astype(int) % 3
    table[["image", "fold"]].to_csv("folds.csv", index=False)
    arguments = ("eval", searched, "--folds", "folds.csv", "--no-report", "--json", "--predictions")
    report = json.loads(command(*arguments, "before.csv").out)
    assert not report["optimistic"]
    assert report["traits"]["backdrop"]["accuracy"] > 0.9
    assert 0.83 < report["traits"]["dominance"]["coverage"] < 0.97

    table.loc[table["fold"] == 0, "dominance"] *= -3
    table.to_csv("changed.csv", index=False)
    command(*arguments, "after.csv", "--data", "changed.csv", "--images", demo.folder)
    before, after = pd.read_csv("before.csv"), pd.read_csv("after.csv")
    unchanged = np.isclose(before["perceived_dominance"], after["perceived_dominance"])
    assert before["fold"].equals(table["fold"])
    assert (unchanged == (before["fold"] == 0)).all()
    assert set(before["backdrop_class"]) == {"blue", "green"}
    assert (
        "(optimistic)" in command("eval", searched, "--folds", 3, "--refit-only", "--no-report").out
    )


def test_auto_saves_both_families_and_serves_the_better(mobilenet, table, demo, command):
    spaces = {
        "backbone": {"model": "backbone", "fixed": {"views": [SMALL_VIEW]}},
        "moon": {"model": "moon", "fixed": TINY | {"epochs": 1}},
    }
    searched = {"backbone": "regularisation", "moon": "dropout"}
    for name, space in spaces.items():  # Files of these names take the shipped spaces' place.
        write_yaml(Path(name), space | {"search": {searched[name]: {"range": [0.1, 0.5]}}})
    with_test_split(table).to_csv("table.csv", index=False)
    data = ("--data", "table.csv", "--images", demo.folder, "--cropped", "--trait", "dominance")
    messages = command("search", *data, "--trials", 4, "--out", "run", "--no-report").err
    assert pd.read_csv("run/trials.csv")["model"].tolist() == [
        "backbone",
        "backbone",
        "moon",
        "backbone",
    ]
    assert messages.count("ms a face") == 2
    best = pd.read_csv("run/trials.csv").query("model == 'backbone'")["score"].max()
    assert f"Best backbone: validation R² {best:.3f}," in messages
    assert faceattr.load_model("run").about.family == "backbone"
    assert faceattr.load_model("run/moon").about.config["teacher"]["model"] == "backbone"
    assert faceattr.evaluate("run/moon").metrics["faces"].item() == 30


def test_a_teacher_sees_only_training_faces(mobilenet, table, demo):
    def lessons():
        data = split_dataset(load_dataset(table, "dominance", demo.folder, cropped=True), 0)
        return teacher_lessons(probe(), Targets.of(data.for_training()), 0), data.faces["split"]

    before, split = lessons()
    table.loc[split != "train", "dominance"] += 9
    np.testing.assert_array_equal(np.hstack(before), np.hstack(lessons()[0]))


def test_fine_tuning_trains_only_the_top_stages(mobilenet):
    settings = {
        "backbone": "mobilenetv3",
        "size": 65,
        "zoom": 1,
        "learning_rate": 0.001,
        "epochs": 1,
    }
    model = build_fine_tuner(FineTuneConfig(model="finetune", skip=1, trainable=1, **settings), 1)
    names = {weight.path.split("/")[0] for weight in model.get_layer("trunk").trainable_weights}
    assert {name.split("_")[2] for name in names} == {"12", "13", "14"}
    assert not any(name.endswith("_bn") for name in names)


@pytest.mark.parametrize(
    ("faces", "seconds", "best"),
    [
        (900, 400, "siglip2-b"),
        (100, 60, "siglip2-b"),
        (900, 120, "dinov2-s"),
        (900, 1, "mobilenetv3"),
    ],
)
def test_the_views_fit_the_budget_and_the_table(demo, monkeypatch, faces, seconds, best):
    monkeypatch.setattr(affordable, "gigaflops_a_second", lambda: 120)
    monkeypatch.setattr(affordable, "EIGHT_BIT_GAIN", 1)
    monkeypatch.setattr(affordable, "slowness", lambda: 1)
    data = demo.where(demo.faces.index < faces)
    space = affordable.affordable_space(load_space("backbone"), data, Budget.starting_now(seconds))
    used = space.config(space.active({})).used_views
    assert used[0].backbone == best
    cost = sum(BACKBONES[view.backbone].cost(view.size) * (1 + view.flip) for view in used)
    assert cost * faces / 120 < max(seconds, 5)
