"""A model that has been converted for OpenVINO, as functions on arrays."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from faceattr.inference.comparer import Comparer
from faceattr.inference.conversions import cached_engine
from faceattr.saved.description import About
from faceattr.system.engine import Engine, core

EXTRACTOR = "extractor.xml"  # Frozen backbones, if it has any. What follows them needs float32.
GRAPH = "model.xml"  # To one face's outputs.
MATCH = "match.xml"  # From two faces' outputs to the pair's scores.

type Scorer = Callable[[np.ndarray], dict[str, np.ndarray]]


@dataclass(frozen=True)
class Converted:
    about: About
    folder: Path
    on_gpu: Callable[[], Scorer] | None = None  # It gives the same outputs.

    def scorer(self) -> Scorer:
        """From one crop to its outputs."""
        if self.on_gpu:
            return self.on_gpu()
        last = self._engine(GRAPH)
        if not (self.folder / EXTRACTOR).exists():
            return last
        extractor = cached_engine(self.folder / EXTRACTOR)
        return lambda crop: last(extractor(crop)["0"])

    def comparer(self) -> Comparer:
        head = self._engine(MATCH)
        return Comparer(lambda block: head(block)["0"], len(self.about.traits))

    def _engine(self, graph: str) -> Engine:
        return Engine(core().read_model(self.folder / graph))
