"""Frozen, validated settings. These are the parts that several families share."""

import math
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from faceattr.backbones import BACKBONES, FACE_MESH
from faceattr.errors import listing

Share = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=1)]
Side = Annotated[int, Field(ge=16, le=1024)]
Zoom = Annotated[float, Field(ge=0.3, le=4)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


def _check_backbone(name: str) -> str:
    if name not in BACKBONES:
        raise ValueError(f"a backbone is one of {listing(BACKBONES, len(BACKBONES))}")
    return name


def check_trainable(name: str) -> str:
    if name == FACE_MESH:
        raise ValueError(f"{name} cannot be trained. List it under `views`, where it stays frozen")
    return name


BackboneName = Annotated[str, AfterValidator(_check_backbone)]
TrainableName = Annotated[BackboneName, AfterValidator(check_trainable)]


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

    @model_validator(mode="after")
    def _check_face_mesh(self) -> Self:
        if self.backbone != FACE_MESH:
            return self
        size = BACKBONES[FACE_MESH].size
        if self.size not in (None, size):
            raise ValueError(f"{FACE_MESH} takes only {size} pixels, so leave out `size`")
        for name in ("layers", "skip", "pooled"):
            if getattr(self, name) != View.model_fields[name].default:
                raise ValueError(f"{FACE_MESH} gives only the face's shape, so leave out `{name}`")
        return self

    @property
    def passes(self) -> int:
        """How often the backbone runs for one face."""
        return 2 if self.flip else 1


class Config(Settings):
    """Everything that training needs. Each family has its own kind."""

    model: str = ""  # The family's name.

    @property
    def used_views(self) -> tuple[View, ...]:
        return ()

    @property
    def copies_of_each_face(self) -> int:
        """That frozen backbones are run on."""
        return 1

    @property
    def builds_on_prior(self) -> bool:
        """If its data may have one."""
        return False

    @property
    def can_tell_age(self) -> bool:
        """Well enough to leave a child's face without a score."""
        return False

    @property
    def refit_share(self) -> float:
        """How long learning from the validation faces too takes, beside the first training."""
        return 0

    @property
    def full_epochs(self) -> float:
        return 1

    def steps(self, faces: int) -> float:
        """Of gradient descent, at full length."""
        return 0

    def lasting(self, share: float, epochs: float | None = None) -> Self:
        """With a share of its epochs, or else exactly these."""
        return self

    def after(self, earlier_epochs: tuple[float, ...]) -> Self:
        """As the last of several trainings, each of which goes on from the one before."""
        return self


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


class Descent(Config):
    """Settings of gradient descent."""

    optimizer: Literal["adamw", "adam", "rmsprop", "muon"] = "adamw"
    learning_rate: float = Field(gt=0)
    weight_decay: float = Field(0.05, ge=0)  # For adamw and muon.
    schedule: Literal["cosine", "constant"] = "cosine"
    batch_size: Count = 32
    epochs: float = Field(gt=0)
    # Trainings that come before `epochs`, each with a whole schedule. A promoted trial has them.
    earlier_epochs: tuple[Annotated[float, Field(gt=0)], ...] = ()
    samples_per_epoch: Count | None = None  # By default, the number of training faces.
    patience: Count | None = None  # Stop after this many epochs that gain less than `min_gain`.
    min_gain: float = Field(0, ge=0)
    refit_epochs: float = Field(0, ge=0)  # Then go on, with the validation faces added.
    mixed_precision: bool | None = None  # For MOON networks. By default, where it is faster.
    augmentation: Augmentation = Augmentation()

    @property
    def refit_share(self) -> float:
        return self.refit_epochs / self.epochs

    @property
    def full_epochs(self) -> float:
        return self.epochs

    def steps_per_epoch(self, faces: int) -> int:
        return math.ceil((self.samples_per_epoch or faces) / self.batch_size)

    def steps(self, faces: int) -> float:
        return self.epochs * self.steps_per_epoch(faces)

    def lasting(self, share: float, epochs: float | None = None) -> Self:
        return self.model_copy(update={"epochs": epochs or self.epochs * share})

    def after(self, earlier_epochs: tuple[float, ...]) -> Self:
        return self.model_copy(update={"earlier_epochs": earlier_epochs})


class Views(Config):
    views: tuple[View, ...] = ()

    @property
    def used_views(self) -> tuple[View, ...]:
        return tuple(view for view in self.views if view.use)

    @property
    def backbone_names(self) -> str:
        return " and ".join(dict.fromkeys(view.backbone for view in self.used_views))
