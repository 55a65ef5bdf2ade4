"""Copies of a photo, and photos from one sitting, never lie on both sides of a test."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import faceattr
from faceattr.datasets import neighbours
from faceattr.datasets.loading import load_dataset
from faceattr.datasets.look_alikes import look_alike_links
from faceattr.datasets.splits import components
from faceattr.faces.omi_photos import omi_fingerprints
from faceattr.families.registry import load_config
from faceattr.workflows.preparing import prepare
from tools.measure_grouping import CHANGES, copied, portraits, table_of


def faces_of(table, **options):
    return prepare(load_dataset(table, **options), seed=0).faces


@pytest.fixture(scope="module")
def london(shared):
    return portraits("london")


@pytest.fixture(scope="module")
def strangers(london):
    return table_of(london["path"][:20].tolist())


@pytest.fixture(scope="module")
def copies(shared, tmp_path_factory):
    """A table of OMI's first 40 faces and then their copies, each made in one of five ways."""
    folder = tmp_path_factory.mktemp("copies")
    originals = [shared / f"omi/images/{number}.jpg" for number in range(1, 41)]
    twins = []
    for change, paths in zip(CHANGES, np.array_split(originals, len(CHANGES)), strict=True):
        twins += copied(list(paths), change, folder)
    return table_of(originals + twins)


def test_copies_share_their_originals_split_in_any_order_of_rows(copies):
    faces = faces_of(copies)
    assert faces["split"][:40].tolist() == faces["split"][40:].tolist()
    assert faces["group"][:40].tolist() == faces["group"][40:].tolist()
    assert faces["group"].nunique() >= 30
    assert faces_of(copies[::-1])["split"].tolist() == faces["split"].tolist()[::-1]


def test_copies_stay_together_though_the_table_calls_them_different_people(copies):
    splits = faces_of(copies.assign(identity=copies["image"]))["split"]
    assert splits[:40].tolist() == splits[40:].tolist()


@pytest.mark.parametrize("name", ["london", "amfd"])
def test_photos_from_one_sitting_stay_together(shared, name):
    rows = portraits(name)
    faces = faces_of(table_of(rows["path"].tolist()))
    for key in ("split", "group"):
        assert (faces[key].groupby(rows["person"]).nunique() == 1).mean() >= 0.9
    assert faces["group"].nunique() >= 0.7 * rows["person"].nunique()


def test_copies_do_not_teach_random_labels(copies, backbone_run):
    table = copies.rename(columns={"dominance": "age"})
    table["age"] = np.tile(table["age"][:40], 2)
    result = faceattr.evaluate(backbone_run, data=table, folds=4)
    folds = result.predictions["fold"]
    assert folds[:40].tolist() == folds[40:].tolist()
    assert result.metrics["r2"]["age"] < 0.15


def test_a_given_split_keeps_its_test_faces_and_trains_without_their_copies(copies, caplog):
    split = np.repeat(["test", "train"], [5, 75])
    faces = faces_of(copies.assign(split=split))
    assert faces["split"][:5].tolist() == ["test"] * 5
    assert faces["split"][40:45].tolist() == ["unused"] * 5
    assert "The model does not learn from them" in caplog.text
    with pytest.raises(faceattr.UserError, match="too few to train on"):
        faces_of(copies.assign(split=np.repeat(["test", "train"], 40)))


def test_a_given_fold_trains_without_its_faces_copies(copies, backbone_run, monkeypatch):
    from faceattr.families import registry as families

    learnt, fit = [], families.fit

    def watched(config, data, seed):
        learnt.append(set(data.faces["image"]))
        return fit(config, data, seed)

    monkeypatch.setattr(families, "fit", watched)
    fold = np.tile(np.arange(40) % 3, 2)
    fold[40] = 1  # Its original is in fold 0.
    copies[["image"]].assign(fold=fold).to_csv("folds.csv", index=False)
    table = copies.rename(columns={"dominance": "age"})
    result = faceattr.evaluate(backbone_run, data=table, folds="folds.csv")
    assert result.predictions["fold"].tolist() == fold.tolist()
    pair = set(copies["image"][[0, 40]])
    assert [len(pair & images) for images in learnt] == [0, 0, 2]


