"""Get each family's space ready for its trials."""

from faceattr.config import Config
from faceattr.datasets.dataset import Dataset
from faceattr.errors import DownloadError
from faceattr.families.adults import check_may_learn, may_learn
from faceattr.search.early_model import EarlyModel
from faceattr.search.journal import Journal
from faceattr.search.space import Parameter, Space
from faceattr.search.view_budget import affordable_space, most_views, quick_config
from faceattr.system.budget import Budget
from faceattr.system.progress import log
from faceattr.training.features import release_backbones, view_features

SHARED_FEATURE_TIME = 0.65  # The most that features may take, when another family follows.


def ready_spaces(journal: Journal, data: Dataset, budget: Budget, early: EarlyModel) -> list[Space]:
    """Fit the first space's views to the budget, and compute their features before any trial's
    clock starts. A second family is taught by the first one's known configuration."""
    state = journal.state
    if not state.spaces:
        state.spaces = _fitted_to(budget, list(state.terms.spaces), data, state.terms.max_latency)
        check_may_learn(state.spaces[0].first_config, data)  # Its views may not have fitted.
        journal.save()
    first, *others = state.spaces
    quick = quick_config(first, data) if budget.timed and first.has_views else None
    if quick and may_learn(quick, data):
        early.stand_in(quick)
    try:
        if views := most_views(first):
            view_features(data, views)
    except DownloadError as error:
        if not others or journal.trials_of(first.model):
            raise
        log.warning("%s Going on with %s alone, which is less accurate.", error, others[0].model)
        state.spaces = others
        return others
    release_backbones()
    return [first, *(_taught_by(first.first_config, space) for space in others)]


def _fitted_to(
    budget: Budget, spaces: list[Space], data: Dataset, max_latency: float | None
) -> list[Space]:
    first, *others = spaces
    if not first.has_views:
        return spaces
    share = first.family.habits.feature_share
    if others:
        share = min(share, SHARED_FEATURE_TIME)
    return [affordable_space(first, data, budget.share(share), max_latency), *others]


def _taught_by(teacher: Config, space: Space) -> Space:
    additions = space.family.taught_by(teacher)
    added = {name: Parameter(**parameter) for name, parameter in additions.search.items()}
    changes = {"fixed": space.fixed | additions.fixed, "search": added | space.search}
    return space.model_copy(update=changes)
