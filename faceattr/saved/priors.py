"""What the ready-made model knows, in a form that a user's model can build on.

A prior is a linear reading of one view's features, with an output for each trait. Each was learnt
from some of the ready-made model's sets, so that a study of one of them can use the others.
`tools/build_priors.py` writes them.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from faceattr.config import View
from faceattr.datasets.dataset import Origin
from faceattr.saved.description import read_about
from faceattr.saved.locating import SHIPPED

READY_MADE = "impressions"
VIEW = View(backbone="siglip2-b", layers=4, pooled=0.15)
PRIOR_SETS = (("omi", "amfd", "london"), ("omi", "amfd"), ("omi", "london"))  # The best first.


@dataclass(frozen=True)
class Prior:
    sets: tuple[str, ...]
    traits: list[str]
    kernel: np.ndarray  # A row for each feature, and a column for each trait.
    bias: np.ndarray
    sd: np.ndarray  # Of each output, over OMI's faces.
    words: list[str]  # Traits that it has no ratings of,
    word_kernel: np.ndarray  # and the same for SigLIP's text embeddings of their names.

    @classmethod
    @cache
    def load(cls, sets: tuple[str, ...]) -> Prior:
        with np.load(prior_file(sets)) as arrays:
            stored = dict(arrays)
        names = {name: stored[name].tolist() for name in ("traits", "words")}
        return cls(sets, **stored | names)

    @property
    def origins(self) -> tuple[Origin, ...]:
        return tuple(origin for origin in ready_made_origins() if origin.name in self.sets)


def prior_file(sets: tuple[str, ...]) -> Path:
    return SHIPPED / "priors" / f"{'-'.join(sets)}.npz"


def ready_made_origins() -> tuple[Origin, ...]:
    about = read_about(SHIPPED / READY_MADE)
    return about.origin, *about.other_origins


def sets_without(unwanted: Collection[str]) -> tuple[str, ...]:
    """Those of the best prior that learnt from none of these. Empty if there is no such prior."""
    return next((sets for sets in PRIOR_SETS if set(sets).isdisjoint(unwanted)), ())


def gives_prior_features(view: View) -> bool:
    """A view's weights and its mirror image leave the meaning of its features as it is."""
    same = {"backbone", "size", "zoom", "layers", "skip"}
    return view.pooled > 0 and view.model_dump(include=same) == VIEW.model_dump(include=same)
