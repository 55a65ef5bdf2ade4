"""Give no attractiveness to a face that a prior perceives as a child's."""

from dataclasses import dataclass

import numpy as np
from keras import KerasTensor, ops

from faceattr.families.adults import is_adults_only
from faceattr.families.backbone.prior import padded
from faceattr.saved.description import ADULT_AGE, About
from faceattr.saved.priors import Prior
from faceattr.training.calibration import fixed_dense


@dataclass(frozen=True)
class AgeCheck:
    prior: Prior
    traits: tuple[str, ...]  # The model's.

    def apply(self, scores: KerasTensor, features: KerasTensor) -> KerasTensor:
        if not any(map(is_adults_only, self.traits)):
            return scores
        column = [self.prior.traits.index("age")]
        kernel = padded(self.prior.kernel, features.shape[1])
        age = fixed_dense(features, kernel[:, column], self.prior.bias[column])
        marks = np.array([np.nan if is_adults_only(name) else 0 for name in self.traits])
        withheld = scores + fixed_dense(age, np.zeros((1, len(marks))), marks)
        return ops.where(age >= ADULT_AGE, scores, withheld)

    def noted_in(self, about: About) -> About:
        traits = tuple(
            trait.model_copy(update={"adults_only": is_adults_only(trait.name)})
            for trait in about.traits
        )
        return about.model_copy(update={"traits": traits})
