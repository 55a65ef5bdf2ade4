import math

import keras_tuner
import numpy as np

from faceattr import TPEOracle


def branin(hp):
    x, y = hp.Float("x", -5, 10), hp.Float("y", 0, 15)
    valley = (y - 5.1 / (4 * math.pi**2) * x**2 + 5 / math.pi * x - 6) ** 2
    shape = {"plain": 0, "raised": 20, "high": 40}[hp.Choice("shape", ["high", "raised", "plain"])]
    return valley + 10 * (1 - 1 / (8 * math.pi)) * math.cos(x) + 10 + shape


def search(function, oracle, name="search"):
    class FunctionTuner(keras_tuner.Tuner):
        def run_trial(self, trial):
            return function(trial.hyperparameters)

    tuner = FunctionTuner(oracle, directory=name)
    tuner.search()
    return [tuner.oracle.trials[key] for key in sorted(tuner.oracle.trials, key=int)]


def test_tpe_beats_random_search_on_branin():
    def best(oracle, name):
        return min(trial.score for trial in search(branin, oracle, name))

    seeds = range(1, 8)
    tpe = [best(TPEOracle(max_trials=60, seed=seed), f"tpe{seed}") for seed in seeds]
    chance = [
        best(keras_tuner.oracles.RandomSearchOracle(max_trials=60, seed=1000 * seed), f"r{seed}")
        for seed in seeds
    ]
    assert np.median(tpe) < np.median(chance) / 2


def test_seed_zero_repeats_and_a_reloaded_search_goes_on_unchanged():
    def values(count, name):
        oracle = TPEOracle(max_trials=count, num_initial_points=3, seed=0)
        return [trial.hyperparameters.values for trial in search(branin, oracle, name)]

    values(11, "stopped")
    whole = values(16, "whole")
    assert len(whole) == 16
    assert values(16, "stopped") == whole


def test_conditional_parameters_appear_only_when_active():
    def function(hp):
        if hp.Choice("kind", ["flat", "bowl"]) == "flat":
            return 1.0
        with hp.conditional_scope("kind", ["bowl"]):
            return abs(math.log10(hp.Float("rate", 1e-5, 1, sampling="log")) + 3)

    trials = search(function, TPEOracle(max_trials=30, num_initial_points=5, seed=1))
    for values in (trial.hyperparameters.values for trial in trials):
        assert ("rate" in values) == (values["kind"] == "bowl")
    assert min(trial.score for trial in trials) < 0.3


def test_a_small_space_is_never_repeated_and_infinity_fails():
    def function(hp):
        return [0.0, 1.0, -math.inf][hp.Int("index", 0, 2)]

    trials = search(function, TPEOracle(max_trials=10, seed=1))
    statuses = {trial.hyperparameters["index"]: trial.status for trial in trials}
    assert len(trials) == 3
    assert statuses == {0: "COMPLETED", 1: "COMPLETED", 2: "FAILED"}


def test_it_tunes_an_ordinary_keras_model(random):
    import keras

    def build(hp):
        model = keras.Sequential([keras.Input((1,)), keras.layers.Dense(1)])
        model.compile(keras.optimizers.SGD(hp.Choice("rate", [1e-6, 0.2])), "mse")
        return model

    class PlainTuner(keras_tuner.Tuner):
        def _configure_tensorboard_dir(self, *_):  # TensorFlow no longer installs TensorBoard.
            pass

    x = random.normal(size=(256, 1))
    tuner = PlainTuner(TPEOracle("loss", max_trials=2, seed=0), build)
    tuner.search(x, 5 * x, epochs=2, verbose=0)
    assert tuner.get_best_hyperparameters()[0]["rate"] == 0.2
