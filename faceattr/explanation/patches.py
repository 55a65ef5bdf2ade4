"""What each patch of a face adds to the scores of a model on frozen features.

Such features are sums over a backbone's patches. So one pass gives every patch's part in them, and
the small head can then be asked about each part, for all traits at once. Covering each patch in the
picture would take a pass for each.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from faceattr.inference.converted import EXTRACTOR, GRAPH, Converted
from faceattr.system.engine import Engine, core, openvino

Node = Any  # Of an OpenVINO graph.

FEATURES = "0"  # The extractor's own output.
CELLS = (14, 24)  # Along a side: at least, and at most.
# What lies between a sum of patches and the features. The converter renames nodes, and moves
# transpositions about, so a sum is known only by its place.
AVERAGING = ("Add", "Divide", "Multiply", "Transpose")


@dataclass(frozen=True)
class Stage:
    """One sum over patches, and its place in the features."""

    name: str
    columns: slice
    weight: float
    axis: int  # Along which the patches lie.
    side: int  # In patches.
    extent: float  # The share of the crop's side that they cover.
    is_mirrored: bool


@dataclass(frozen=True)
class Parts:
    features: np.ndarray
    by_cell: np.ndarray  # Each cell's part in them. Pooled outputs and shape are in no cell.


def patch_reader(model: Converted, output: str, to_scores: Callable) -> PatchReader | None:
    """If the model reads patches. `to_scores` takes rows of its head's `output`."""
    if not (model.folder / EXTRACTOR).exists():
        return None
    extractor = core().read_model(model.folder / EXTRACTOR)
    stages = _expose_stages(extractor)
    return PatchReader(model, extractor, stages, output, to_scores) if stages else None


class PatchReader:
    def __init__(
        self,
        model: Converted,
        extractor: Any,
        stages: list[Stage],
        output: str,
        to_scores: Callable,
    ) -> None:
        finest = max(stage.side / stage.extent for stage in stages)
        self.cells = int(np.clip(math.ceil(finest), *CELLS))
        self._stages, self._to_scores = stages, to_scores
        self._extractor = Engine(extractor)
        self._head = Engine(core().read_model(model.folder / GRAPH))
        head = core().read_model(model.folder / GRAPH)
        self._head_of_rows = Engine(_for_rows(head, output, self.cells**2 + 2))

    def outputs(self, crop: np.ndarray) -> dict[str, np.ndarray]:
        """As the model's `scorer`, which would load the backbones a second time."""
        return self._head(self._extractor(crop)[FEATURES])

    def parts(self, crop: np.ndarray) -> Parts:
        outputs = self._extractor(crop)
        features = outputs[FEATURES]
        by_cell = np.zeros((self.cells, self.cells, len(features)), np.float32)
        for stage in self._stages:
            patches = np.moveaxis(outputs[stage.name], stage.axis, 0)
            patches = patches.reshape(stage.side, stage.side, -1)
            if stage.is_mirrored:
                patches = patches[:, ::-1]
            shares = _overlaps(self.cells, stage)
            spread = np.einsum("yi,xj,ijc->yxc", shares, shares, patches, optimize=True)
            by_cell[..., stage.columns] += stage.weight * spread
        return Parts(features, by_cell.reshape(self.cells**2, -1))

    def contributions(self, face: Parts, average: Parts) -> tuple[np.ndarray, np.ndarray]:
        """The face's scores, and by row, column and trait what each cell adds to the average's.
        The head is asked halfway between the two, where the cells add up to the whole difference."""
        halfway = (face.features + average.features) / 2
        rows = np.vstack([face.features, halfway, halfway + face.by_cell - average.by_cell])
        scores, plain, *changed = self._to_scores(self._head_of_rows(rows)["rows"])
        return scores, (np.array(changed) - plain).reshape(self.cells, self.cells, -1)


def _expose_stages(extractor: Any) -> list[Stage]:
    """Make an output of the patches that each `FacePool` layer adds up."""
    features = extractor.get_results()[0].input_value(0)
    while features.node.get_type_name() == "Transpose":
        features = features.node.input_value(0)
    is_joined = features.node.get_type_name() == "Concat"
    stages: list[Stage] = []
    start = 0
    for block in features.node.input_values() if is_joined else [features]:
        columns = slice(start, start + math.prod(block.shape))
        start = columns.stop
        sums = _sums_behind(block.node)
        for node in sums:
            name, patches = f"stage {len(stages)}", node.input_value(0)
            seen, is_mirrored = _what_it_sees(node)
            extent = seen / extractor.input(0).shape[1]
            axis = node.input_value(1).node.get_data().item() % len(patches.shape)
            side = math.isqrt(patches.shape[axis])
            stages.append(Stage(name, columns, 1 / len(sums), axis - 1, side, extent, is_mirrored))
            extractor.add_outputs(patches)[0].add_names({name})
    return stages


def _sums_behind(node: Node) -> list[Node]:
    kind = node.get_type_name()
    if kind == "ReduceSum":
        return [node]
    if kind not in AVERAGING:
        return []
    return [found for source in node.input_values() for found in _sums_behind(source.node)]


def _what_it_sees(node: Node) -> tuple[int, bool]:
    """How many pixels a side were resized for its backbone, and whether they were mirrored."""
    side, is_mirrored = 0, False
    waiting, met = [node], set()
    while waiting:
        node = waiting.pop()
        if node.name in met:
            continue
        met.add(node.name)
        if node.get_type_name() == "Interpolate":
            side = node.input_value(0).shape[2]
        is_mirrored |= _mirrors(node)
        waiting += [source.node for source in node.input_values()]
    return side, is_mirrored


def _mirrors(node: Node) -> bool:
    """`as_graph` mirrors a picture by gathering its columns backwards."""
    if node.get_type_name() != "Gather" or not _is_constant(node.input_value(1).node):
        return False
    order = node.input_value(1).node.get_data()
    return order.size > 1 and np.array_equal(order, np.arange(order.size)[::-1])


def _overlaps(cells: int, stage: Stage) -> np.ndarray:
    """Along one side: the share of each patch (column) that lies in each cell (row)."""
    cell_edges = np.linspace(0, 1, cells + 1)[:, None]
    patch_edges = 0.5 + stage.extent * np.linspace(-0.5, 0.5, stage.side + 1)
    starts = np.maximum(cell_edges[:-1], patch_edges[:-1])
    ends = np.minimum(cell_edges[1:], patch_edges[1:])
    return ((ends - starts).clip(min=0) * stage.side / stage.extent).astype(np.float32)


def _for_rows(head: Any, output: str, count: int) -> Any:
    """The head, with `count` rows as the one input that an `Engine` gives it."""
    operations = openvino().opset13
    shape = [count, head.input(0).shape[1]]
    for node in head.get_ops():  # A reshape has the batch of one written into it.
        if node.get_type_name() == "Reshape" and not _is_constant(node.input_value(0).node):
            any_rows = operations.constant([-1, *list(node.shape)[1:]])
            node.input(1).replace_source_output(any_rows.output(0))
    head.reshape(shape)
    rows = operations.parameter([1, *shape], np.float32)
    head.input(0).replace(operations.squeeze(rows, 0).output(0))
    result = operations.result(operations.unsqueeze(head.output(output).node.input_value(0), 0))
    result.output(0).set_names({"rows"})
    return openvino().Model([result], [rows], "head")


def _is_constant(node: Node) -> bool:
    return node.get_type_name() == "Constant"
