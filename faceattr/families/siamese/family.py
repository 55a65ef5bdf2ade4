"""The second paper's network, for pairs of people."""

from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from faceattr.backbones import BACKBONES
from faceattr.config import Count, Descent, Share, Side, Views, Zoom, check_trainable
from faceattr.datasets.dataset import Dataset
from faceattr.datasets.pairs import People
from faceattr.errors import UserError
from faceattr.families.family import NETWORK, Family
from faceattr.families.moon.family import MoonBlocks
from faceattr.inference.converted import EXTRACTOR, GRAPH, MATCH
from faceattr.task_kinds import PAIRS

if TYPE_CHECKING:
    import keras

    from faceattr.training.descent import Course, Limits
    from faceattr.training.trained import Fitted


class SiameseConfig(Descent, Views):
    model: Literal["siamese"]
    tower: str  # moon, a backbone's name, or frozen, which reads `views`.
    pretrained: bool = True
    moon: MoonBlocks = MoonBlocks(
        filters=(16, 32, 64, 96), convolutions=(1, 1, 1, 1), batch_norm=True
    )
    size: Side = 224
    zoom: Zoom = 0.85  # For prediction. Training cuts random parts of twice the box.
    smallest_crop: float = Field(0.08, gt=0, le=1)  # Of that doubled box's area.
    head: Literal["paths", "distance", "answers"] = "paths"
    regularisation: float = Field(0.25, gt=0)  # This and the next are for the head `answers`.
    gamma: float = Field(0.2, gt=0)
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

    @model_validator(mode="before")
    @classmethod
    def _excuse_descent_settings(cls, values: Any) -> Any:
        """The head `answers` is solved, not trained, so it need not be given them."""
        if isinstance(values, dict) and values.get("head") == "answers":
            return {"epochs": 1, "learning_rate": 1} | values
        return values

    @field_validator("tower")
    @classmethod
    def _check_tower_exists(cls, tower: str) -> str:
        towers = ["frozen", "moon", *BACKBONES]
        if tower not in towers:
            raise ValueError(f"a tower is one of {', '.join(towers)}")
        return check_trainable(tower)

    @model_validator(mode="after")
    def _check_tower(self) -> Self:
        if (self.tower == "frozen") != bool(self.used_views):
            raise ValueError("a frozen tower needs a view in use, and other towers take none")
        if self.head == "answers" and self.tower != "frozen":
            raise ValueError("the head `answers` needs a frozen tower")
        if self.tower == "moon":
            self.moon.check_fits(self.size)
        return self


class SiameseFamily(Family[SiameseConfig]):
    name = "siamese"
    config_type = SiameseConfig
    habits = NETWORK
    task = PAIRS
    closed_form_choices = {"head": "answers"}

    def usual_space(self, for_demo: bool) -> str:
        return "siamese-demo" if for_demo else "siamese"

    def ruled_out_by(self, data: Dataset) -> dict[str, Any]:
        return {} if People(data).pairing.criteria else self.closed_form_choices

    def fit(self, config: SiameseConfig, data: Dataset, seed: int, limits: Limits) -> Fitted[Any]:
        from faceattr.families.siamese.fitting import FittedSiamese

        if config.head == "answers" and self.ruled_out_by(data):
            raise UserError("The head `answers` needs people's answers, and --criteria.")
        return FittedSiamese(config, data, seed).learn(limits)

    def course(self, config: SiameseConfig, data: Dataset, seed: int) -> Course:
        from faceattr.families.siamese.fitting import FittedSiamese

        return FittedSiamese(config, data, seed).new_course()

    def latency(self, config: SiameseConfig) -> float:
        from faceattr.families.siamese.network import build_siamese
        from faceattr.training.cost import milliseconds, views_latency

        if config.tower == "frozen":
            return views_latency(config.used_views)
        return milliseconds(build_siamese(config, 1, (config.size, config.size, 3)).tower)

    def describe(self, config: SiameseConfig) -> str:
        text = f"a Siamese multi-task network with a {config.tower} tower"
        return f"{text} from {config.backbone_names}" if config.used_views else text

    def face_network(self, network: keras.Model) -> keras.Model:
        return network.get_layer("embed")

    def graphs(self, config: SiameseConfig, network: keras.Model) -> dict[str, keras.Model]:
        import keras

        from faceattr.training.comparing import on_a_block

        embed, match = network.get_layer("embed"), on_a_block(network.get_layer("match"))
        if config.tower != "frozen":
            return {GRAPH: embed, MATCH: match}
        _, extractor, standardise, tower = embed.layers
        features = keras.Input(tower.input_shape[1:])
        after_extractor = keras.Model(features, tower(standardise(features)))
        return {EXTRACTOR: extractor, GRAPH: after_extractor, MATCH: match}
