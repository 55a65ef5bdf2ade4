"""A saved model as a function from one crop to its outputs, on OpenVINO."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from faceattr.config import TRANSFORMERS, BackboneConfig
from faceattr.engine import Engine, core
from faceattr.inference.locate import load_model
from faceattr.storage import file_digest
from faceattr.training.about import About
from faceattr.training.converting import converted

GRAPH, EXTRACTOR = "model.xml", "extractor.xml"


def load_scorer(model: Path, about: About) -> Callable[[np.ndarray], dict[str, np.ndarray]]:
    """A shipped model may come converted. Others are cached by their content.
    A head runs apart from its backbones, because it needs float32 and they may not."""

    def parts() -> dict[str, Any]:
        network = load_model(model).network
        if about.family != "backbone":
            return {GRAPH: network}
        return {EXTRACTOR: network.get_layer("extractor"), GRAPH: network.get_layer("head")}

    key = "-".join(file_digest(path)[:16] for path in sorted(model.glob("*.keras")))
    folder = model if (model / GRAPH).exists() else converted(key, parts)
    last = Engine(core().read_model(folder / GRAPH))
    if about.family != "backbone":
        return last
    views = BackboneConfig(**about.config).used_views
    coarse = all(view.backbone in TRANSFORMERS for view in views)
    extractor = Engine(core().read_model(folder / EXTRACTOR), coarse)
    return lambda crop: last(extractor(crop)["0"])
