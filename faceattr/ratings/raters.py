"""Choose raters, find careless ones, and put them on one scale."""

import operator
import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from faceattr.errors import UserError, listing
from faceattr.ratings.columns import named_column

MIN_ANSWERS = 5  # Fewer say nothing about a rater.
COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
CONDITION = re.compile(r"\s*(.+?)\s*(>=|<=|!=|==?|>|<)\s*(.+?)\s*")


def select_raters(about: pd.DataFrame, conditions: Sequence[str], source: str) -> pd.Index:
    """Raters who meet every condition, such as `sex=female`, `country=DE,FR` or `age>=30`."""
    chosen = pd.Series(True, about.index)
    for condition in conditions:
        if not (parts := CONDITION.fullmatch(condition)):
            raise UserError(f"Write --raters like sex=female or age>=30, not {condition!r}.")
        name, comparison, value = parts.groups()
        column = about[named_column(about, name, f"What {source} says about each rater")]
        if comparison in COMPARISONS:
            known = pd.to_numeric(column.str.replace(",", "."), errors="coerce")
            chosen &= COMPARISONS[comparison](known, pd.to_numeric(value, errors="coerce"))
        else:
            listed = column.str.casefold().isin(re.split(r"\s*,\s*", value.casefold()))
            chosen &= ~listed & column.notna() if comparison == "!=" else listed
        if not chosen.any():
            raise UserError(
                f"No rater in {source} is left after {condition!r}. "
                f"{column.name} has the values {listing(column.dropna().unique())}."
            )
    return about.index[chosen]


def doubtful_raters(singles: pd.DataFrame) -> pd.DataFrame:
    """Raters who always gave one answer, or who correlate negatively with everyone else."""
    by_face = singles.groupby(["trait", "image"], observed=True)["rating"]
    own = singles["rating"]
    crowd = (by_face.transform("sum") - own) / (by_face.transform("size") - 1).replace(0, np.nan)
    keys = [singles["trait"], singles["rater"]]
    spread = own.groupby(keys, observed=True).agg(["size", "min", "max"])
    x, y = own.where(crowd.notna()), crowd
    moments = pd.DataFrame({"x": x, "y": y, "xx": x * x, "yy": y * y, "xy": x * y})
    m = moments.groupby(keys, observed=True).mean()
    variances = (m.xx - m.x**2) * (m.yy - m.y**2)
    agreement = (m.xy - m.x * m.y) / np.sqrt(variances.where(variances > 1e-12))

    constant = spread["min"] == spread["max"]
    reason = np.where(constant, "constant", "against the crowd")
    table = pd.DataFrame({"reason": reason, "ratings": spread["size"], "agreement": agreement})
    return table[(constant | (agreement < 0)) & (spread["size"] >= MIN_ANSWERS)].reset_index()


def without(singles: pd.DataFrame, raters: pd.DataFrame) -> pd.DataFrame:
    """Drop each listed rater's answers on the listed trait."""
    keys = ["trait", "rater"]
    listed = pd.MultiIndex.from_frame(singles[keys]).isin(pd.MultiIndex.from_frame(raters[keys]))
    return singles[~listed]


def zscore_within_rater(singles: pd.DataFrame) -> pd.DataFrame:
    """A rater whose answers do not vary has no z-scores, and is left out."""
    by_rater = singles.groupby(["trait", "rater"], observed=True)["rating"]
    spread = by_rater.transform("std")
    scores = (singles["rating"] - by_rater.transform("mean")) / spread.where(spread > 1e-9)
    return singles.assign(rating=scores).dropna(subset="rating")
