"""Find the hidden units of SigLIP 2 that do least for faces. No rating and no real set is used.

    FACEATTR_ASSETS=... python -m tools.build_idle_units    # A minute on two cores

`tools.eight_bit_study` measures what leaving them out costs.
"""

import numpy as np
import pandas as pd

from faceattr.datasets.loading import load_dataset
from faceattr.faces.cache import cut_crops, with_faces_found
from faceattr.inference.idle_units import closing_products
from faceattr.inference.skeleton import SKELETON, filled
from faceattr.saved.description import read_about
from faceattr.saved.locating import IDLE_UNITS, SHIPPED
from faceattr.system.engine import Engine, openvino
from faceattr.system.parallel import thread_map

MODEL = SHIPPED / "impressions"
BACKBONE = "siglip2-b"
# By block, of 3,072 in each. Earlier blocks use nearly all of theirs.
IDLE = {8: 1024, 9: 1536, 10: 1280, 11: 512}
# Drawings stand in for pictures that are unlike OMI's, and stir other units.
EVERY = {"omi": 8, "demo": 30}


def mean_squares(engine: Engine, name: str) -> pd.DataFrame:
    """Of each unit, over a sample of a data set's faces. Columns are blocks."""
    faces = with_faces_found(load_dataset(name, "dominance")).usable()
    crops = cut_crops(faces.where(slice(None, None, EVERY[name])), read_about(MODEL).crop)
    activity = [pd.DataFrame(face) for face in thread_map(engine, crops)]
    return pd.concat(activity).groupby(level=0).mean()


if __name__ == "__main__":
    graph = filled(MODEL / SKELETON, BACKBONE)
    by_block = closing_products(graph)
    ops, means = openvino().opset13, []
    for block in IDLE:
        mark, product = by_block[block]
        units = product.input_value(0)
        means.append(ops.reduce_mean(ops.multiply(units, units), [0], True))
        means[-1].output(0).set_names({mark})
    engine = Engine(openvino().Model(means, graph.get_parameters()))

    activity = sum(mean_squares(engine, name) for name in EVERY)
    masks = {}
    for block, count in IDLE.items():
        mark, product = by_block[block]
        reach = np.square(product.input_value(1).node.data).sum(axis=1)
        effect = reach * activity[mark].to_numpy()
        masks[mark] = np.packbits(effect.argsort().argsort() < count)
    np.savez(IDLE_UNITS, **masks)
