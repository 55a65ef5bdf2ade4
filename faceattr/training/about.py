"""What travels with a model's weights: `model.json`."""

import json
from pathlib import Path
from typing import Any

from faceattr.config import Settings
from faceattr.config_files import validate
from faceattr.datasets.dataset import Origin
from faceattr.datasets.pairs import PairScale
from faceattr.errors import UserError
from faceattr.faces.geometry import Crop

FORMAT = 1
COVERAGE = 0.9


class Trait(Settings):
    """One output of a model, with its training ratings' mean and deviation."""

    name: str
    mean: float
    sd: float
    low: float  # Scores stay within the range of the training ratings.
    high: float
    margin: float  # Half the width of a prediction interval.
    classes: tuple[str, ...] = ()  # For a two-valued trait, the score is P(second class).

    @property
    def column(self) -> str:
        return f"perceived_{self.name}"


class About(Settings):
    format: int = FORMAT
    config: dict[str, Any]
    crop: Crop
    origin: Origin
    traits: tuple[Trait, ...]
    faces: int
    validation_score: float
    pair_scale: PairScale | None = None  # For Siamese models, whose traits are criteria.

    @property
    def family(self) -> str:
        return self.config["model"]

    @property
    def trait_names(self) -> tuple[str, ...]:
        return tuple(trait.name for trait in self.traits)

    @property
    def classes(self) -> dict[str, tuple[str, ...]]:
        return {trait.name: trait.classes for trait in self.traits if trait.classes}


def read_versioned(path: Path) -> dict[str, Any]:
    """A stored JSON file, if this release knows its format."""
    try:
        values = json.loads(path.read_bytes())
    except ValueError as error:
        raise UserError(f"{path} is damaged ({error}). Restore it or train again.") from error
    if not isinstance(values, dict) or values.get("format") != FORMAT:
        raise UserError(f"{path} is not in format {FORMAT}, which this faceattr reads. Upgrade it.")
    return values


def read_about(folder: Path) -> About:
    return validate(About, read_versioned(folder / "model.json"), folder / "model.json")
