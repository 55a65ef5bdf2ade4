"""Put a model's outputs on the raters' scale, and measure how far to trust them."""

from dataclasses import dataclass

import keras
import numpy as np
import pandas as pd
from keras import KerasTensor, layers, ops
from sklearn.linear_model import LogisticRegression

from faceattr.config import Config
from faceattr.conformal import COVERAGE, conformal_bound
from faceattr.faces.geometry import Crop
from faceattr.saved.description import About, Trait
from faceattr.training.targets import Targets


@dataclass(frozen=True)
class Calibration:
    """Learnt from `held_out`: standardised predictions for faces that the model had not seen,
    with NaN for the other faces."""

    targets: Targets
    held_out: np.ndarray

    def about(
        self, config: Config, crop: Crop, validation_score: float, flags_unusual: bool
    ) -> About:
        data = self.targets.data
        return About(
            config=config.model_dump(mode="json"),
            crop=crop,
            origin=data.origin,
            traits=self.traits(),
            faces=len(data),
            validation_score=validation_score,
            flags_unusual=flags_unusual,
        )

    def traits(self) -> tuple[Trait, ...]:
        data, classes = self.targets.data, self.targets.data.classes()
        rated = data.targets(data.traits, classes)
        return tuple(
            Trait(
                name=name,
                mean=self.targets.mean[i],
                sd=self.targets.sd[i],
                low=np.nanmin(rated[:, i]),
                high=np.nanmax(rated[:, i]),
                margin=self._margin(i),
                classes=classes.get(name, ()),
            )
            for i, name in enumerate(data.traits)
        )

    def rescale(self, standardised: KerasTensor) -> KerasTensor:
        """Ratings within the range seen in training, and probabilities for classes."""
        columns = []
        for i, trait in enumerate(self.traits()):
            column = standardised[:, i : i + 1]
            if trait.classes:
                columns.append(ops.sigmoid(layers.Rescaling(*self._log_odds(i))(column)))
            else:
                rating = layers.Rescaling(trait.sd, trait.mean)(column)
                columns.append(ops.clip(rating, trait.low, trait.high))
        return ops.concatenate(columns, axis=1)

    def held_out_scores(self) -> pd.DataFrame:
        standardised = keras.Input(self.held_out.shape[1:])
        scores = keras.Model(standardised, self.rescale(standardised))(np.nan_to_num(self.held_out))
        data = self.targets.data
        table = pd.DataFrame(np.asarray(scores, float), data.faces["image"], data.traits)
        return table[~np.isnan(self.held_out).all(axis=1)]

    def _margin(self, column: int) -> float | None:
        errors = np.abs(self.held_out[:, column] - self.targets.wanted[:, column])
        people = self.targets.data.faces["group"].to_numpy()
        return conformal_bound(errors * self.targets.sd[column], people, COVERAGE)

    def _log_odds(self, column: int) -> tuple[float, float]:
        known = ~np.isnan(self.held_out[:, column] + self.targets.wanted[:, column])
        is_second = self.targets.wanted[known, column] > 0
        fitted = LogisticRegression(alpha=0.1).fit(self.held_out[known, column, None], is_second)
        return float(fitted.coef_[0, 0]), float(fitted.intercept_[0])


def fixed_dense(x: KerasTensor, kernel: np.ndarray, bias: np.ndarray | None = None) -> KerasTensor:
    if not isinstance(x, KerasTensor):  # For actual numbers, a layer would be most of the work.
        product = ops.matmul(ops.cast(x, "float32"), kernel.astype(np.float32))
        return product if bias is None else product + bias.astype(np.float32)
    layer = layers.Dense(kernel.shape[1], use_bias=bias is not None, kernel_initializer="zeros")
    layer.build(x.shape)
    layer.set_weights([kernel] if bias is None else [kernel, bias])
    return layer(x)


def with_outputs(
    inputs: KerasTensor,
    scores: KerasTensor,
    embedding: KerasTensor,
    unusual: KerasTensor,
    name: str,
) -> keras.Model:
    return keras.Model(
        inputs, {"scores": scores, "embedding": embedding, "novelty": unusual}, name=name
    )
