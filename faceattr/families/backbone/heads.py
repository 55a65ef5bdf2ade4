"""Heads on frozen features: ridge, kernel ridge and a small MLP.

Each is fitted in well under a second, predicts every face from the other people's faces alone,
and becomes Keras layers.
"""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from keras import KerasTensor, ops
from scipy import linalg
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor
from sklearn.utils.extmath import randomized_svd

from faceattr.datasets.splits import random_folds
from faceattr.families.backbone.family import BackboneConfig
from faceattr.system.blas import one_blas_thread
from faceattr.training.calibration import fixed_dense

MLP_INPUTS = 128
MLP_FOLDS = 4
MLP_STEPS = 40
MLP_INPUT_GAIN = 3  # Principal components are multiplied by this, and `regularisation` by
MLP_PENALTY_GAIN = 30  # this, to give scikit-learn's `alpha`.
KERNEL_JITTER = 1e-4  # Added to the diagonal, so that copies of a face leave it invertible.


@dataclass(frozen=True)
class Examples:
    """Standardised features and targets. Rows of one group are held out together."""

    features: np.ndarray
    targets: np.ndarray
    groups: np.ndarray
    weights: np.ndarray
    faces: int  # Rows beyond these are degraded copies.
    directions: Sequence[np.ndarray] = ()  # For each wanted trait, from features to more inputs.

    def by_rated_rows(self) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Columns that are rated on the same rows share one fit."""
        known = ~np.isnan(self.targets)
        columns_by_rows: dict[bytes, list[int]] = {}
        for column, is_rated in enumerate(known.T):
            columns_by_rows.setdefault(is_rated.tobytes(), []).append(column)
        for columns in columns_by_rows.values():
            yield np.flatnonzero(known[:, columns[0]]), np.array(columns)

    def by_fit(self) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """Rows, columns and their directions. A column with directions is fitted alone."""
        for rows, columns in self.by_rated_rows():
            if self.directions:
                yield from ((rows, np.array([one]), self.directions[one]) for one in columns)
            else:
                yield rows, columns, np.empty((self.features.shape[1], 0))


class Head(Protocol):
    held_out: np.ndarray

    def apply(self, features: KerasTensor) -> KerasTensor: ...


def fit_head(config: BackboneConfig, examples: Examples, seed: int) -> Head:
    with one_blas_thread():
        if config.head == "mlp":
            return MlpHead(config, examples, seed)
        return KernelHead(config, examples, seed)


class KernelHead:
    """Ridge regression on a linear or Gaussian kernel. Faces are compared with up to `landmarks`
    others (Nyström's method), so time and memory grow in step with the number of faces."""

    def __init__(self, config: BackboneConfig, examples: Examples, seed: int) -> None:
        self._gamma = config.gamma if config.head == "kernel" else None
        chosen = np.random.default_rng(seed).permutation(examples.faces)[: config.landmarks]
        self._landmarks = examples.features[chosen]
        kernel = self._kernel(examples.features)
        among = kernel[chosen] + KERNEL_JITTER * np.eye(len(chosen))
        root = linalg.cholesky(among, lower=True, check_finite=False)
        basis = _solve_rows(root, kernel)

        self.held_out = np.full(examples.targets.shape, np.nan)
        solution = np.zeros((len(chosen), examples.targets.shape[1]))
        self._slopes = np.zeros((examples.features.shape[1], examples.targets.shape[1]))
        for rows, columns, directions in examples.by_fit():
            scale = np.sqrt(examples.weights[rows, None])
            inputs = np.hstack([basis[rows], examples.features[rows] @ directions])
            targets = examples.targets[np.ix_(rows, columns)]
            weights, residuals = ridge_leaving_groups_out(
                inputs * scale, targets * scale, examples.groups[rows], config.regularisation
            )
            solution[:, columns] = weights[: len(chosen)]
            self._slopes[:, columns] = directions @ weights[len(chosen) :]
            self.held_out[np.ix_(rows, columns)] = targets - residuals / scale
        self._coefficients = linalg.solve_triangular(root.T, solution)

    def apply(self, features: KerasTensor) -> KerasTensor:
        constant = self._coefficients.sum(axis=0)
        if self._gamma is None:
            slopes = self._landmarks.T @ self._coefficients + self._slopes
            return fixed_dense(features, slopes, constant)
        # Minus the squared distance to each landmark, as 2·x·l − |l|² − |x|².
        lengths = (self._landmarks**2).sum(axis=1)
        closeness = fixed_dense(features, 2 * self._landmarks.T, -lengths)
        closeness -= ops.sum(features * features, axis=1, keepdims=True)
        kernel = ops.exp(self._gamma * closeness)
        scores = fixed_dense(kernel, self._coefficients / (2 * self._gamma), constant)
        return scores + fixed_dense(features, self._slopes) if self._slopes.any() else scores

    def _kernel(self, features: np.ndarray) -> np.ndarray:
        """The 1 stands for an intercept. Dividing by 2γ gives both kernels one scale."""
        products = (features @ self._landmarks.T).astype(float)
        if self._gamma is None:
            return products + 1
        lengths = (features**2).sum(axis=1)[:, None] + (self._landmarks**2).sum(axis=1)
        return np.exp(self._gamma * (2 * products - lengths)) / (2 * self._gamma) + 1


def ridge_leaving_groups_out(
    inputs: np.ndarray, targets: np.ndarray, groups: np.ndarray, penalty: float
) -> tuple[np.ndarray, np.ndarray]:
    """The solution, and the residuals that refitting without each group would leave on it."""
    gram = inputs.T @ inputs + penalty * np.eye(inputs.shape[1])
    root = linalg.cholesky(gram, lower=True, check_finite=False)
    whitened = _solve_rows(root, inputs)
    projected = whitened.T @ targets
    residuals = targets - whitened @ projected
    order = np.argsort(groups, kind="stable")
    _, starts, sizes = np.unique(groups[order], return_index=True, return_counts=True)
    for size in np.unique(sizes):
        rows = order[starts[sizes == size, None] + np.arange(size)]
        leverage = whitened[rows] @ whitened[rows].transpose(0, 2, 1)
        residuals[rows] = np.linalg.solve(np.eye(size) - leverage, residuals[rows])
    return linalg.solve_triangular(root.T, projected), residuals


class MlpHead:
    """One hidden layer on the features' principal components. Each fold of its cross-validation
    leaves a network, and the head is their average."""

    def __init__(self, config: BackboneConfig, examples: Examples, seed: int) -> None:
        count = min(MLP_INPUTS, *examples.features.shape)
        _, _, axes = randomized_svd(examples.features, count, n_iter=1, random_state=seed)
        self._axes = MLP_INPUT_GAIN * np.hstack([axes.T, *examples.directions])
        inputs = examples.features @ self._axes
        self.held_out = np.full(examples.targets.shape, np.nan)
        self._networks: list[tuple[MLPRegressor, np.ndarray, int]] = []
        for rows, columns in examples.by_rated_rows():
            folds = random_folds(examples.groups[rows], MLP_FOLDS, seed)
            for fold in np.unique(folds):
                learn, check = rows[folds != fold], rows[folds == fold]
                targets = examples.targets[np.ix_(learn, columns)]
                network = _fit_mlp(config, inputs[learn], targets, examples.weights[learn], seed)
                predicted = network.predict(inputs[check]).reshape(len(check), -1)
                self.held_out[np.ix_(check, columns)] = predicted
                self._networks.append((network, columns, len(np.unique(folds))))

    def apply(self, features: KerasTensor) -> KerasTensor:
        inputs = fixed_dense(features, self._axes)
        parts = []
        for network, columns, folds in self._networks:
            first, second = network.coefs_
            first_bias, second_bias = network.intercepts_
            # It sends the network's outputs to their columns, with one fold's share of the mean.
            place = np.eye(len(self.held_out.T))[columns] / folds
            hidden = ops.relu(fixed_dense(inputs, first, first_bias))
            parts.append(fixed_dense(hidden, second @ place, second_bias @ place))
        return sum(parts[1:], parts[0])


def _fit_mlp(
    config: BackboneConfig, inputs: np.ndarray, targets: np.ndarray, weights: np.ndarray, seed: int
) -> MLPRegressor:
    network = MLPRegressor(
        hidden_layer_sizes=config.hidden_units,
        solver="lbfgs",
        alpha=MLP_PENALTY_GAIN * config.regularisation,
        max_iter=MLP_STEPS,
        random_state=seed,
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return network.fit(inputs, targets.squeeze(), weights.astype(np.float32))


def _solve_rows(root: np.ndarray, rows: np.ndarray) -> np.ndarray:
    return linalg.solve_triangular(root, rows.T, lower=True, check_finite=False).T
