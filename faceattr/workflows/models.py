"""Open a saved model: in Keras, or converted for scoring."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from faceattr.config import Config
from faceattr.families.registry import family_named, parse_config
from faceattr.inference.conversions import converted, save_graph
from faceattr.inference.converted import EXTRACTOR, GRAPH, Converted, Scorer
from faceattr.inference.eight_bits import in_eight_bits
from faceattr.inference.skeleton import SKELETON, filled
from faceattr.saved.description import About
from faceattr.saved.locating import find_model, model_digest
from faceattr.saved.model_file import WITHOUT_BACKBONE
from faceattr.system.devices import announce_device, usable_gpus
from faceattr.system.digests import code_digest
from faceattr.system.engine import core
from faceattr.system.runtime import start_tensorflow
from faceattr.task_kinds import TaskKind

if TYPE_CHECKING:
    from faceattr.training.trained import Trained


def load_model(model: Path | str) -> Trained:
    """A run's model or a shipped one: its Keras `network`, and the settings `about` it."""
    folder, about = find_model(model)
    config = config_of(about, folder)
    start_tensorflow()
    from faceattr.models.without_backbone import with_backbone
    from faceattr.training.trained import Trained, load_keras

    if (folder / WITHOUT_BACKBONE).exists():
        network = load_keras(folder / WITHOUT_BACKBONE)
        return Trained(with_backbone(network, config.used_views), about)
    return Trained(family_named(config.model).load(config, folder), about)


def open_for_scoring(model: Path | str, task: TaskKind | None = None) -> Converted:
    """A shipped model may come converted. Others are converted once, which needs TensorFlow."""
    source, about = find_model(model, task)
    config = config_of(about, source)
    key = model_digest(source), code_digest("faceattr.families", "faceattr.training.comparing")
    if (source / SKELETON).exists():
        folder = converted(key, partial(_fill, source, config))
    elif (source / GRAPH).exists():
        folder = source
    else:
        folder = converted(key, partial(_convert, source, config))
    on_gpu = partial(_on_gpu, source, config) if scores_on_gpu(config) else None
    return Converted(about, folder, on_gpu)


def scores_on_gpu(config: Config) -> bool:
    return gains_from_gpu(config) and bool(usable_gpus())


def gains_from_gpu(config: Config) -> bool:
    """A network that has no frozen backbone takes about as long as finding the face."""
    return bool(config.used_views)


def announce_scoring(model: Path | str) -> None:
    folder, about = find_model(model)
    announce_device("Scoring", gains_from_gpu(config_of(about, folder)))


def config_of(about: About, folder: Path) -> Config:
    return parse_config(about.config, folder / "model.json")


def _fill(model: Path, config: Config, target: Path) -> None:
    (view,) = config.used_views
    save_graph(in_eight_bits(filled(model / SKELETON, view.backbone)), target / EXTRACTOR)
    save_graph(core().read_model(model / GRAPH), target / GRAPH)


def _convert(model: Path, config: Config, target: Path) -> None:
    network = load_model(model).network
    from faceattr.models.to_openvino import as_graph

    for name, part in family_named(config.model).graphs(config, network).items():
        graph = as_graph(part)
        save_graph(in_eight_bits(graph) if name == EXTRACTOR else graph, target / name)


def _on_gpu(model: Path, config: Config) -> Scorer:
    network = load_model(model).network
    from faceattr.training.on_gpu import tensorflow_scorer

    return tensorflow_scorer(family_named(config.model).face_network(network))
