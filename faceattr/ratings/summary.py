"""From single ratings to each face's mean."""

import numpy as np
import pandas as pd

from faceattr.ratings.cells import group_numbers


def one_per_rater(singles: pd.DataFrame) -> pd.DataFrame:
    """Average a rater's repeated ratings of a face, since they are not independent."""
    if "rater" not in singles:
        return singles
    singles = singles.assign(repeat=False).reset_index(drop=True)
    answer = pd.Series(group_numbers(singles["trait"], singles["image"], singles["rater"]))
    ordered = np.sort(answer)
    repeated = answer[answer.isin(ordered[1:][np.diff(ordered) == 0])]
    singles.update(singles["rating"][repeated.index].groupby(repeated).transform("mean"))
    return singles.drop(index=repeated.index[repeated.duplicated()])


def independent(singles: pd.DataFrame, trait: str) -> pd.DataFrame:
    """One trait's ratings, without those marked as repeats."""
    return singles[(singles["trait"] == trait) & ~singles["repeat"]]


def summarise(singles: pd.DataFrame) -> pd.DataFrame:
    """Indexed by image. Marked repeats count toward a mean, and not toward its error."""
    columns = {}
    for trait, ratings in singles.groupby("trait", observed=True, sort=False):
        first = ratings[~ratings["repeat"]].groupby("image", observed=True)["rating"]
        columns[trait] = ratings.groupby("image", observed=True)["rating"].mean()
        columns[f"{trait}_count"] = first.size()
        columns[f"{trait}_sd"] = first.std()
        columns[f"{trait}_se"] = first.std() / np.sqrt(first.size())
    table = pd.DataFrame({name: column.rename(index=str) for name, column in columns.items()})
    counts = [name for name in table if name.endswith("_count")]
    table[counts] = table[counts].fillna(0).astype(int)
    return table.reindex(singles["image"].unique().astype(str))
