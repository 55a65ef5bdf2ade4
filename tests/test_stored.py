"""What the first release stored still works. `tools/build_stored.py` makes the fixtures."""

import io
import json
import runpy
import shutil
import tarfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import tensorflow as tf
from conftest import ROOT, require_weights

STORED = ROOT / "tests" / "stored"
CLOSE = 0.02  # Ratings here run from 2 to 6, and matches from 0 to 1.


@pytest.fixture(params=["moon", "backbone", "siamese"])
def run(request):
    """A search of one trial in the working folder, beside its data and what it gave."""
    with tarfile.open(STORED / "runs.tar.xz") as archive:
        archive.extractall(filter="data")
    folder = Path(request.param)
    record = json.loads((folder / "run.json").read_text())
    (folder / "run.json").write_text(json.dumps(record | {"images": str(Path("photos").resolve())}))
    if folder.name == "backbone":
        require_weights("mobilenetv3")
        restore = runpy.run_path(ROOT / "tools/stored_weights.py")["restore_pretrained"]
        restore(folder / "model/model.keras")
    return folder


@pytest.fixture
def released(run):
    return json.loads(Path(f"{run}.json").read_text())


def table(text):
    return pd.read_csv(io.StringIO(text))


def assert_same(rows, expected):
    """Columns may be added. Ten validation people never supported `unusual`."""
    expected = expected.drop(columns="unusual", errors="ignore")
    pd.testing.assert_frame_equal(rows[list(expected)], expected, atol=CLOSE, check_dtype=False)


def test_a_stored_run_scores_as_it_did(run, released, command):
    assert_same(table(command(*released["score"]).out), table(released["scores"]))


def test_a_stored_run_evaluates_as_it_did(run, command):
    command("eval", run, "--no-report", "--predictions", "now.csv")
    assert_same(pd.read_csv("now.csv"), pd.read_csv(f"{run}-test.csv"))


def test_a_stored_run_exports(run, released, command):
    command("export", run, "--out", "base")
    expected = table(released["scores"])
    inputs = {"a_bytes": "a", "b_bytes": "b"} if run.name == "siamese" else {"image_bytes": "path"}
    photos = {
        name: tf.constant([Path(path).read_bytes() for path in expected[column]])
        for name, column in inputs.items()
    }
    model = tf.saved_model.load("base/1")
    served = model.signatures["serving_default"](**photos)
    scores = expected.filter(regex="^perceived_|^overall$")
    assert len(scores.columns) > 0
    for name in scores:
        np.testing.assert_allclose(served[name], scores[name], atol=CLOSE)


def test_a_stored_search_resumes(run, released, command):
    shutil.copytree(run, "before")
    assert "Resuming" in command(*released["search"], "--trials", 2, "--no-report").err
    before, after = pd.read_csv("before/trials.csv"), pd.read_csv(run / "trials.csv")
    assert after["status"].tolist() == before["status"].tolist() * 2
    assert_same(after[:1], before)
    splits = [pd.read_csv(Path(folder, "splits.csv"))["split"] for folder in ("before", run)]
    pd.testing.assert_series_equal(*splits)
    scores = table(command(*released["score"]).out).filter(regex="^perceived_|^overall$")
    assert scores.size > 0
    assert scores.notna().all(axis=None)
