"""Every family, by name. Other code asks a family, and never which one it has."""

import reprlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

from faceattr.config import Config
from faceattr.config_files import find_config, read_yaml, validate
from faceattr.datasets.dataset import Dataset
from faceattr.errors import UserError, listing
from faceattr.families.adults import check_may_learn
from faceattr.families.backbone.family import BackboneFamily
from faceattr.families.family import Family
from faceattr.families.finetune.family import FineTuneFamily
from faceattr.families.moon.family import MoonFamily
from faceattr.families.siamese.family import SiameseFamily
from faceattr.task_kinds import PAIRS, TRAITS, TaskKind

if TYPE_CHECKING:
    from faceattr.training.descent import Limits
    from faceattr.training.trained import Fitted

MOON, BACKBONE, SIAMESE = MoonFamily(), BackboneFamily(), SiameseFamily()
FAMILIES: dict[str, Family[Any]] = {
    family.name: family for family in (MOON, BACKBONE, FineTuneFamily(), SIAMESE)
}
# What `--model auto` searches, in order. The demo needs no download.
USUAL: dict[TaskKind, list[Family[Any]]] = {TRAITS: [BACKBONE, MOON], PAIRS: [SIAMESE]}
USUAL_FOR_DEMO: dict[TaskKind, list[Family[Any]]] = {TRAITS: [MOON], PAIRS: [SIAMESE]}


def register(family: Family[Any]) -> None:
    FAMILIES[family.name] = family


def family_named(name: object, source: object = "The configuration") -> Family[Any]:
    if not isinstance(name, str) or name not in FAMILIES:
        raise UserError(
            f"{source}: `model` must be one of {listing(FAMILIES)} (got {reprlib.repr(name)})."
        )
    return FAMILIES[name]


def check_model_option(model: str) -> None:
    choices = ["auto", *dict.fromkeys(family.chosen_by for family in FAMILIES.values())]
    if model not in choices:
        raise UserError(f"--model must be one of {listing(choices)}; not {model!r}.")


def usual_spaces(model: str, task: TaskKind, for_demo: bool) -> list[str]:
    """`task` matters where `model` is auto."""
    if model != "auto":
        return [family_named(model).usual_space(for_demo)]
    families = USUAL_FOR_DEMO[task] if for_demo else USUAL[task]
    return [family.usual_space(for_demo) for family in families]


def parse_config(values: Any, source: object) -> Config:
    name = values.get("model") if isinstance(values, dict) else None
    return validate(family_named(name, source).config_type, values, source)


def load_config(name: str | Path) -> Config:
    path = find_config(name)
    return parse_config(read_yaml(path), path)


def fit(config: Config, data: Dataset, seed: int, limits: Limits | None = None) -> Fitted[Any]:
    """Train a configuration of any family. `data` is a data set's `for_training()`."""
    from faceattr.training.descent import UNLIMITED

    check_may_learn(config, data)
    return family_named(config.model).fit(config, data, seed, limits or UNLIMITED)
