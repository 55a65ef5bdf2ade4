"""The two papers' networks as KerasTuner hypermodels, for the stock tuners and `TPEOracle`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import keras
import keras_tuner
import numpy as np

from faceattr.config import Descent
from faceattr.datasets.loading import Data
from faceattr.datasets.sources import NO_PAIRS, DataSource, PairSource
from faceattr.families.adults import check_may_learn
from faceattr.ratings.reading import AS_USUAL, Reading
from faceattr.search.hyperparameters import hyperparameters
from faceattr.search.view_budget import affordable_space
from faceattr.system.budget import Budget
from faceattr.tasks.registry import TASKS
from faceattr.training.descent import masked_squared_error, new_optimizer
from faceattr.training.step_plan import StepPlan
from faceattr.workflows.preparing import prepare
from faceattr.workflows.tuning import names_demo, spaces_for

SCORE = "val_score"


class FaceHyperModel(keras_tuner.HyperModel):
    """It brings its own data, so call `tuner.search()` with none. The test split is never used."""

    family: str
    objective = keras_tuner.Objective(SCORE, "max")

    def __init__(
        self,
        trait: str | Sequence[str] | None = None,
        data: Data = "omi",
        images: Path | str | None = None,
        *,
        space: Path | str | None = None,
        seed: int = 0,
        cropped: bool = False,
        reading: Reading = AS_USUAL,
        pairs: PairSource = NO_PAIRS,
    ) -> None:
        super().__init__(name=self.family)
        (whole,) = spaces_for(self.family, space, pairs, names_demo(data))
        source = DataSource(data, images, cropped, reading, pairs)
        dataset = prepare(TASKS[whole.family.task].load(source, trait), seed)
        check_may_learn(whole.first_config, dataset)
        self._data, self._seed = dataset.for_training(), seed
        self._space = whole.without(whole.family.closed_form_choices)
        if whole.has_views:
            self._space = affordable_space(self._space, self._data, Budget())

    def config(self, hp: keras_tuner.HyperParameters) -> Descent:
        """For `faceattr.train`, which calibrates, saves and exports it."""
        config = self._space.config(self._space.active(hp.values))
        assert isinstance(config, Descent)
        return config

    def declare_hyperparameters(self, hp: keras_tuner.HyperParameters) -> None:
        hyperparameters(self._space, hp)

    def build(self, hp: keras_tuner.HyperParameters) -> keras.Model:
        self.declare_hyperparameters(hp)
        config = self.config(hp)
        self._course = course = self._space.family.course(config, self._data, self._seed)
        weights = course.column_weights.astype(np.float32)
        course.model.compile(
            new_optimizer(course.model, config),
            lambda rated, predicted: masked_squared_error(rated, predicted, weights),
            jit_compile=False,
        )
        return course.model

    def fit(
        self,
        hp: keras_tuner.HyperParameters,
        model: keras.Model,
        epochs: int | None = None,
        initial_epoch: int = 0,
        callbacks: Sequence[keras.callbacks.Callback] = (),
        **options: Any,
    ) -> keras.callbacks.History:
        """`model` is the one that was built last. Other options are `keras.Model.fit`'s."""
        course, config = self._course, self.config(hp)
        assert course.validate is not None
        validate, last = course.validate, epochs or max(1, round(config.epochs))
        plan = StepPlan(config.lasting(1, last - initial_epoch), course.examples, np.inf)
        steps = iter(range(1, plan.steps + 1))
        own = keras.callbacks.LambdaCallback(
            on_train_batch_begin=lambda batch, logs: model.optimizer.learning_rate.assign(
                plan.rate(next(steps))
            ),
            on_epoch_end=lambda epoch, logs: logs.update({SCORE: validate()}),
        )
        return model.fit(
            course.batches(self._seed + initial_epoch),
            epochs=last,
            initial_epoch=initial_epoch,
            steps_per_epoch=plan.per_epoch,
            callbacks=[own, *callbacks],
            shuffle=False,
            **options,
        )


class MoonHyperModel(FaceHyperModel):
    """Its score is R² on the validation faces."""

    family = "moon"


class SiameseHyperModel(FaceHyperModel):
    """Its score is the Pearson correlation over pairs of validation people."""

    family = "siamese"
