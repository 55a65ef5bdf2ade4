"""Choose raters, find careless ones, and put them on one scale."""

import operator
import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from faceattr.errors import UserError, listing
from faceattr.ratings.cells import group_numbers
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
    own = singles["rating"].to_numpy()
    face = pd.factorize(group_numbers(singles["trait"], singles["image"]))[0]
    others = np.bincount(face)[face] - 1
    crowd = (np.bincount(face, own)[face] - own) / others.clip(1)
    rater = pd.factorize(group_numbers(singles["trait"], singles["rater"]), sort=True)[0]
    shared = others > 0

    def mean(values: np.ndarray) -> np.ndarray:
        return np.bincount(rater, values * shared) / compared

    compared = np.bincount(rater, shared).clip(1)
    x, y = own - mean(own)[rater], crowd - mean(crowd)[rater]
    variances = mean(x * x) * mean(y * y)
    agreement = mean(x * y) / np.sqrt(np.where(variances > 1e-12, variances, np.nan))

    row = np.empty(len(compared), int)  # Any one of each rater's.
    row[rater] = np.arange(len(rater))
    constant = np.bincount(rater, own != own[row][rater]) == 0
    table = singles.iloc[row][["trait", "rater"]].assign(
        reason=np.where(constant, "constant", "against the crowd"),
        ratings=np.bincount(rater),
        agreement=agreement,
    )
    doubtful = (constant | (agreement < 0)) & (table["ratings"] >= MIN_ANSWERS)
    return table[doubtful].reset_index(drop=True)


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
