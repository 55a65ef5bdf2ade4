"""What a family of models tells the rest of the package.

A family's own module loads no TensorFlow, so that a bad table or space is refused at once, and a
converted model scores without it. Its methods import their Keras code when they are called.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from faceattr.config import Config
from faceattr.datasets.dataset import Dataset
from faceattr.errors import UserError
from faceattr.inference.converted import GRAPH
from faceattr.task_kinds import TRAITS, TaskKind

if TYPE_CHECKING:
    import keras

    from faceattr.training.descent import Course, Limits
    from faceattr.training.trained import Fitted

SAVING_A_NETWORK, SAVING_A_BACKBONE = 30, 55  # Seconds.


@dataclass(frozen=True)
class SearchHabits:
    """How a family wants to be searched."""

    closed_form: bool  # A trial takes moments. It is not shortened, timed or announced.
    random_first: int  # Trials before a model of the scores takes over.
    doubling_cost: float  # The score that doubling a model's operations has to gain.
    # Two scores near s, on the same n people, differ by chance by this × (1 − s) / √n. It is
    # 2·√(1 − ρ²), for errors that correlate at ρ: .8 between networks, and .98 between heads.
    noise: float
    feature_share: float  # Of the time, that computing frozen features may take.


NETWORK = SearchHabits(
    closed_form=False, random_first=4, doubling_cost=0.004, noise=1.2, feature_share=0.6
)
CLOSED_FORM = SearchHabits(
    closed_form=True,
    random_first=10,
    doubling_cost=0.001,  # A cross-validated score is far steadier than a network's.
    noise=0.4,
    feature_share=1.0,
)


@dataclass(frozen=True)
class Additions:
    """To a search space, written as in its file."""

    fixed: dict[str, Any] = field(default_factory=dict)
    search: dict[str, dict[str, Any]] = field(default_factory=dict)


class Family[OwnConfig: Config](ABC):
    name: str  # As a configuration's `model` gives it.
    config_type: type[OwnConfig]
    habits: SearchHabits
    task: TaskKind = TRAITS
    closed_form_choices: dict[str, Any] = {}  # By setting, one that leaves no network to train.
    small_study_space: str | None = None  # In place of its usual one.

    @property
    def chosen_by(self) -> str:
        """The value of `--model` that covers it."""
        return self.name

    def saving_seconds(self, config: OwnConfig) -> float:
        """To save, export and report, at the pace of `system.pace`."""
        return SAVING_A_BACKBONE if config.used_views else SAVING_A_NETWORK

    def usual_space(self, for_demo: bool) -> str:
        """A name in `search_spaces/`, or a path."""
        return self.name

    def ruled_out_by(self, data: Dataset) -> dict[str, Any]:
        """By setting, a choice that cannot learn from this data."""
        return {}

    def taught_by(self, teacher: Config) -> Additions:
        """What it gains from being searched after another family."""
        return Additions()

    @abstractmethod
    def fit(self, config: OwnConfig, data: Dataset, seed: int, limits: Limits) -> Fitted[Any]:
        """`data` is a data set's `for_training()`."""

    def course(self, config: OwnConfig, data: Dataset, seed: int) -> Course:
        """Its untrained network with its data, for someone else's training loop."""
        raise UserError(f"A {self.name} model has no network to train. Use faceattr.tune.")

    @abstractmethod
    def latency(self, config: OwnConfig) -> float:
        """Milliseconds for one face in TensorFlow, before it is trained."""

    @abstractmethod
    def describe(self, config: OwnConfig) -> str:
        """It completes "The model was …"."""

    def load(self, config: OwnConfig, folder: Path) -> keras.Model:
        from faceattr.training.trained import load_keras

        return load_keras(folder / "model.keras")

    def face_network(self, network: keras.Model) -> keras.Model:
        """The part that runs once for each face."""
        return network

    def graphs(self, config: OwnConfig, network: keras.Model) -> dict[str, keras.Model]:
        """The parts to convert for scoring, under the names in `inference.converted`."""
        return {GRAPH: network}
