"""A small head on frozen, pretrained features."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import Field, model_validator

from faceattr.config import Count, Views
from faceattr.datasets.dataset import Dataset
from faceattr.families.family import CLOSED_FORM, Family
from faceattr.inference.converted import EXTRACTOR, GRAPH
from faceattr.saved.priors import gives_prior_features

if TYPE_CHECKING:
    import keras

    from faceattr.training.descent import Limits
    from faceattr.training.trained import Fitted


class BackboneConfig(Views):
    model: Literal["backbone"]
    head: Literal["ridge", "kernel", "mlp"] = "kernel"
    regularisation: float = Field(0.3, gt=0)
    gamma: float = Field(0.3, gt=0)  # The kernel's sharpness.
    hidden_units: Count = 64  # For the MLP.
    auxiliary: bool = False  # The MLP also learns the table's other traits.
    weighted: bool = False  # Faces with more ratings count for more.
    degraded_copies: int = Field(0, ge=0, le=8)  # Also learn from worse photos of each face.
    landmarks: Count = 2048  # The most faces that a kernel compares with.
    prior_weight: float = Field(0, ge=0)  # Of the ready-made model's knowledge.

    @property
    def builds_on_prior(self) -> bool:
        return self.prior_weight > 0 and gives_prior_features(self.used_views[0])

    @property
    def can_tell_age(self) -> bool:
        return gives_prior_features(self.used_views[0])

    @property
    def copies_of_each_face(self) -> int:
        return 1 + self.degraded_copies

    @model_validator(mode="after")
    def _check_views(self) -> Self:
        if not self.used_views:
            raise ValueError("at least one view must be in use")
        return self


class BackboneFamily(Family[BackboneConfig]):
    name = "backbone"
    config_type = BackboneConfig
    habits = CLOSED_FORM
    small_study_space = "backbone-small"

    def fit(self, config: BackboneConfig, data: Dataset, seed: int, limits: Limits) -> Fitted[Any]:
        from faceattr.families.backbone.fitting import FittedProbe
        from faceattr.training.targets import Targets

        return FittedProbe(config, Targets.of(data), seed)

    def latency(self, config: BackboneConfig) -> float:
        from faceattr.training.cost import views_latency

        return views_latency(config.used_views)

    def describe(self, config: BackboneConfig) -> str:
        return f"a {config.head} head on frozen features from {config.backbone_names}"

    def load(self, config: BackboneConfig, folder: Path) -> keras.Model:
        """Its head is stored alone, unless version 0.1.0 saved it."""
        from faceattr.families.backbone.fitting import attach_head
        from faceattr.models.extractor import build_extractor
        from faceattr.training.trained import load_keras

        if not (folder / "head.keras").exists():
            return super().load(config, folder)
        return attach_head(load_keras(folder / "head.keras"), build_extractor(config.used_views))

    def graphs(self, config: BackboneConfig, network: keras.Model) -> dict[str, keras.Model]:
        return {EXTRACTOR: network.get_layer("extractor"), GRAPH: network.get_layer("head")}
