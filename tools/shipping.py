"""What the scripts that build the shipped models share."""

import io
import shutil
import zipfile
from pathlib import Path
from typing import Any

import h5py
import numpy as np
import pandas as pd

from faceattr import load_model
from faceattr.datasets.omi import MAIN_TRAITS
from faceattr.inference.conversions import save_graph
from faceattr.inference.converted import GRAPH
from faceattr.inference.skeleton import SKELETON, is_kernel, weights_of
from faceattr.metrics import r2
from faceattr.models.to_openvino import as_graph
from faceattr.saved.description import ADULT_AGE, read_about
from faceattr.saved.locating import SHIPPED
from faceattr.system.assets import local_asset
from faceattr.system.engine import openvino

# Arrays beyond these sizes are halved. A kernel's coefficients nearly cancel, so they must not be.
LARGE_ARRAY = {"model.keras": 10_000, "head.keras": 100_000}
SMALLEST_LEFT_OUT = 768  # Numbers in one of a skeleton's weights.
VIEW = {"backbone": "siglip-b", "zoom": 1.3, "pooled": 0.25}


def shared_data(name: str) -> Path:
    folder = local_asset(f"data/{name}")
    if folder is None:
        raise SystemExit(f"Set FACEATTR_ASSETS to a folder that holds data/{name}.")
    return folder


def accuracy_table(rows: pd.DataFrame) -> str:
    """R² of held-out predictions, on all faces and on those that look adult."""
    lines = [f"| R² | {' | '.join(MAIN_TRAITS)} |", "|---" * 5 + "|"]
    for label, part in (("All", rows), ("Adult-looking", rows[rows["age"] >= ADULT_AGE])):
        scores = [
            r2(part[t].to_numpy(float), part[f"perceived_{t}"].to_numpy()) for t in MAIN_TRAITS
        ]
        lines.append(
            f"| {label} ({len(part):,} faces) | " + " | ".join(f"{s:.3f}" for s in scores) + " |"
        )
    return "\n".join(lines)


def ship(model: Path, name: str, measured: str) -> None:
    """Copy a model's folder into the package at half the size, with its figures on its card."""
    target = SHIPPED / name
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(model, target)
    halve(next(target.glob("*.keras")))
    convert_ahead(target)
    card = (target / "README.md").read_text().replace("# Perceived", f"# {name}: perceived", 1)
    licence = "These weights derive from OMI, and are under its licence: CC BY-NC-SA 4.0, not MIT."
    card += f"\n## Measured\n\n{measured}\n\n## Licence\n\n{licence}\n"
    (target / "README.md").write_text(card)
    print(card)


def convert_ahead(model: Path) -> None:
    """So that its first use needs no TensorFlow. There is no room for a model of several views."""
    network, views = load_model(model).network, read_about(model).config.get("views", ())
    if not views:
        save_graph(as_graph(network), model / GRAPH, halved=True)
    elif len(views) == 1:
        save_graph(_with_halves(as_graph(network.get_layer("head"))), model / GRAPH)
        extractor = as_graph(network.get_layer("extractor"))
        save_graph(_as_skeleton(extractor, views[0]["backbone"]), model / SKELETON)


def _with_halves(graph: Any) -> Any:
    """Only the constants that lose nothing as float16."""
    ops = openvino().opset13
    for node in _constants(graph, LARGE_ARRAY["head.keras"]):
        if np.array_equal(node.data, half := node.data.astype(np.float16)):
            node.output(0).replace(ops.convert(ops.constant(half), "f32").output(0))
    return graph


def _as_skeleton(graph: Any, backbone: str) -> Any:
    inputs, weights = graph.get_parameters(), weights_of(backbone)
    for node in _constants(graph, SMALLEST_LEFT_OUT):
        parameter = openvino().opset13.parameter(node.shape, np.float32)
        for name, value in weights.items():
            parameter.friendly_name = name
            if np.array_equal(node.data, value.T if is_kernel(parameter) else value):
                node.output(0).replace(parameter.output(0))
                inputs.append(parameter)
                break
    return openvino().Model(graph.get_results(), inputs, "faceattr")


def _constants(graph: Any, least: int) -> list[Any]:
    constants = (node for node in graph.get_ordered_ops() if node.get_type_name() == "Constant")
    return [node for node in constants if node.data.size >= least]


def halve(archive: Path) -> None:
    """Store large arrays as float16. Keras widens them as it loads."""
    with zipfile.ZipFile(archive) as source:
        files = {name: source.read(name) for name in source.namelist()}
    smaller = io.BytesIO()
    with h5py.File(io.BytesIO(files["model.weights.h5"])) as old, h5py.File(smaller, "w") as new:

        def copy(name: str, item: h5py.Group | h5py.Dataset) -> None:
            if isinstance(item, h5py.Group):
                new.require_group(name).attrs.update(item.attrs)
            else:
                is_large = item.size > LARGE_ARRAY[archive.name]
                new[name] = item[()].astype(np.float16) if is_large else item[()]

        old.visititems(copy)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as target:
        for name, content in (files | {"model.weights.h5": smaller.getvalue()}).items():
            target.writestr(name, content)
