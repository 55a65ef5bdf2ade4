"""The gradient-descent loop that every network trains with."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import keras
import numpy as np
import psutil
import tensorflow as tf

from faceattr.config import Descent
from faceattr.system.progress import bar
from faceattr.training.muon import FilterMuon
from faceattr.training.precision import mixed_precision
from faceattr.training.step_plan import StepPlan

REFIT_RATE = 0.5  # Times the first run's learning rate.
SEEDS = 2**32  # As many as NumPy takes.
FUSED_WEIGHTS = 10_000_000  # Above this, compiling the optimiser repays its half second.


class TrainingFailedError(Exception):
    """This configuration does not train; another may."""


OUT_OF_MEMORY = (MemoryError, tf.errors.ResourceExhaustedError)


@dataclass(frozen=True)
class Course:
    """A network, and what it learns from."""

    model: keras.Model
    batches: Callable[[int], tf.data.Dataset]  # Endless, for a seed.
    column_weights: np.ndarray  # In the loss.
    examples: int
    validate: Callable[[], float] | None


@dataclass
class History:
    epochs: float  # As planned, once the time limit is counted in.
    curve: list[dict[str, float]] = field(default_factory=list)
    score: float = -math.inf
    weights: Sequence[np.ndarray] = ()  # All that training changed.
    earlier_epochs: tuple[float, ...] = ()

    def as_it_ran[Trainable: Descent](self, config: Trainable) -> Trainable:
        """It replays the same training without a time limit."""
        return config.lasting(1, self.epochs).after(self.earlier_epochs)


@dataclass(frozen=True)
class Limits:
    """What a search asks of one training."""

    seconds: float = math.inf
    start: Sequence[np.ndarray] = ()  # The weights that `earlier_epochs` gave, to go on from.
    already: History | None = None  # This training's result, to be put back instead.


UNLIMITED = Limits()


def descend(course: Course, config: Descent, seed: int, limits: Limits = UNLIMITED) -> History:
    """Minimise squared error, and leave the model with the weights that validated best."""
    if limits.already:
        _assign(course.model, limits.already.weights)
        return replace(limits.already, earlier_epochs=config.earlier_epochs)
    if limits.start:
        _assign(course.model, limits.start)
        return _cycle(course, config, seed, limits.seconds)

    lengths = (*config.earlier_epochs, config.epochs)
    ran: tuple[float, ...] = ()
    curve = []
    for epochs in lengths:
        seconds = limits.seconds * epochs / sum(lengths)
        history = _cycle(course, config.lasting(1, epochs).after(ran), seed, seconds)
        ran += (history.epochs,)
        curve += history.curve
    return replace(history, curve=curve)


def _cycle(course: Course, config: Descent, seed: int, seconds: float) -> History:
    """One whole schedule, with a new optimiser and other batches than the earlier ones had."""
    seed = (seed + len(config.earlier_epochs)) % SEEDS
    keras.utils.set_random_seed(seed)
    model, batches = course.model, course.batches(seed)
    plan = StepPlan(config, course.examples, seconds)
    optimizer = new_optimizer(model, config)
    train_step = training_step(model, batches, course.column_weights, config, optimizer)
    history = History(config.epochs, earlier_epochs=config.earlier_epochs)
    stopper = _EarlyStopping(model, config)
    losses = []
    progress = bar(range(1, plan.steps + 1), "Training", unit="steps")
    for step in progress:
        losses.append(_finite_loss(train_step, plan.rate(step)))
        plan.end_step()
        progress.total = plan.steps
        is_last = plan.is_over
        if course.validate and (is_last or plan.is_check_due):
            score = _finite_score(course.validate)
            loss = float(np.mean(losses[-plan.check_interval :]))
            epoch = sum(config.earlier_epochs) + step / plan.per_epoch
            history.curve.append({"epoch": epoch, "loss": loss, "score": score})
            if stopper.should_stop(score):
                is_last = True
            progress.set_postfix(best=f"{stopper.best:.3f}", refresh=False)
        if is_last:
            break
    progress.close()

    history.epochs = plan.epochs
    if course.validate:
        history.score = stopper.restore()
        history.weights = [variable.numpy() for variable in _changing(model)]
    return history


def _assign(model: keras.Model, weights: Sequence[np.ndarray]) -> None:
    for variable, value in zip(_changing(model), weights, strict=True):
        variable.assign(value)


def _changing(model: keras.Model) -> list[keras.Variable]:
    """All but frozen kernels. Batch norm's statistics, which are vectors, change untrained."""
    return [variable for variable in model.variables if variable.trainable or variable.ndim < 2]


