"""Build on a prior: its outputs are further inputs to the head, which the ratings weigh."""

from dataclasses import dataclass

import numpy as np

from faceattr.ratings.traits import matching_traits
from faceattr.saved.priors import Prior

# Beside the features, whose variances add up to 1. `tools/small_study.py` measures their effect.
OWN_VARIANCE = 4.0  # Of the output for the trait itself. Related traits add nothing to that.
RELATED_VARIANCE = 1.0  # For a trait that the prior lacks: of all its outputs together,
NAME_VARIANCE = 0.3  # and of SigLIP's reading of the trait's name.
TINY = 1e-12


@dataclass(frozen=True)
class Footing:
    """A prior, as it reads one model's features, of which its own are the first."""

    prior: Prior
    traits: tuple[str, ...]  # The model's.

    def directions(self, embeddings: np.ndarray, sd: np.ndarray, weight: float) -> list[np.ndarray]:
        """For each trait, from embeddings to its further inputs. An embedding is the features,
        centred and divided by `sd`."""

        def scaled(kernel: np.ndarray, variance: float) -> np.ndarray:
            directions = padded(kernel, len(sd)) * sd[:, None]
            present = (embeddings @ directions).var(axis=0).sum() + TINY
            return directions * np.sqrt(weight * variance / present)

        prior, by_trait = self.prior, []
        for trait in self.traits:
            if own := _places(prior.traits, trait):
                by_trait.append(scaled(prior.kernel[:, own], OWN_VARIANCE))
            else:
                related = scaled(prior.kernel / prior.sd, RELATED_VARIANCE)
                named = scaled(prior.word_kernel[:, _places(prior.words, trait)], NAME_VARIANCE)
                by_trait.append(np.hstack([related, named]))
        return by_trait


def _places(names: list[str], trait: str) -> list[int]:
    """Where the trait is among these, in any of its spellings."""
    return [place for place, name in enumerate(names) if matching_traits(name, [trait])]


def padded(kernel: np.ndarray, features: int) -> np.ndarray:
    return np.pad(kernel, [(0, features - len(kernel)), (0, 0)])
