"""Real photos, moved in known ways from frame to frame."""

import cv2
import numpy as np
import pandas as pd
import pytest

import faceattr
from faceattr.media.photos import read_photo

GREY = 200


@pytest.fixture(scope="module")
def fast(shared):
    return faceattr.Predictor("impressions-fast")


@pytest.fixture(scope="module")
def portrait(shared):
    photo = read_photo(shared / "london/neutral_front/001_03.jpg")
    return cv2.resize(photo, (400, 400), interpolation=cv2.INTER_AREA)


def rows_of(frames, model, rate=30):
    live = faceattr.LiveScorer(model)
    rows = [live.score(frame, number / rate) for number, frame in enumerate(frames)]
    return pd.concat(rows, ignore_index=True)


def wall_with(height, width, *pictures):
    """Each picture comes with its side and its left edge."""
    wall = np.full((height, width, 3), GREY, np.uint8)
    for picture, side, left in pictures:
        small = cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA)
        wall[40 : 40 + side, left : left + side] = small
    return wall


def test_a_still_face_keeps_its_box_and_scores(fast, portrait):
    rows = rows_of([portrait] * 20, fast)
    photo = fast.predict(portrait)
    for columns in ("^(x|y|width|height)$", "^perceived_"):
        found = rows.filter(regex=columns)
        np.testing.assert_allclose(found, photo.filter(regex=columns).iloc[[0] * 20], atol=0.11)


@pytest.mark.parametrize(
    ("degrees", "zoom", "shift"), [(0, 1, 5), (4, 1, 0), (0, 0.99, 0), (1, 1.01, -3)]
)
def test_the_box_goes_with_the_face(degrees, zoom, shift, fast, portrait, random):
    frames, matrices = [], []
    for step in range(10):
        matrix = cv2.getRotationMatrix2D((150, 250), degrees * step, zoom**step)
        matrix[:, 2] += [120 + shift * step, 40]
        frame = cv2.warpAffine(portrait, matrix, (640, 480), borderMode=cv2.BORDER_REPLICATE)
        frames.append(cv2.subtract(frame, random.integers(0, 6, frame.shape, np.uint8)))
        matrices.append(matrix)
    rows = rows_of(frames, fast)
    sizes = rows[["width", "height"]].to_numpy()
    centres = rows[["x", "y"]].to_numpy() + sizes / 2
    in_portrait = [*(centres[0] - [120, 40]), 1]
    np.testing.assert_allclose(centres, np.array(matrices) @ in_portrait, atol=1)
    np.testing.assert_allclose(sizes, np.outer(zoom ** np.arange(10), sizes[0]), rtol=0.01)


def faded(picture, step):
    return cv2.convertScaleAbs(picture, alpha=0.8**step)


def blurred(picture, step):
    return cv2.GaussianBlur(picture, (0, 0), 0.3 + 0.77 * step)


@pytest.mark.parametrize("spoilt", [faded, blurred])
def test_a_face_that_slowly_vanishes_is_scored_no_longer_than_in_photos(spoilt, fast, portrait):
    frames = [spoilt(portrait, step) for step in range(22)]
    statuses = rows_of(frames, fast)["status"]
    in_photos = fast.predict(frames)["status"]
    assert statuses[0] == "ok"
    assert (in_photos != "ok").sum() >= 3
    assert (statuses == "ok").sum() <= (in_photos == "ok").sum() + 1


def test_a_face_that_is_covered_loses_its_score(fast, portrait):
    covered = portrait.copy()
    covered[:, 200:] = GREY
    statuses = rows_of([portrait, portrait, covered, portrait], fast)["status"]
    assert (statuses == "ok").tolist() == [True, True, False, True]


def test_who_joins_is_noticed_in_time_and_kept(fast, portrait):
    """The second face can be scored. The third shows only in the finest view."""
    first, second, third = (portrait, 300, 100), (portrait, 170, 700), (portrait, 50, 1300)
    alone, together = wall_with(1080, 1920, first), wall_with(1080, 1920, first, second, third)
    rows = rows_of([alone] + [together] * 28, fast, rate=4)
    tracks = rows.groupby("track")
    assert tracks["status"].unique().map(list).tolist() == [["ok"], ["ok"], ["too_small"]]
    assert tracks["time"].min().tolist() == [0, 0.25, 4]
    assert tracks.size().tolist() == [29, 28, 13]


def test_a_small_face_in_an_empty_4k_scene_is_scored_at_once(fast, portrait):
    frames = [wall_with(2160, 3840), wall_with(2160, 3840, (portrait, 170, 700))]
    assert rows_of(frames, fast)["status"].tolist() == ["no_face", "ok"]
