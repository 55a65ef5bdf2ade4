"""A survey export as a tidy table, with its reliability."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from faceattr.datasets.matching import match_photos
from faceattr.errors import UserError, listing
from faceattr.progress import log
from faceattr.ratings.names import STATISTICS, trait_names
from faceattr.ratings.reading import AS_USUAL, Reading
from faceattr.ratings.reliability import ceiling, reliability
from faceattr.ratings.summary import independent
from faceattr.ratings.tables import read_ratings


@dataclass(frozen=True)
class Tidy:
    table: pd.DataFrame  # A row per face.
    reliability: pd.DataFrame  # A row per trait; empty when only means are known.
    doubtful_raters: pd.DataFrame
    without_image: list[str]
    understood: tuple[str, ...]


def tidy_ratings(
    table: Path | str | pd.DataFrame,
    trait: str | Sequence[str] | None = None,
    images: Path | str | None = None,
    *,
    target: float = 0.9,
    reading: Reading = AS_USUAL,
) -> Tidy:
    """With `images`, or an `images` folder beside the table, ids that have no photo are reported.
    `target` is the reliability that `raters_needed` is for."""
    if not 0 < target < 1:
        raise UserError(f"--target is a reliability between 0 and 1, not {target}.")
    ratings = read_ratings(table, trait_names(trait), reading)
    for sentence in ratings.understood:
        log.info(sentence)
    unwanted = {name + suffix for name in ratings.other_traits for suffix in ("", *STATISTICS)}
    tidy = ratings.table[[name for name in ratings.table if name not in unwanted]]

    missing = _without_image(tidy["image"].tolist(), table, images)

    figures = {}
    for name in ratings.traits if ratings.singles is not None else ():
        rows = independent(ratings.singles, name)
        figures[name] = reliability(rows, target)
        if missing and len(pictured := rows[~rows["image"].isin(missing)]):
            figures[name]["ceiling_with_image"] = ceiling(pictured)
    by_trait = pd.DataFrame.from_dict(figures, orient="index").rename_axis("trait")
    return Tidy(tidy, by_trait, ratings.doubtful_raters, missing, ratings.understood)


def _without_image(ids: list[str], table: object, images: Path | str | None) -> list[str]:
    beside = Path(table).parent / "images" if isinstance(table, Path | str) else None
    folder = Path(images) if images else beside if beside and beside.is_dir() else None
    if folder is None:
        return []
    missing = [name for name, path in zip(ids, match_photos(ids, folder), strict=True) if not path]
    if missing:
        log.warning(
            "%s stimuli have no image in %s: %s.", f"{len(missing):,}", folder, listing(missing, 4)
        )
    return missing
