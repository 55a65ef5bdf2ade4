"""What a search strategy trains on: a surrogate of the recorded curves, or real training."""

import time
import warnings
import zlib
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, Protocol
from unittest import mock

import numpy as np
import pandas as pd
from sklearn.exceptions import ConvergenceWarning
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, Matern, WhiteKernel
from sklearn.linear_model import Ridge

from faceattr.datasets.dataset import Dataset
from faceattr.faces.cache import load_crops
from faceattr.families.registry import fit
from faceattr.metrics import r2
from faceattr.search.rungs import LENGTHS
from faceattr.search.space import Space, Values
from faceattr.training.descent import Limits
from tools.search_replay.tasks import CURVES

FULL_SECONDS = 120  # A median network at full length, as in the default MOON space on two cores.
WORST = -0.2  # A diverged score would bend the surrogate.


@dataclass(frozen=True)
class Result:
    validation: float
    test: float
    length: float  # Reached, which a time limit may have shortened.
    state: Any = None  # To go on from.


class Bench(Protocol):
    now: float
    people: int  # In the validation split.

    def train(
        self, values: Values, share: float, after: Result | None, seconds: float, traced: bool
    ) -> Result:
        """For a further `share` of the epochs. Unless it is `traced`, that takes time too."""


class Surrogate:
    """A Gaussian process gives the test score, up to the best that was recorded. Validation scores
    scatter around it as the recorded ones did around theirs, at the same length."""

    def __init__(self, task: str, space: Space, people: int) -> None:
        rows = pd.read_csv(CURVES).query("task == @task")
        self._space, self.people = space, people
        places = np.array([self._place(row.dropna().to_dict()) for _, row in rows.iterrows()])
        inputs = np.column_stack([places, self._height(rows["length"].to_numpy())])
        # With shorter scales, it would fall back to the mean between the recorded lengths.
        smooth = Matern(np.ones(inputs.shape[1]), length_scale_bounds=(0.7, 100), nu=2.5)
        kernel = ConstantKernel() * smooth + WhiteKernel(0.05)
        self._scores = GaussianProcessRegressor(kernel, normalize_y=True)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            self._scores.fit(inputs, rows["test"].clip(WORST))
        self._best = rows["test"].max()
        better = rows[rows["test"] >= rows.groupby("length")["test"].transform("median")]
        self._scatters = (better["validation"] - better["test"]).groupby(better["length"]).std()
        paces = rows["seconds"] / rows["length"]
        self._pace = Ridge().fit(places, np.log(paces * FULL_SECONDS / paces.median()))
        self._overhead = rows["overhead"].median()
        self.start(seed=0)

    def start(self, seed: int) -> None:
        self.now, self._seed = 0.0, seed

    def train(
        self, values: Values, share: float, after: Result | None, seconds: float, traced: bool
    ) -> Result:
        place = self._place(values)
        pace = float(np.exp(self._pace.predict([place])[0]))
        overhead = 0 if traced else self._overhead
        share = min(share, max(seconds - overhead, 0.1) / pace)
        self.now += overhead + share * pace
        length = share + (after.length if after else 0)
        test = min(self._best, float(self._scores.predict([[*place, self._height(length)]])[0]))
        scatter = np.interp(length, self._scatters.index, self._scatters)
        # Half of the scatter stays with a configuration, and half is new at each length.
        luck = self._normal(values) + self._normal(values, length)
        return Result(test + scatter * luck / np.sqrt(2), test, length)

    def _normal(self, *key: object) -> float:
        return np.random.default_rng([self._seed, zlib.crc32(repr(key).encode())]).normal()

    def _place(self, values: Values) -> list[float]:
        """From 0 to 1 for each parameter. One that is not in use lies at 0."""
        place = []
        for name, parameter in self._space.parameters.items():
            scale = np.log if parameter.log else float
            low, high = scale(min(parameter.ends)), scale(max(parameter.ends))
            place.append((scale(values[name]) - low) / (high - low) if name in values else 0)
        return place

    @staticmethod
    def _height(length: Any) -> Any:
        return np.log(np.maximum(length / LENGTHS[0], 1)) / np.log(1 / LENGTHS[0])


class RealTraining:
    """Its clock is the processor time of one thread's training, which other jobs do not disturb."""

    def __init__(self, data: Dataset, space: Space, seed: int) -> None:
        self._data, self._space, self._seed, self.now = data, space, seed, 0.0
        self.people = data.in_split("validation").faces["group"].nunique()

    def train(
        self, values: Values, share: float, after: Result | None, seconds: float, traced: bool
    ) -> Result:
        whole = self._space.config(values)
        earlier, weights = after.state if after else ((), ())
        config, limits = whole.lasting(share).after(earlier), Limits(seconds, weights)
        started = time.process_time()
        clock = SimpleNamespace(monotonic=time.process_time)
        with mock.patch("faceattr.training.step_plan.time", clock):
            fitted = fit(config, self._data.for_training(), self._seed, limits)
        self.now += time.process_time() - started

        trained, _ = fitted.finish(seconds=0)
        test = self._data.in_split("test")
        predicted = trained.network(load_crops(test, trained.about.crop).astype(np.float32))
        score = r2(test.table[test.traits[0]].to_numpy(), np.asarray(predicted["scores"])[:, 0])
        history = fitted.history
        ran = (*earlier, history.epochs)
        length = sum(ran) / whole.full_epochs
        return Result(history.score, float(score), length, (ran, history.weights))
