"""A face is scored as its clean twin is, or it has no score and a status that says why."""

from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import pytest
from PIL import Image
from spoilt_photos import beside_a_stranger, london_photo, spoilt_photos

import faceattr
from faceattr.datasets.loading import load_dataset
from faceattr.faces import detector
from faceattr.faces.cache import load_crops, with_faces_found
from faceattr.faces.crops import crop_face
from faceattr.faces.geometry import Crop

TRAITS = ["perceived_trustworthiness", "perceived_dominance", "perceived_intelligence"]
SMALL_SHIFT = 3  # In points: half the spread between people.
CROP = Crop(32, 32, 1.2)


@pytest.fixture(scope="module")
def fast(shared):
    return faceattr.Predictor("impressions-fast")


@pytest.fixture
def photo(shared):
    return london_photo(shared, 0)


def rated(pictures, cropped=False):
    """A data set of these pictures, by name."""
    for name, pixels in pictures.items():
        Image.fromarray(pixels).save(f"{name}.png")
    table = pd.DataFrame({"image": list(pictures), "warmth": range(len(pictures))})
    return load_dataset(table, images=Path(), cropped=cropped)


@pytest.mark.parametrize("person", range(3))
def test_a_turned_photo_is_scored_upright(fast, shared, person):
    photo = london_photo(shared, person)
    rows = fast.predict([np.rot90(photo, quarters) for quarters in range(4)])
    assert rows["status"].tolist() == ["ok"] * 4
    np.testing.assert_allclose(rows[TRAITS], rows[TRAITS].iloc[[0] * 4], atol=SMALL_SHIFT)
    upright, on_its_side = rows.iloc[0], rows.iloc[1]
    assert on_its_side["y"] == pytest.approx(675 - upright["x"] - upright["width"], abs=8)
    assert on_its_side["height"] == pytest.approx(upright["width"], abs=8)


def test_a_tiny_or_partial_face_has_a_reason_and_no_score(fast, photo):
    pictures = spoilt_photos(photo)
    rows = fast.predict(list(pictures.values())).set_axis(list(pictures))
    assert rows["status"].to_dict() == {
        "on_its_side": "ok",
        "upside_down": "ok",
        "tiny": "too_small",
        "small": "too_small",
        "half": "cut_off",
        "chinless": "cut_off",
        "left_painted": "cut_off",
        "right_painted": "cut_off",
        "chin_painted": "cut_off",
        "black": "no_face",
    }
    assert (rows["perceived_age"].notna() == (rows["status"] == "ok")).all()
    assert rows.loc["small", "width"] > 0


def test_a_ready_crop_has_to_show_an_upright_face(fast, photo, random):
    crop = crop_face(photo, detector.detect_faces(photo)[0], fast.about.crop)
    pictures = {
        "ok": crop,
        "blank": 0 * crop,
        "too_small": cv2.resize(crop, (13, 13), interpolation=cv2.INTER_AREA),
        "no_face": random.integers(0, 256, crop.shape, np.uint8),
        "turned": np.rot90(crop),
        "not_cropped": photo,
    }
    rows = fast.predict(list(pictures.values()), cropped=True)
    assert rows["status"].tolist() == list(pictures)
    assert (rows["perceived_age"].notna() == (rows["status"] == "ok")).all()


def test_a_model_of_ready_crops_scores_drawings_but_no_blank(demo_run, demo):
    black = np.zeros((96, 96, 3), np.uint8)
    rows = faceattr.predict([*demo.faces["path"][:30], black], demo_run, cropped=True)
    assert rows["status"].tolist() == ["ok"] * 30 + ["blank"]
    assert np.isnan(rows["perceived_dominance"].iloc[-1])


@pytest.mark.parametrize(("side", "small_side"), [(800, 180), (2000, 200), (4000, 400)])
def test_a_large_face_hides_no_smaller_one(fast, shared, side, small_side):
    group = np.full((side * 3 // 4, side, 3), 200, np.uint8)
    group[:, : len(group)] = cv2.resize(london_photo(shared, 0), (len(group),) * 2)
    for place in range(3):
        small = Image.fromarray(london_photo(shared, place + 1)).resize((small_side,) * 2)
        group[place * small_side : (place + 1) * small_side, -small_side:] = small
    Image.fromarray(group).save("group.jpg", quality=92)
    rows = fast.predict("group.jpg")
    assert rows["face"].tolist() == [0, 1, 2, 3]
    assert sorted(rows["y"][1:] // small_side) == [0, 1, 2]


def test_training_leaves_out_and_names_what_cannot_be_rated(shared, photo, caplog):
    stranger = london_photo(shared, 1)
    pictures = spoilt_photos(photo) | {
        "couple": beside_a_stranger(photo, stranger, 1),
        "bystander": beside_a_stranger(photo, stranger, 0.4),
    }
    dataset = with_faces_found(rated(pictures))
    usable = {Path(path).stem for path in dataset.usable().faces["path"]}
    assert usable == {"on_its_side", "upside_down", "bystander"}
    reasons = {"tiny": "too small", "half": "part of a face", "couple": "several faces"}
    for name, reason in reasons.items():
        assert any(name in line and reason in line for line in caplog.messages)
    crops = load_crops(dataset.usable(), CROP).astype(int)
    assert np.abs(crops - crops[0]).mean() < 4  # The same face, the same way up.


def test_training_on_ready_crops_leaves_out_a_blank(photo):
    dataset = with_faces_found(rated({"face1": photo, "black1": 0 * photo}, cropped=True))
    assert sorted(dataset.faces["status"]) == ["blank", "ok"]


@pytest.mark.parametrize(("setting", "value"), [("VOTE_CONFIDENCE", 0.8), ("MAX_OVERLAP", 1.0)])
def test_a_warm_cache_agrees_with_a_cold_one(photo, monkeypatch, setting, value):
    def found():
        examined = with_faces_found(dataset)
        return examined.faces["status"].tolist(), load_crops(examined, CROP).tolist()

    dataset = rated({"face": photo, "mirrored": photo[:, ::-1]})
    before = found()
    monkeypatch.setattr(detector, setting, value)
    warm = found()
    monkeypatch.setenv("FACEATTR_CACHE", str(Path("cold").absolute()))
    assert warm == found() != before


@pytest.mark.parametrize("kept_bytes", [0, 20, -8])
def test_damaged_detections_and_crops_are_rebuilt(photo, monkeypatch, kept_bytes):
    monkeypatch.setenv("FACEATTR_CACHE", str(Path("cache").absolute()))
    dataset = rated({"face": photo, "mirrored": photo[:, ::-1]})
    crops = load_crops(with_faces_found(dataset), CROP)
    entries = [*Path("cache").glob("faces/*/*.npy"), *Path("cache").glob("crops/*/*.npy")]
    assert len(entries) == 4
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:kept_bytes])
    np.testing.assert_array_equal(load_crops(with_faces_found(dataset), CROP), crops)
