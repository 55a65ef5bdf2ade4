"""Strip what Qualtrics, jsPsych and Gorilla write around the ratings."""

import re
from dataclasses import replace
from urllib.parse import unquote

from faceattr.errors import UserError
from faceattr.ratings.cells import Sheet, map_cells
from faceattr.ratings.columns import PHOTO_NAME, column_for, image_column
from faceattr.ratings.names import plain, trait_in_text
from faceattr.ratings.reading import Reading

QUALTRICS_OWN = re.compile(
    r"startdate|enddate|status|ipaddress|progress|durationinseconds|finished|recordeddate"
    r"|recipient.*|externalreference|location(lat|long)itude|distributionchannel|userlanguage"
    r"|.*(firstclick|lastclick|pagesubmit|clickcount)|qrecaptchascore"
)
PHOTO_PATH = re.compile(rf"""[^\s"'<>=()\[\]]+{PHOTO_NAME.pattern}""", re.IGNORECASE)
IMAGE_TAG = re.compile(r"""<img[^>]*?src\s*=\s*(?:"([^"]+)"|'([^']+)'|([^\s>]+))""", re.IGNORECASE)
ONE_ANSWER = re.compile(r'\{\s*"[^"]*"\s*:\s*"?([^",]*)"?\s*\}')


def without_survey_extras(sheet: Sheet, reading: Reading) -> tuple[Sheet, str | None]:
    """The sheet with ratings alone, and the name of the tool that wrote it."""
    names = {plain(name): name for name in sheet.cells}
    first_rows = sheet.cells.head(2).astype(str)
    has_import_ids = first_rows.map(lambda cell: '"ImportId"' in str(cell)).any(axis=None)
    if has_import_ids or {"startdate", "enddate"} <= set(names) or "responseid" in names:
        return _qualtrics(sheet, names), "Qualtrics"
    if "trialtype" in names and {"trialindex", "timeelapsed", "stimulus"} & set(names):
        return _jspsych(sheet, reading), "jsPsych"
    if {"eventindex", "zonetype", "participantprivateid"} & set(names):
        return _gorilla(sheet, names, reading), "Gorilla"
    return sheet, None


def _qualtrics(sheet: Sheet, names: dict[str, str]) -> Sheet:
    cells = sheet.cells
    top = cells.head(2).astype(object).fillna("")
    is_import_ids = top.map(lambda cell: '"ImportId"' in cell).any(axis=1)
    repeats_names = [plain(cell) == plain(name) for name, cell in top.iloc[0].items()]
    has_questions = any(repeats_names) or is_import_ids.iloc[1:].any()
    is_import_ids.iloc[0] |= has_questions
    cells = cells.drop(top.index[is_import_ids])
    for name in (names.get("status"), names.get("distributionchannel")):
        if name:  # Status 1 is a preview, 2 a test and 8 spam.
            is_trial_run = cells[name].astype(str).str.fullmatch(r"(?i).*(preview|test|spam)|[128]")
            cells = cells[~is_trial_run]
    cells = cells[[name for name in cells if not QUALTRICS_OWN.fullmatch(plain(name))]]
    if has_questions:
        renamed = {name: _question_name(name, top.iloc[0][name]) for name in cells}
        if len(set(renamed.values())) < len(renamed):
            raise UserError(
                f"{sheet.name} asks several questions about one photo, and their text does not "
                "name the traits. Rename the questions like face01_dominance."
            )
        cells = cells.rename(columns=renamed)
    return replace(sheet, cells=cells)


def _question_name(name: str, question: str) -> str:
    """Q12 becomes `a.jpg_dominance` when its text names that photo and trait."""
    if not (photo := PHOTO_PATH.search(question)):
        return name
    trait = trait_in_text(question.replace(photo[0], ""))
    return f"{photo[0]}_{trait}" if trait else photo[0]


def _jspsych(sheet: Sheet, reading: Reading) -> Sheet:
    cells = sheet.cells.copy()
    if stimulus := column_for(sheet, "image", reading):
        photos = map_cells(cells[stimulus], _stimulus_photo)
        if photos.notna().any():
            cells[stimulus] = photos
        cells = cells.dropna(subset=stimulus)
    if response := column_for(sheet, "rating", reading):
        cells[response] = map_cells(cells[response], lambda cell: ONE_ANSWER.sub(r"\1", cell))
    return replace(sheet, cells=cells)


def _stimulus_photo(cell: str) -> str | None:
    if tag := IMAGE_TAG.search(cell):
        return unquote(tag[1] or tag[2] or tag[3])
    return cell if "<" not in cell and PHOTO_NAME.search(cell) else None


def _gorilla(sheet: Sheet, names: dict[str, str], reading: Reading) -> Sheet:
    cells = sheet.cells
    if kind := names.get("responsetype") or names.get("zonetype"):
        kinds = cells[kind].astype(str).str.casefold()
        is_answer = kinds.str.startswith("response")
        if kinds.str.contains("endvalue").any():  # A slider also logs each move.
            is_answer &= kinds.str.contains("endvalue") | ~kinds.str.contains("slider")
        cells = cells[is_answer]
    cells = cells[cells.iloc[:, 0] != "END OF FILE"]
    cells = cells.apply(lambda column: column.cat.remove_unused_categories())
    image = image_column(replace(sheet, cells=cells), reading)
    return replace(sheet, cells=cells.dropna(subset=image) if image else cells)
