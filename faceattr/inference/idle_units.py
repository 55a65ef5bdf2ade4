"""Leave out the hidden units of a converted transformer that faces hardly ever stir.

SigLIP learnt from pictures of everything, and over a third of the units in its last blocks answer to
things that no portrait shows. `tools/build_idle_units.py` finds them.
"""

from collections import defaultdict
from typing import Any

import numpy as np

from faceattr.saved.locating import IDLE_UNITS
from faceattr.system.digests import short_digest
from faceattr.system.engine import openvino

Node = Any  # Of an OpenVINO graph.
Narrowed = dict[tuple[str, int], Node]  # By the whole constant's name, and the axis.

CLOSING = ".mlp.fc2"


def without_idle_units(graph: Any) -> Any:
    """The same graph, changed in place."""
    narrowed: dict[str, Narrowed] = defaultdict(dict)  # Views of one backbone share its weights.
    with np.load(IDLE_UNITS) as idle:
        for mark, last in closing_products(graph):
            if mark in idle:
                _narrow(last, np.unpackbits(idle[mark]) == 0, narrowed[mark])
    graph.validate_nodes_and_infer_types()
    return graph


def closing_products(graph: Any) -> list[tuple[str, Node]]:
    """The product that ends each MLP, with a mark that only those very weights have."""
    return [
        (short_digest(node.input_value(1).node.data[0].tobytes()), node)
        for node in graph.get_ordered_ops()
        if node.get_type_name() == "MatMul" and CLOSING in node.friendly_name
    ]


def _narrow(last: Node, is_kept: np.ndarray, narrowed: Narrowed) -> None:
    for node in _since_the_last_product(last):
        axis = 0 if node is last else -1
        for port in node.inputs():
            source = port.get_source_output().node
            if source.get_type_name() == "Constant":
                if (source.name, axis) not in narrowed:
                    narrowed[source.name, axis] = _narrowed(source, is_kept, axis)
                port.replace_source_output(narrowed[source.name, axis].output(0))


def _since_the_last_product(last: Node) -> list[Node]:
    """From the MLP's second product back to its first, with both."""
    found, waiting = {last.name: last}, [last.input_value(0).node]
    while waiting:
        node = waiting.pop()
        found[node.name] = node
        if node.get_type_name() != "MatMul":
            waiting += [value.node for value in node.input_values()]
    return list(found.values())


def _narrowed(constant: Node, is_kept: np.ndarray, axis: int) -> Node:
    """Weights lose the idle units, and a shape gives the new width."""
    values, width = constant.data, len(is_kept)
    if values.dtype.kind == "i":
        values = np.where(values == width, is_kept.sum(), values).astype(values.dtype)
    elif values.ndim and values.shape[axis] == width:
        values = values.compress(is_kept, axis)
    else:
        return constant
    return openvino().opset13.constant(values)
