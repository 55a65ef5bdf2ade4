"""A family that is defined in this one file is searched, evaluated and exported like any other."""

import math
from pathlib import Path
from typing import Literal

import keras
import numpy as np
import pandas as pd
import pytest
from conftest import write_yaml
from sklearn.linear_model import Ridge

import faceattr
from faceattr.config import Config
from faceattr.faces.cache import load_crops
from faceattr.faces.geometry import Crop
from faceattr.families import registry
from faceattr.families.family import CLOSED_FORM, Family
from faceattr.serving.publish import run_signatures
from faceattr.training.calibration import Calibration, fixed_dense, with_outputs
from faceattr.training.cost import milliseconds
from faceattr.training.descent import History
from faceattr.training.targets import Targets
from faceattr.training.trained import FittedToFaces, Trained

CROP = Crop(24, 24, 1.2)


class PixelConfig(Config):
    model: Literal["pixels"]
    penalty: float


class FittedPixels(FittedToFaces):
    def __init__(self, config, data):
        self.config, self.targets = config, Targets.of(data)
        pixels, is_train = (
            load_crops(data, CROP).reshape(len(data), -1) / 255,
            self.targets.is_train,
        )
        ridge = Ridge(config.penalty).fit(pixels[is_train], self.targets.wanted[is_train])
        self.kernel = ridge.coef_.reshape(-1, pixels.shape[1]).T
        self.bias = np.ravel(ridge.intercept_)
        self.held_out = np.where(is_train[:, None], np.nan, pixels @ self.kernel + self.bias)
        self.history = History(0, score=self.targets.validation_score(self.held_out[~is_train]))
        self.gigaflops = 2 * self.kernel.size / 1e9

    def finish(self, seconds=math.inf):
        calibration = Calibration(self.targets, self.held_out)
        pixels = keras.Input((CROP.height, CROP.width, 3))
        flat = keras.layers.Flatten()(pixels / 255)
        scores = calibration.rescale(fixed_dense(flat, self.kernel, self.bias))
        network = with_outputs(pixels, scores, flat, 0 * flat[:, 0], "ridge")
        about = calibration.about(self.config, CROP, self.history.score, flags_unusual=False)
        return Trained(network, about, calibration.held_out_scores()), self.config


class PixelFamily(Family):
    name = "pixels"
    config_type = PixelConfig
    habits = CLOSED_FORM

    def fit(self, config, data, seed, limits):
        return FittedPixels(config, data)

    def latency(self, config):
        pixels = keras.Input((CROP.height, CROP.width, 3))
        return milliseconds(
            keras.Model(pixels, keras.layers.Dense(1)(keras.layers.Flatten()(pixels)))
        )

    def describe(self, config):
        return "ridge regression on pixels"


@pytest.mark.usefixtures("exported")
def test_it_is_searched_evaluated_and_exported(demo, monkeypatch):
    monkeypatch.setitem(registry.FAMILIES, "pixels", PixelFamily())
    space = {"model": "pixels", "search": {"penalty": {"range": [0.01, 100], "log": True}}}
    space = write_yaml(Path("space.yaml"), space)
    run = faceattr.tune("dominance", "demo", space=space, trials=5, max_latency=1000, out="run")
    trials = pd.read_csv(run / "trials.csv")
    assert trials["status"].tolist() == ["completed"] * 5
    assert trials["penalty"].nunique() == 5

    result = faceattr.evaluate(run)
    assert result.metrics["r2"]["dominance"] > 0.3
    assert faceattr.evaluate(run, folds=2, refit_only=True).metrics["r2"]["dominance"] > 0.3
    assert "ridge regression on pixels" in faceattr.write_report(run, result).read_text()

    photo = demo.faces["path"][0]
    request = {"serving_default": {"image_bytes": np.array([photo.read_bytes()], object)}}
    served = run_signatures(run / "serving" / "1", request)["serving_default"]
    expected = faceattr.predict(photo, run)["perceived_dominance"][0]
    assert served["perceived_dominance"][0] == pytest.approx(expected, abs=0.02)
