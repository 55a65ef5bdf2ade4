"""What can be checked of GPUs without one. A script stands in for the driver's `nvidia-smi`."""

import os
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from conftest import SMALL_VIEW, require_weights

from faceattr.config import View
from faceattr.faces.cache import with_faces_found
from faceattr.search.workers import LocalWorkers
from faceattr.system import devices
from faceattr.training import features
from faceattr.workflows import models


@pytest.fixture
def two_gpus(monkeypatch):
    program = Path("bin/nvidia-smi").absolute()
    program.parent.mkdir()
    program.write_text("#!/bin/sh\necho GPU-first\necho GPU-second\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{program.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv(devices.VISIBLE, raising=False)
    monkeypatch.setattr("tensorflow.config.get_visible_devices", lambda kind: [])
    for found in (devices.present_gpus, devices.usable_gpus):
        found.cache_clear()
    yield program
    for found in (devices.present_gpus, devices.usable_gpus):
        found.cache_clear()


@pytest.mark.parametrize(
    ("visible", "expected"),
    [
        (None, ["GPU-first", "GPU-second", "GPU-first"]),
        ("3, 1", ["3", "1", "3"]),
        ("-1", ["-1"] * 3),
    ],
)
def test_workers_take_the_gpus_in_turn(visible, expected, two_gpus, monkeypatch):
    class Recorder(dict):
        def stop(self):
            pass

    if visible:
        monkeypatch.setenv(devices.VISIBLE, visible)
    monkeypatch.setattr("faceattr.search.workers._Process", Recorder)
    with closing(LocalWorkers(3)) as workers:
        seen = [(os.environ | process)[devices.VISIBLE] for process in workers._processes]
    assert seen == expected


def test_a_gpu_that_tensorflow_cannot_use_is_pointed_out(two_gpus, backbone_run, shared, command):
    first, second, *_ = command("predict", shared / "photos", "--model", backbone_run).err.split(
        "\n"
    )
    assert first.startswith("Scoring on the CPU")
    assert "[gpu]" in second


def test_a_driver_that_is_not_running_means_no_gpu(two_gpus):
    two_gpus.write_text("#!/bin/sh\necho It has failed\nexit 9\n")
    assert devices.present_gpus() == ()


@pytest.mark.parametrize("run", ["backbone_run", "pair_run"])
def test_the_scorer_for_gpus_gives_the_converted_models_outputs(run, request, random, monkeypatch):
    run = request.getfixturevalue(run)
    usual = models.open_for_scoring(run)
    monkeypatch.setattr(models, "usable_gpus", lambda: ("a GPU",))
    for_gpus = models.open_for_scoring(run)
    assert for_gpus.on_gpu is not None
    crop = random.integers(0, 256, (usual.about.crop.height, usual.about.crop.width, 3), np.uint8)
    found, expected = for_gpus.scorer()(crop), usual.scorer()(crop)
    assert found.keys() == {name for name in expected if ":" not in name}  # Not TensorFlow's own.
    for name in found:
        np.testing.assert_allclose(found[name], expected[name], rtol=0.01, atol=0.01)


def test_features_for_gpus_are_those_for_processors(demo, monkeypatch):
    require_weights("mobilenetv3")
    faces, views = with_faces_found(demo.where(slice(9))), [View(**SMALL_VIEW)]
    expected, _ = features.view_features(faces, views)
    features.release_backbones()
    monkeypatch.setattr(features, "usable_gpus", lambda: ("A stand-in",))
    monkeypatch.delattr(features, "_on_openvino")
    assert len(features.Pass.of(views[0])[0].uncached(faces)) == 9
    np.testing.assert_allclose(features.view_features(faces, views)[0], expected, atol=1e-3)
