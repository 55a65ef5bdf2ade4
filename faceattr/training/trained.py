"""A trained model, and its folder on disk."""

import math
import zipfile
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import keras
import numpy as np
import pandas as pd

from faceattr.config import Config
from faceattr.datasets.dataset import Dataset
from faceattr.errors import UserError
from faceattr.faces.cache import load_crops
from faceattr.models import extractor  # noqa: F401  (These two register our layers with Keras.)
from faceattr.models.backbones import transformers  # noqa: F401
from faceattr.saved.columns import FaceOutputs
from faceattr.saved.description import About
from faceattr.saved.model_card import model_card
from faceattr.system.storage import atomic
from faceattr.training.batching import batched
from faceattr.training.descent import History


@dataclass(frozen=True)
class Trained:
    """`network` takes crops, and gives `scores`, `embedding` and `novelty`. One for pairs takes two
    crops and gives their scores, through its layers `embed` and `match`."""

    network: keras.Model
    about: About
    held_out: pd.DataFrame | None = None  # Scores by image, from before it learnt from each.
    is_frozen_below_head: bool = False  # Then only its layer `head` is stored.

    def save(self, folder: Path) -> None:
        if self.is_frozen_below_head:
            write_model(folder, self.network.get_layer("head"), self.about, "head.keras")
        else:
            write_model(folder, self.network, self.about, "model.keras")


class Fitted[Outputs](ABC):
    """A configuration that has learnt from the training split, and been scored."""

    config: Config  # As it ran, so that training it again gives the same model.
    history: History
    gigaflops: float  # To score one face.

    @property
    def validation_score(self) -> float:
        """On the validation split alone, to compare families by."""
        return self.history.score

    @abstractmethod
    def finish(self, seconds: float = math.inf) -> tuple[Trained, Config]:
        """Learn from validation faces too, and calibrate."""

    def save_as_it_is(self, folder: Path) -> None:
        """Calibrated, but with no refit."""
        trained, _ = self.finish(seconds=0)
        trained.save(folder)

    @abstractmethod
    def finish_and_score(self, faces: Dataset, seconds: float) -> tuple[About, Outputs]:
        """The finished model's outputs for other faces, by the quickest way."""


class FittedToFaces(Fitted[FaceOutputs]):
    def finish_and_score(self, faces: Dataset, seconds: float) -> tuple[About, FaceOutputs]:
        trained, _ = self.finish(seconds)
        score = batched(trained.network, keep=("scores", "novelty"))
        return trained.about, FaceOutputs(**score(load_crops(faces, trained.about.crop)))

    def scores_of(self, faces: Dataset) -> np.ndarray:
        """The finished model's scores alone."""
        _, outputs = self.finish_and_score(faces, math.inf)
        return outputs.scores


def write_model(folder: Path, network: keras.Model, about: About, name: str) -> None:
    with atomic(folder) as staged:
        staged.mkdir()
        network.save(staged / name)
        (staged / "model.json").write_text(about.model_dump_json(indent=2), "utf-8")
        (staged / "README.md").write_text(model_card(about), "utf-8")


def load_keras(path: Path) -> Any:
    """Safe mode refuses models that carry code."""
    try:
        return keras.saving.load_model(path, compile=False, safe_mode=True)
    except (OSError, ValueError, TypeError, KeyError, zipfile.BadZipFile) as error:
        reason = str(error).split(". ")[0][:200]
        raise UserError(
            f"{path} cannot be loaded ({reason}). Restore it or train again."
        ) from error
