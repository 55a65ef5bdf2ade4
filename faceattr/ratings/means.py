"""A row per face."""

from collections.abc import Sequence

from faceattr.errors import UserError
from faceattr.ratings.cells import Sheet, map_cells
from faceattr.ratings.columns import column_for, numeric_columns
from faceattr.ratings.names import STATISTICS, find_column, find_traits, trait_key
from faceattr.ratings.numbers import numbers, present
from faceattr.ratings.reading import Ratings, Reading


def read_means(sheet: Sheet, image: str, wanted: Sequence[str], reading: Reading) -> Ratings:
    cells = sheet.cells
    numeric = [name for name in numeric_columns(sheet) if name != image]
    two_valued = [
        name
        for name in cells
        if name not in {*numeric, image, find_column(cells, "split")}
        and map_cells(present(cells[name]), str.casefold).nunique() == 2
    ]
    table = cells.astype(object).rename(columns={image: "image"} if "image" not in cells else {})
    table["image"] = cells[image].astype(object)
    names = {name: name for name in numeric}
    rating = column_for(sheet, "rating", reading)
    if rating and len(wanted) == 1 and trait_key(wanted[0]) not in map(trait_key, cells):
        table = table.drop(columns=rating)
        names = {wanted[0]: rating} | {name: name for name in numeric if name != rating}
    if not names and not (wanted and two_valued):
        raise UserError(f"{sheet.name} has no column of numbers to read as ratings.")
    traits = find_traits(wanted, [*names, *two_valued] if wanted else [*names], sheet.name)

    others = []
    for trait, column in names.items():
        try:
            table[trait] = numbers(sheet, column)
        except UserError:
            if trait in traits:
                raise
            continue  # A column that nobody asked for stays text.
        others += [trait] * (trait not in traits)
        for statistic in (trait + suffix for suffix in STATISTICS):
            if statistic in cells:
                table[statistic] = numbers(sheet, statistic)
    for trait in set(traits) & set(two_valued):
        table[trait] = map_cells(present(cells[trait]), str.casefold).astype(object)

    unnamed = table["image"].isna()
    if (rated := unnamed & table[list(traits)].notna().any(axis=1)).any():
        raise UserError(f"{sheet.name}, row {rated.idxmax()}: a rating has no {image}. Add it.")
    understood = (f"{sheet.name} has a row per face, named in {image}.",)
    table = table[~unnamed].reset_index(drop=True)
    return Ratings(sheet.name, table, traits, tuple(others), understood=understood)
