"""Intervals and the `unusual` flag claim only what the data supports."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import TINY, require_weights, write_yaml
from PIL import Image, ImageFilter

import faceattr
from faceattr.conformal import conformal_bound
from faceattr.families.moon.family import MoonConfig
from faceattr.families.registry import fit
from faceattr.families.regressor import fitting as regressor
from faceattr.inference.unusual import UnusualCount
from faceattr.saved.columns import FaceOutputs, score_table
from faceattr.saved.description import read_about
from faceattr.saved.locating import SHIPPED
from faceattr.training.novelty import Novelty
from faceattr.workflows.preparing import prepare


@pytest.mark.parametrize(("people", "photos"), [(9, 1), (14, 1), (40, 1), (9, 4), (30, 3)])
def test_a_bound_covers_nine_new_people_in_ten(people, photos, random):
    who = np.arange(people).repeat(photos)
    coverages = []
    for _ in range(150):
        errors = random.uniform(size=people)[who]  # So a bound's value is its own coverage.
        coverages.append(conformal_bound(errors, who, 0.9))
    assert 0.88 < np.mean(coverages) < 0.95


def test_eight_people_support_no_bound_however_many_photos_they_have(random):
    assert conformal_bound(random.uniform(size=800), np.arange(800) % 8, 0.9) is None
    assert conformal_bound(np.r_[np.ones(8), np.nan], np.arange(9), 0.9) is None


def test_a_model_with_no_bounds_leaves_their_columns_empty():
    about = read_about(SHIPPED / "impressions")
    traits = (about.traits[0].model_copy(update={"margin": None}),)
    outputs = FaceOutputs(scores=[[50.0], [60.0]], novelty=[0.5, 2.0])
    about = about.model_copy(update={"traits": traits, "flags_unusual": False})
    table = score_table(about, outputs)
    assert table[["trustworthiness_low", "trustworthiness_high", "unusual"]].isna().all(axis=None)


def test_a_format_1_model_loses_the_bounds_that_its_run_does_not_support(tmp_path):
    (tmp_path / "model").mkdir()
    shutil.copy(SHIPPED / "impressions-fast" / "model.json", tmp_path / "model")
    stored = json.loads((tmp_path / "model" / "model.json").read_text()) | {"format": 1}
    stored["traits"] = stored["traits"][:4]
    (tmp_path / "model" / "model.json").write_text(json.dumps(stored))
    faces = {"split": ["validation"] * 12, "status": ["ok"] * 12, "digest": list("abcdefghijkl")}
    faces["identity"] = ["Ann"] * 4 + [None] * 8
    table = dict.fromkeys(("trustworthiness", "dominance", "intelligence"), [1] * 12)
    table["age"] = [1] * 11 + [None]
    (tmp_path / "data.json").write_text(json.dumps({"format": 1, "faces": faces, "table": table}))
    (tmp_path / "run.json").touch()
    about = read_about(tmp_path / "model")
    assert [trait.name for trait in about.traits if trait.margin is None] == ["age"]
    assert not about.flags_unusual


def test_a_network_with_three_validation_people_gives_scores_and_no_bounds(table, demo, command):
    few = table[:90].assign(split=["validation"] * 9 + ["train"] * 81)
    config = write_yaml(
        Path("tiny.yaml"), {"model": "moon", **TINY, "epochs": 1, "refit_epochs": 1}
    )
    faceattr.train(config, "dominance", few, demo.folder, cropped=True, out="run")
    command("predict", demo.faces["path"][100], "--model", "run", "--out", "scores.csv")
    rows = pd.read_csv("scores.csv")
    assert rows["perceived_dominance"].between(1, 7).all()
    assert rows[["dominance_low", "dominance_high", "unusual"]].isna().all(axis=None)
    assert "too few held-out people" in Path("run/model/README.md").read_text("utf-8")


def test_a_network_never_learns_from_the_people_who_set_its_limit(demo, monkeypatch):
    learnt, batches = [], regressor.rated_crops

    def noting(crops, columns, weights, *rest):
        learnt.append(weights > 0)
        return batches(crops, columns, weights, *rest)

    monkeypatch.setattr(regressor, "rated_crops", noting)
    data = prepare(demo, seed=0).for_training()
    config = MoonConfig(model="moon", **TINY | {"epochs": 1, "refit_epochs": 1})
    fitted = fit(config, data, seed=0)
    unseen = data.where(~learnt[0])
    _, outputs = fitted.finish_and_score(unseen, np.inf)
    never_learnt = ~learnt[1][~learnt[0]]
    assert unseen.faces["group"][never_learnt].nunique() == 19
    assert outputs.novelty[never_learnt].max() == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(("people", "most_flagged"), [(19, 0.05), (120, 0.01)])
def test_frozen_features_flag_few_new_people_and_most_strangers(people, most_flagged, random):
    def faces(count):
        return random.normal(size=(count, 40)) * np.linspace(0.2, 3, 40)

    flagged = []
    for _ in range(20):
        known, new = faces(people).repeat(2, axis=0), faces(500)
        novelty = Novelty.of_frozen_features(known, np.arange(people).repeat(2))
        flagged.append(novelty.spread.distances(new) > novelty.limit)
        assert np.mean(novelty.spread.distances(3 * new) > novelty.limit) > 0.9
    assert most_flagged / 5 < np.mean(flagged) < 1.5 * most_flagged
    assert Novelty.of_frozen_features(faces(90), np.arange(90) % 18).limit is None


def test_a_constant_in_the_features_does_not_hide_strangers(random):
    known, strangers = 100 + random.normal(size=(60, 40)), 100 + 3 * random.normal(size=(50, 40))
    novelty = Novelty.of_frozen_features(known, np.arange(60))
    assert np.mean(novelty.spread.distances(strangers) > novelty.limit) > 0.9


def test_another_studios_portraits_are_ordinary_but_spoilt_ones_are_not(shared, random):
    require_weights("mobilenetv3")
    folder = shared / "london/neutral_front"
    names = sorted(path.name for path in folder.iterdir())
    table = pd.DataFrame({"image": names, "warmth": random.uniform(1, 7, len(names))})
    views = [{"backbone": "mobilenetv3", "layers": 3}]
    config = write_yaml(Path("probe.yaml"), {"model": "backbone", "views": views})
    predictor = faceattr.Predictor(faceattr.train(config, "warmth", table, folder, out="run"))

    portraits = sorted((shared / "amfd/images").iterdir())[::11]
    assert predictor.predict(portraits)["unusual"].mean() < 0.5
    blurred = [Image.open(path).filter(ImageFilter.GaussianBlur(10)) for path in portraits[:6]]
    flags = predictor.predict([np.asarray(photo) for photo in blurred])["unusual"]
    assert flags.sum() >= 5


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ([True] * 4 + [False] * 2 + [None] * 9, True),
        ([True] * 3 + [False] * 3, False),
        ([True], False),
    ],
)
def test_a_batch_that_is_mostly_unusual_is_named(flags, said, monkeypatch):
    warnings = []
    monkeypatch.setattr(
        "faceattr.system.progress.log.warning", lambda *words: warnings.append(words)
    )
    count = UnusualCount()
    for flag in flags:
        count.add(pd.DataFrame({"unusual": pd.array([flag], "boolean")}))
    count.warn()
    assert [words[1:] for words in warnings] == ([("4", "6")] if said else [])
