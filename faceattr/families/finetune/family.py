"""A pretrained network whose top stages go on learning."""

from typing import TYPE_CHECKING, Literal

from pydantic import Field

from faceattr.config import Count, Side, TrainableName
from faceattr.families.family import SAVING_A_BACKBONE
from faceattr.families.regressor.family import RegressorConfig, RegressorFamily

if TYPE_CHECKING:
    import keras


class FineTuneConfig(RegressorConfig):
    model: Literal["finetune"]
    backbone: TrainableName
    size: Side | None = None
    skip: int = Field(0, ge=0)  # How many final stages to leave out.
    trainable: Count = 1  # How many of the top stages learn.
    dense_units: Count = 128


class FineTuneFamily(RegressorFamily[FineTuneConfig]):
    name = "finetune"
    config_type = FineTuneConfig

    @property
    def chosen_by(self) -> str:
        return "backbone"

    def build(self, config: FineTuneConfig, outputs: int) -> keras.Model:
        from faceattr.families.finetune.network import build_fine_tuner

        return build_fine_tuner(config, outputs)

    def saving_seconds(self, config: FineTuneConfig) -> float:
        return SAVING_A_BACKBONE

    def describe(self, config: FineTuneConfig) -> str:
        return f"a fine-tuned {config.backbone}"