def _finite_loss(train_step: Callable[[tf.Tensor], tf.Tensor], rate: float) -> float:
    loss = float(train_step(tf.constant(rate, tf.float32)))
    if not math.isfinite(loss):
        raise TrainingFailedError(f"the loss became {loss} (NaN or infinite)")
    return loss


def _finite_score(validate: Callable[[], float]) -> float:
    score = float(validate())
    if not math.isfinite(score):
        raise TrainingFailedError("the predictions became NaN or infinite")
    return score


def refit_settings[Trainable: Descent](config: Trainable) -> Trainable:
    """A second, gentler run that starts from the first one's best weights."""
    rate = config.learning_rate * REFIT_RATE
    gentler = config.model_copy(update={"learning_rate": rate})
    return gentler.lasting(1, config.refit_epochs).after(())


def check_memory(needed: float) -> None:
    """Linux would end the whole process instead of refusing the memory."""
    if needed > (available := psutil.virtual_memory().available):
        raise MemoryError(
            f"it needs about {needed / 1e9:,.0f} GB; {available / 1e9:.0f} GB is free"
        )


def masked_squared_error(targets: Any, predictions: Any, column_weights: Any) -> tf.Tensor:
    """A missing target (NaN) adds nothing, to the loss or to its gradient."""
    known = ~tf.math.is_nan(targets)
    errors = tf.where(known, predictions - tf.where(known, targets, 0), 0)
    return tf.reduce_sum(tf.reduce_mean(errors**2, axis=0) * column_weights)


class _EarlyStopping:
    def __init__(self, model: keras.Model, config: Descent) -> None:
        self._model, self._config = model, config
        self._weights: list[np.ndarray] = []
        self.best = self._to_beat = -math.inf
        self._waited = 0

    def should_stop(self, score: float) -> bool:
        if score > self.best:
            self.best, self._weights = score, self._model.get_weights()
        self._waited += 1
        if score > self._to_beat:
            self._to_beat, self._waited = score + self._config.min_gain, 0
        return self._waited == self._config.patience

    def restore(self) -> float:
        self._model.set_weights(self._weights)
        return self.best


def training_step(
    model: keras.Model,
    batches: tf.data.Dataset,
    column_weights: np.ndarray,
    config: Descent,
    optimizer: keras.Optimizer,
) -> Callable[[tf.Tensor], tf.Tensor]:
    """A function that learns from the next batch at a given rate, and returns the loss."""
    update = optimizer.apply
    if sum(math.prod(variable.shape) for variable in model.trainable_variables) > FUSED_WEIGHTS:
        update = tf.function(update, autograph=False, jit_compile=True)
    iterator = iter(batches)

    @tf.function(autograph=False)
    def step(rate: tf.Tensor) -> tf.Tensor:
        inputs, targets = next(iterator)
        with tf.GradientTape() as tape:
            predictions = model(inputs, training=True)
            loss = masked_squared_error(targets, predictions, column_weights.astype(np.float32))
        optimizer.learning_rate.assign(rate)
        update(tape.gradient(loss, model.trainable_variables))
        return loss

    with mixed_precision(model, config.mixed_precision):
        return step.get_concrete_function(tf.TensorSpec((), tf.float32))


def new_optimizer(model: keras.Model, config: Descent) -> keras.Optimizer:
    if config.optimizer == "muon":
        optimizer = FilterMuon(weight_decay=config.weight_decay, adam_weight_decay=None)
    else:
        optimizer = keras.optimizers.get(config.optimizer)
    if config.optimizer == "adamw":
        optimizer.weight_decay = config.weight_decay
        biases_and_gains = [one for one in model.trainable_variables if one.ndim < 2]
        optimizer.exclude_from_weight_decay(biases_and_gains)
    optimizer.build(model.trainable_variables)
    return optimizer
