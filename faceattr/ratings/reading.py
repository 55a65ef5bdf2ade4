"""What a user can say about a table, and what reading it yields."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

import pandas as pd

from faceattr.ratings.names import STATISTICS


@dataclass(frozen=True)
class Reading:
    """Everything here is optional: usual layouts and names are recognised."""

    layout: Literal["means", "long", "wide"] | None = None
    image_column: str | None = None
    rater_column: str | None = None
    rating_column: str | None = None
    trait_column: str | None = None  # "none" says that every row rates the same trait.
    mapping: Path | str | None = None  # A table from ids to image files.
    raters: tuple[str, ...] = ()  # Conditions such as "sex=female" and "age>=30".
    drop_raters: bool = False  # Those who answered constantly or against the crowd.
    zscore: bool = False  # Within each rater.


AS_USUAL = Reading()


@dataclass(frozen=True)
class Responses:
    """Single ratings, before they are averaged."""

    singles: pd.DataFrame  # image, trait, rating, repeat and, where known, rater.
    about_raters: pd.DataFrame  # Indexed by rater.
    about_faces: pd.DataFrame  # Indexed by image.


@dataclass(frozen=True)
class Ratings:
    """One row per face.

    `table` has `image`, each trait's mean, `<trait>_count`, `_sd` and `_se` where they are known,
    and any other columns that describe the face.
    """

    name: str
    table: pd.DataFrame
    traits: tuple[str, ...]  # Those asked for; by default, all.
    other_traits: tuple[str, ...] = ()
    singles: pd.DataFrame | None = None
    doubtful_raters: pd.DataFrame = field(default_factory=pd.DataFrame)
    understood: tuple[str, ...] = ()

    def renamed(self, names: dict[str, str]) -> "Ratings":
        """With other names for some traits."""

        def new(trait: str) -> str:
            return names.get(trait, trait)

        suffixes = ("", "_split", *STATISTICS)
        columns = {old + suffix: new(old) + suffix for old in names for suffix in suffixes}
        singles = self.singles
        if singles is not None:
            singles = singles.assign(trait=singles["trait"].cat.rename_categories(new))
        return replace(
            self,
            table=self.table.rename(columns=columns),
            traits=tuple(map(new, self.traits)),
            other_traits=tuple(map(new, self.other_traits)),
            singles=singles,
        )
