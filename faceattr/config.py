"""Frozen, validated settings. A configuration holds everything that training needs."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Share = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=1)]
Side = Annotated[int, Field(ge=16, le=1024)]
Zoom = Annotated[float, Field(ge=0.3, le=4)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Augmentation(Settings):
    """How often each change is made to a training crop."""

    flip: Share = 0.5
    blur: Share = 0
    equalise: Share = 0
    occlusion: Share = 0
    brightness: Share = 0
    noise: Share = 0
    colour: Share = 0  # Contrast, saturation and hue.
    grey: Share = 0
    compress: Share = 0
    amount: float = Field(1, ge=0)  # Multiplies all of the above but `flip`.
    jitter: float = Field(0, ge=0, le=0.3)  # Largest shift and resize, as a share of the side.
    mixup: Share = 0  # Blend two faces, and their ratings alike.


class Sampling(Settings):
    """The first paper's function that draws rare scores more often. Factor 0 draws evenly."""

    factor: float = Field(0, ge=0)
    intercept: float = Field(1, ge=0)


class Descent(Settings):
    """Settings of gradient descent."""

    optimizer: Literal["adamw", "adam", "rmsprop"] = "adamw"
    learning_rate: float = Field(gt=0)
    weight_decay: float = Field(0.05, ge=0)  # For adamw.
    schedule: Literal["cosine", "constant"] = "cosine"
    batch_size: Count = 32
    epochs: float = Field(gt=0)
    samples_per_epoch: Count | None = None  # By default, the number of training faces.
    patience: Count | None = None  # Stop after this many epochs that gain less than `min_gain`.
    min_gain: float = Field(0, ge=0)
    refit_epochs: float = Field(0, ge=0)  # Then go on, with the validation faces added.
    mixed_precision: bool | None = None  # For MOON networks. By default, where it is faster.
    augmentation: Augmentation = Augmentation()


BackboneName = Literal[
    "siglip-b", "dinov2-s", "densenet121", "densenet161", "densenet169", "resnet50", "mobilenetv3"
]
TRANSFORMERS = ("siglip-b", "dinov2-s")


class View(Settings):
    """One frozen backbone's look at a face."""

    backbone: BackboneName
    size: Side | None = None  # By default, the backbone's own.
    zoom: Zoom = 1.3
    flip: bool = False  # Average with the mirror image's features.
    layers: Count = 4  # How many stages to read, counting back from the last one read.
    skip: int = Field(0, ge=0)  # How many final stages to leave out.
    pooled: Share = 0  # The share of the backbone's own pooled output.
    weight: float = Field(1, gt=0)
    use: bool = True


class Views(Settings):
    views: tuple[View, ...] = ()

    @property
    def used_views(self) -> tuple[View, ...]:
        return tuple(view for view in self.views if view.use)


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

    @model_validator(mode="after")
    def _check_views(self) -> Self:
        if not self.used_views:
            raise ValueError("at least one view must be in use")
        return self


class RegressorConfig(Descent):
    """Settings shared by networks that learn ratings from pixels."""

    zoom: Zoom
    dropout: float = Field(0, ge=0, lt=1)
    sampling: Sampling = Sampling()
    flip_average: bool = False
    auxiliary: float = Field(0, ge=0)  # Weight of the table's other traits, taken together.
    teacher: BackboneConfig | None = None  # Fitted to the training split.
    teacher_weight: float = Field(1, ge=0)


class MoonBlocks(Settings):
    colour: bool = True
    filters: tuple[Count, ...] = Field(min_length=1)
    convolutions: tuple[Count, ...]
    stride: Literal[1, 2] = 1  # Of the first convolution.
    batch_norm: bool = False

    def check_fits(self, side: int) -> None:
        blocks = len(self.filters)
        if len(self.convolutions) != blocks:
            raise ValueError(f"`convolutions` needs a count for each of the {blocks} `filters`")
        if side < self.stride * 2**blocks:
            raise ValueError(f"{blocks} blocks need {self.stride * 2**blocks} pixels a side")


class MoonConfig(RegressorConfig, MoonBlocks):
    model: Literal["moon"]
    height: Side
    width: Side
    dense_layers: int = Field(ge=0)  # Hidden ones.
    dense_units: Count = 128
    dense_activation: Literal["relu", "prelu"] = "relu"
    feature_dropout: float = Field(0, ge=0, lt=1)  # Before the first dense layer.

    @model_validator(mode="after")
    def _check_blocks(self) -> Self:
        self.check_fits(min(self.height, self.width))
        return self


class FineTuneConfig(RegressorConfig):
    model: Literal["finetune"]
    backbone: BackboneName
    size: Side | None = None
    skip: int = Field(0, ge=0)  # How many final stages to leave out.
    trainable: Count = 1  # How many of the top stages learn.
    dense_units: Count = 128


class SiameseConfig(Descent, Views):
    model: Literal["siamese"]
    tower: Literal["frozen", "moon"] | BackboneName  # A frozen tower reads `views`.
    pretrained: bool = True
    moon: MoonBlocks = MoonBlocks(
        filters=(16, 32, 64, 96), convolutions=(1, 1, 1, 1), batch_norm=True
    )
    size: Side = 224
    zoom: Zoom = 0.85  # For prediction. Training cuts random parts of twice the box.
    smallest_crop: float = Field(0.08, gt=0, le=1)  # Of that doubled box's area.
    head: Literal["paths", "distance"] = "paths"
    c: Literal[0, 1, 2] = 1  # Blocks after the concatenation that each task has its own copy of.
    individual: bool = False  # A whole network for each task.
    differences: bool = False  # Paths also get |a − b| and a · b.
    dimensions: Count = 8  # Of each task's learnt distance.
    neck_layers: int = Field(0, ge=0)  # Hidden layers on a tower's vector.
    head_layers: int = Field(1, ge=0)
    head_filters: Count = 128
    dropout: float = Field(0.2, ge=0, lt=1)
    feature_dropout: float = Field(0, ge=0, lt=1)
    auxiliary: float = Field(0, ge=0)  # Weight of each person's own answers.
    tails: float = Field(0, ge=0)
    self_share: Share = 0  # Of the refit's pairs, in which a person meets themself.

    @model_validator(mode="after")
    def _check_tower(self) -> Self:
        if (self.tower == "frozen") != bool(self.used_views):
            raise ValueError("a frozen tower needs a view in use, and other towers take none")
        if self.tower == "moon":
            self.moon.check_fits(self.size)
        return self


Config = MoonConfig | BackboneConfig | FineTuneConfig | SiameseConfig
FAMILIES: dict[str, type[Config]] = {
    "moon": MoonConfig,
    "backbone": BackboneConfig,
    "finetune": FineTuneConfig,
    "siamese": SiameseConfig,
}
SEARCHED_AS = {name: name for name in FAMILIES} | {"finetune": "backbone"}  # By --model.


def score_name(family: str) -> str:
    """What a search of this family maximises."""
    return "PCC" if family == "siamese" else "R²"
