"""Which traits are for adults only, and which models may learn them."""

from faceattr.config import Config
from faceattr.datasets.dataset import Dataset
from faceattr.datasets.omi import ADULTS_ONLY, is_omi
from faceattr.errors import UserError
from faceattr.ratings.traits import matching_traits
from faceattr.task_kinds import TRAITS


def is_adults_only(trait: str) -> bool:
    return any(matching_traits(name, [trait]) for name in (ADULTS_ONLY, "beauty"))


def needs_an_age_check(data: Dataset) -> bool:
    """We supply OMI's ratings, so no model of them may score a child's attractiveness."""
    return data.task is TRAITS and is_omi(data.origin) and ADULTS_ONLY in data.traits


def may_learn(config: Config, data: Dataset) -> bool:
    return config.can_tell_age or not needs_an_age_check(data)


def check_may_learn(config: Config, data: Dataset) -> None:
    if not may_learn(config, data):
        raise UserError(
            f"OMI's {ADULTS_ONLY} is only for a model that can tell a child's face, and give it no "
            "score. Use the default `backbone` space, with time for its SigLIP 2 view."
        )