def test_copies_are_overlap_in_another_table(copies, strangers, moon_run):
    is_learnt = pd.read_csv(moon_run / "splits.csv")["split"][:40].to_numpy() != "test"
    table = pd.concat([copies[40:], strangers])
    scored = faceattr.evaluate(moon_run, data=table, trait="age=dominance").predictions["image"]
    assert not copies["image"][40:][is_learnt].isin(scored).any()
    assert strangers["image"].isin(scored).mean() >= 0.75


def test_the_shipped_models_know_omi_under_other_names(copies, shared):
    photos = sorted(map(str, shared.glob("photos/*.jpg")))
    strangers = pd.DataFrame({"image": photos, "dominance": np.arange(len(photos)) + 2.5})
    result = faceattr.evaluate("impressions-fast", data=pd.concat([copies[40:], strangers]))
    assert result.overlap == 40


def test_smiling_photos_are_overlap_for_a_model_of_the_neutral_ones(london, moon_run):
    neutral, smiling = (table_of(rows["path"].tolist()) for _, rows in london.groupby("smiling"))
    config = load_config(moon_run / "best.yaml").model_copy(update={"epochs": 1})
    run = faceattr.train(config, data=neutral, out="run")
    is_learnt = pd.read_csv(run / "splits.csv")["split"] != "test"
    result = faceattr.evaluate(run, data=smiling)
    assert not result.optimistic
    assert smiling["image"][is_learnt].isin(result.predictions["image"]).mean() <= 0.1


def test_no_group_holds_much_of_omi():
    count = len(omi_fingerprints())
    links = look_alike_links(omi_fingerprints(), pd.Series([None] * count), False)
    sizes = np.bincount(components(count, links))
    assert sizes.max() <= 0.02 * count
    assert sizes[sizes > 1].sum() <= 0.1 * count


def test_a_search_by_regions_finds_what_a_full_comparison_finds(monkeypatch, random):
    originals = omi_fingerprints()
    noisy = (originals + random.normal(0, 6, originals.shape)).clip(0, 255).astype(np.uint8)
    monkeypatch.setattr(neighbours, "COMPARED_IN_FULL", 100)
    monkeypatch.setattr(neighbours, "FACES_AT_ONCE", 100)
    monkeypatch.setattr(neighbours, "FACES_PER_REGION", 100)
    pairs = neighbours.close_pairs(np.concatenate([originals, noisy]), 0.5)
    assert (pairs["b"] - pairs["a"] == len(originals)).sum() >= 0.99 * len(originals)


def test_a_run_without_fingerprints_keeps_its_splits_and_still_finds_copies(copies, moon_run):
    """As the first release stored it."""
    shutil.copytree(moon_run, "old")
    Path("old/fingerprints.npy").unlink()
    stored = json.loads(Path("old/data.json").read_text())
    del stored["faces"]["group"]
    stored["faces"]["split"] = ["train"] * 200 + ["validation"] * 20 + ["test"] * 20
    Path("old/data.json").write_text(json.dumps(stored))
    assert faceattr.evaluate("old").predictions["image"].tolist() == stored["faces"]["image"][220:]
    assert faceattr.evaluate("old", data=copies[40:], trait="age=dominance").overlap == 40


def test_other_photos_with_the_runs_names_are_refused(demo_run, demo, command, refusal):
    shutil.copytree(demo.folder, "moved")
    evaluate = ("eval", demo_run, "--no-report")
    assert command(*evaluate, "--images", "moved").out == command(*evaluate).out
    Image.open("moved/001_0.png").save("moved/000_0.png")
    message = refusal(*evaluate, "--images", "moved")
    assert "not the ones that" in message
    assert "000_0.png" in message


def test_other_photos_with_omis_names_are_refused(london, refusal):
    Path("photos").mkdir()
    for number, path in enumerate(london["path"][:10], 1):
        shutil.copy(path, f"photos/{number}.jpg")
    message = refusal("eval", "impressions-fast", "--data", "omi", "--images", "photos")
    assert "have the names of OMI's, and show other faces" in message
