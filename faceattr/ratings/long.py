"""A row per rating, or per rater and face."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from faceattr.errors import UserError, listing
from faceattr.ratings.cells import Sheet, map_cells
from faceattr.ratings.columns import column_for, constant_within, numeric_columns
from faceattr.ratings.names import find_column, find_traits, plain, trait_key
from faceattr.ratings.numbers import numbers
from faceattr.ratings.reading import Reading, Responses

MAY_NAME_THE_TRAIT = ("task", "prompt", "condition", "scale", "measure", "display", "zonename")
SAYS_IF_REPEATED = ("ratingtype", "repeat", "isrepeat", "repeated")
MAY_MARK_PRACTICE = ("task", "phase", "block", "display", "trialtype", "condition")


def read_long(
    sheet: Sheet, image: str, wanted: Sequence[str], reading: Reading
) -> tuple[Responses, str]:
    """The responses, and a sentence on how the columns were read."""
    rater, rating, trait = (
        column_for(sheet, role, reading) for role in ("rater", "rating", "trait")
    )
    sheet = _without_practice(sheet)
    cells = sheet.cells
    about_raters = constant_within(cells, cells[rater]) if rater else pd.DataFrame()
    if rating:
        values = {wanted[0] if len(wanted) == 1 else "rating": rating}
        if len(wanted) > 1 and not trait:
            raise UserError(
                f"{sheet.name} rates one trait. Name the column of traits, if it has "
                "one, with --trait-column."
            )
    else:
        values = {name: name for name in _trait_columns(sheet, wanted, about_raters)}
    if not values or (trait and len(values) > 1):
        raise UserError(f"Name the ratings' column in {sheet.name} with --rating-column.")

    parts = []
    for name, column in values.items():
        part = pd.DataFrame({"image": cells[image], "rating": numbers(sheet, column)})
        part["trait"] = cells[trait] if trait else pd.Series(name, cells.index, "category")
        part["repeat"] = _is_repeat(cells)
        parts.append((part.assign(rater=cells[rater]) if rater else part).dropna(subset="rating"))
    singles = pd.concat(parts).astype({"trait": "category"})
    for role in ("image", "trait", "rater"):
        if role in singles and (blank := singles[role].isna()).any():
            raise UserError(f"{sheet.name}, row {blank.idxmax()}: a rating has no {role}. Add it.")
    singles["trait"] = _one_spelling(singles["trait"])
    if not trait and reading.trait_column is None:
        _check_one_question(sheet, cells.loc[singles.index.unique()], image)

    used = {image, rater, trait, *values.values()}
    about_faces = constant_within(cells[[name for name in cells if name not in used]], cells[image])
    for role in ("split", "identity"):
        if (key := find_column(cells, role)) and key not in {*about_faces, *used}:
            raise UserError(f"{sheet.name} gives one image several values of {key}. Keep one.")
    roles = {"faces": image, "raters": rater, "traits": trait, "ratings": listing(values.values())}
    sentence = ", ".join(f"{role} in {name}" for role, name in roles.items() if name)
    return Responses(singles, about_raters, about_faces), f"a row per rating, with {sentence}"


def _trait_columns(sheet: Sheet, wanted: Sequence[str], about_raters: pd.DataFrame) -> list[str]:
    numeric = numeric_columns(sheet)
    if wanted:
        return list(find_traits(wanted, numeric, sheet.name))
    return [name for name in numeric if name not in about_raters]


def _without_practice(sheet: Sheet) -> Sheet:
    cells = sheet.cells
    for name in cells:
        if plain(name) in MAY_MARK_PRACTICE:
            practice = [cell for cell in cells[name].cat.categories if "practice" in cell.lower()]
            cells = cells[~cells[name].isin(practice)]
    return replace(sheet, cells=cells)


def _is_repeat(cells: pd.DataFrame) -> pd.Series | bool:
    for name in cells:
        if plain(name) in SAYS_IF_REPEATED:
            return map_cells(cells[name], plain).isin(["repeat", "true", "yes", "1"])
    return False


def _one_spelling(traits: pd.Series) -> pd.Series:
    first: dict[str, str] = {}
    return map_cells(traits, lambda name: first.setdefault(trait_key(name), name))


def _check_one_question(sheet: Sheet, rated: pd.DataFrame, image: str) -> None:
    """Answers to different questions must not be averaged together."""
    for name in rated:
        if plain(name) in MAY_NAME_THE_TRAIT and name not in constant_within(
            rated[[name]], rated[image]
        ):
            raise UserError(
                f"In {sheet.name}, faces are rated under several values of {name} "
                f"({listing(rated[name].dropna().unique(), 4)}). If those are traits, add "
                f"--trait-column {name!r}; if not, add --trait-column none."
            )
