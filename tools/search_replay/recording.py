"""Train random configurations on every task, rung by rung, and keep their scores and costs.

    FACEATTR_ASSETS=... python -m tools.search_replay.recording FIRST LAST [TASK ...]

It adds the configurations with those numbers to `curves.csv`, in about 4 s of one core a task.
All reach the second rung, half the third, and a quarter the last.
"""

import itertools
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import keras
import numpy as np
import pandas as pd
import tensorflow as tf

from faceattr.faces.cache import load_crops
from faceattr.faces.geometry import Crop
from faceattr.families.moon.family import MoonConfig
from faceattr.families.moon.network import build_moon
from faceattr.metrics import r2
from faceattr.pipelines.augment import augment, jitter_margin, mix
from faceattr.pipelines.batches import stream
from faceattr.pipelines.sampling import draw_batches
from faceattr.search.algorithms import suggest
from faceattr.search.rungs import LENGTHS
from faceattr.search.space import load_space
from faceattr.system.runtime import start_tensorflow
from faceattr.training.descent import new_optimizer, training_step
from faceattr.training.step_plan import StepPlan
from faceattr.training.targets import Targets
from tools.search_replay.tasks import CURVES, SPACE, TASKS, load_task

RUNGS_REACHED = (4, 2, 3, 2)  # By a configuration's number, in turn.


@dataclass(frozen=True)
class Faces:
    padded: np.ndarray
    plain: np.ndarray
    ratings: np.ndarray
    splits: np.ndarray

    @classmethod
    def of(cls, task: str, config: MoonConfig) -> Faces:
        data, crop = load_task(task), Crop(config.height, config.width, config.zoom)
        padded = load_crops(data, crop, jitter_margin(crop, config.augmentation))
        plain = load_crops(data, crop).astype(np.float32)
        return cls(padded, plain, Targets.of(data).wanted, data.faces["split"].to_numpy())


class Trainer:
    """One traced graph serves every task, as tracing takes longer than a low rung."""

    def __init__(self, config: MoonConfig, first: Faces, seed: int) -> None:
        keras.backend.clear_session()
        keras.utils.set_random_seed(seed)
        self._config, self._seed = config, seed
        self._network = build_moon(config, 1)
        self._untrained = self._network.get_weights()
        self.start(first)
        self._optimizer = new_optimizer(self._network, config)
        batches = stream(self._batches).map(self._augmented)
        self._step = training_step(self._network, batches, np.ones(1), config, self._optimizer)
        self._predict = tf.function(self._network, [tf.TensorSpec(self._network.input_shape)])
        self._step(tf.constant(0.0))
        self._predict(first.plain[:2])

    def start(self, faces: Faces) -> None:
        self._faces = faces
        self._rows = draw_batches(
            1.0 * (faces.splits == "train"), self._config.batch_size, self._seed
        )
        self._network.set_weights(self._untrained)

    def train(self, share: float) -> None:
        for variable in self._optimizer.variables:
            variable.assign(np.zeros(variable.shape, variable.dtype))
        plan = StepPlan(self._config.lasting(share), 0, np.inf)
        for step in range(1, plan.steps + 1):
            self._step(tf.constant(plan.rate(step), tf.float32))

    def score(self, split: str) -> float:
        rows = self._faces.splits == split
        predicted = self._predict(self._faces.plain[rows]).numpy()
        return float(r2(self._faces.ratings[rows, 0], predicted[:, 0]))

    def _batches(self) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        while True:
            rows = next(self._rows)
            yield self._faces.padded[rows], self._faces.ratings[rows]

    def _augmented(self, padded: tf.Tensor, ratings: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        config = self._config
        crops = augment(padded, Crop(config.height, config.width, config.zoom), config.augmentation)
        return mix(crops, ratings, config.augmentation.mixup)


def record(numbers: range, names: Sequence[str]) -> None:
    space = load_space(SPACE)
    tasks = {task: Faces.of(task, space.config(space.active({}))) for task in names}
    for number in numbers:
        values = suggest("random", space, [], seed=number)
        started = time.process_time()
        trainer = Trainer(space.config(values), tasks[names[0]], number)
        known = dict.fromkeys(space.parameters) | values
        known["overhead"] = time.process_time() - started
        lengths, rows = LENGTHS[: RUNGS_REACHED[number % len(RUNGS_REACHED)]], []
        for task, faces in tasks.items():
            trainer.start(faces)
            seconds = 0.0
            for before, length in itertools.pairwise((0, *lengths)):
                started = time.process_time()
                trainer.train(length - before)
                seconds += time.process_time() - started
                scores = {split: trainer.score(split) for split in ("validation", "test")}
                place = {"task": task, "number": number, "length": length, "seconds": seconds}
                rows.append(place | scores | known)
        options = {"header": not CURVES.exists(), "index": False, "float_format": "%.4g"}
        pd.DataFrame(rows).to_csv(CURVES, mode="a", **options)


if __name__ == "__main__":
    start_tensorflow()
    record(range(int(sys.argv[1]), int(sys.argv[2]) + 1), sys.argv[3:] or TASKS)
