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
from faceattr.ratings.reliability import reliability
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
    """With `images`, or an `images` folder beside the table, ids that have no photo are reported
    and left out. `target` is the reliability that `raters_needed` is for."""
    if not 0 < target < 1:
        raise UserError(f"--target is a reliability between 0 and 1, not {target}.")
    ratings = read_ratings(table, trait_names(trait), reading)
    for sentence in ratings.understood:
        log.info(sentence)
    unwanted = {name + suffix for name in ratings.other_traits for suffix in ("", *STATISTICS)}
    tidy = ratings.table[[name for name in ratings.table if name not in unwanted]]

    missing: list[str] = []
    if not images and isinstance(table, Path | str) and (Path(table).parent / "images").is_dir():
        beside = match_photos(tidy["image"].tolist(), Path(table).parent / "images")
        images = Path(table).parent / "images" if any(beside) else None
    if images:
        has_photo = [
            path is not None for path in match_photos(tidy["image"].tolist(), Path(images))
        ]
        if not any(has_photo):
            raise UserError(f"None of {listing(tidy['image'], 3)} is in {images}. Check --images.")
        missing, tidy = tidy["image"][[not found for found in has_photo]].tolist(), tidy[has_photo]
    if missing:
        log.warning(
            "%s stimuli have no image in %s, and are left out: %s.",
            *(f"{len(missing):,}", images, listing(missing, 4)),
        )

    figures = {}
    if ratings.singles is not None:
        singles = ratings.singles[ratings.singles["image"].isin(tidy["image"])]
        rated = (independent(singles, name) for name in ratings.traits)
        figures = {
            name: reliability(rows, target)
            for name, rows in zip(ratings.traits, rated, strict=True)
            if len(rows)
        }
    by_trait = pd.DataFrame.from_dict(figures, orient="index").rename_axis("trait")
    tidy = tidy.reset_index(drop=True)
    return Tidy(tidy, by_trait, ratings.doubtful_raters, missing, ratings.understood)
