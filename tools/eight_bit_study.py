"""What 8 bits cost `impressions`. Its recipe is fitted in float32, and given features of both kinds.

    FACEATTR_ASSETS=... python -m tools.eight_bit_study    # Ten minutes on two cores

To save time, the heads learn from no degraded copies.
"""

from unittest import mock

import numpy as np
import pandas as pd

from faceattr.datasets.omi import MAIN_TRAITS
from faceattr.metrics import r2
from faceattr.saved.description import read_about
from faceattr.saved.locating import SHIPPED
from faceattr.system.runtime import start_tensorflow
from faceattr.training import features
from faceattr.training.trained import load_keras
from tools.left_out import LeftOut
from tools.pooled_head import Faces, PooledHead
from tools.rated_sets import TRAITS, RatedSet, rated_sets
from tools.student_lessons import TEACHER

MODEL = SHIPPED / "impressions"


def score_changes(exact: list[Faces], rounded: list[Faces]) -> pd.Series:
    """Of the shipped head, in deviations of the ratings."""
    head = load_keras(MODEL / "head.keras")
    before, after = (
        np.asarray(head(np.vstack([one.copies[0] for one in sets]))["scores"])
        for sets in (exact, rounded)
    )
    changes = np.abs(after - before) / [trait.sd for trait in read_about(MODEL).traits]
    changes = changes[np.isfinite(changes)]
    sizes = {"RMS": (changes**2).mean() ** 0.5, "99%": np.quantile(changes, 0.99)}
    return pd.Series(sizes | {"largest": changes.max()})


def accuracy(exact: list[Faces], rounded: list[Faces]) -> pd.DataFrame:
    """r on each real set, left out, and R² out of fold on OMI."""
    figures: dict[str, dict[str, float]] = {"float32": {}, "8 bits": {}}
    kinds = dict(zip(figures, (exact, rounded), strict=True))
    omi, *real = exact
    for place, faces in enumerate(real, 1):
        head = PooledHead(TEACHER, omi, [other for other in real if other is not faces]).network()
        for kind, sets in kinds.items():
            scores = np.asarray(head(sets[place].copies[0])["scores"], float)
            table = pd.DataFrame(scores, faces.rated.ratings.index, TRAITS)
            left_out = LeftOut(faces.rated, table, pd.Series())
            for trait in left_out.traits:
                figures[kind][f"{faces.rated.origin.name}, {trait}"] = left_out.correlation(trait)

    ratings = omi.rated.ratings
    predicted = {kind: np.zeros((len(ratings), len(TRAITS))) for kind in kinds}
    for fold in ratings["group"].unique():
        is_out = (ratings["group"] == fold).to_numpy()
        rated = RatedSet(omi.rated.photos.where(~is_out), ratings[~is_out])
        rest = Faces(rated, [omi.copies[0][~is_out]], omi.column_weights)
        head = PooledHead(TEACHER, rest, real).network()
        for kind, sets in kinds.items():
            predicted[kind][is_out] = head(sets[0].copies[0][is_out])["scores"]
    for kind, scores in predicted.items():
        for trait in MAIN_TRAITS:
            own = scores[:, TRAITS.index(trait)]
            figures[kind][f"omi, {trait}"] = r2(ratings[trait].to_numpy(float), own).item()
    return pd.DataFrame(figures)


if __name__ == "__main__":
    start_tensorflow()
    in_eight_bits = [Faces.of(rated, TEACHER) for rated in rated_sets()]
    features.release_backbones()
    with mock.patch.object(features, "IS_QUICKER", False):
        in_float32 = [Faces.of(rated, TEACHER) for rated in rated_sets()]
    for measure in (score_changes, accuracy):
        print(measure(in_float32, in_eight_bits).round(4).to_string())
