"""Score many photos into a CSV file, which keeps its rows after any stop, and resumes."""

import platform
from collections.abc import Callable, Sequence
from pathlib import Path

import pandas as pd

from faceattr.inference.face_scorer import count_photos
from faceattr.inference.photos import list_sources, warn_about_model
from faceattr.inference.unusual import UnusualCount
from faceattr.saved.locating import model_digest, model_files, model_folder
from faceattr.system.devices import present_gpus
from faceattr.system.digests import code_digest, short_digest
from faceattr.system.outputs import PREDICTIONS, guarded, is_stream
from faceattr.system.progress import log
from faceattr.tables.resumable import resumable_table
from faceattr.tables.writing import stream_csv
from faceattr.workflows.scoring import Predictor

DIGITS = 6


def write_predictions(
    paths: Sequence[Path | str],
    out: Path | None,
    model: Path | str = "impressions",
    cropped: bool = False,
    embeddings: bool = False,
    force: bool = False,
    on_rows: Callable[[pd.DataFrame], None] | None = None,
) -> None:
    """To standard output when there is no `out`. `on_rows` sees every row, resumed ones too."""
    unusual = UnusualCount()

    def noted(rows: pd.DataFrame) -> pd.DataFrame:
        unusual.add(rows)
        if on_rows is not None:
            on_rows(rows)
        return rows

    with guarded(out, PREDICTIONS, [*paths, *model_files(model)], force):
        sources = list_sources(paths)
        predictor = Predictor(model)
        warn_about_model(predictor.about, cropped)
        if out is None or is_stream(out):
            stream_csv(map(noted, predictor.stream(sources, cropped, embeddings)), out, DIGITS)
        else:
            photos = [Path(name) for name, _ in sources]
            with resumable_table(out, _job(model, cropped, embeddings), photos, DIGITS) as table:
                if table.done:
                    log.info("Resuming %s after %d of %d photos.", out, table.done, len(photos))
                for rows in table.kept_rows():
                    noted(rows)
                for rows in predictor.stream(sources[table.done :], cropped, embeddings):
                    table.append(noted(rows), count_photos(rows))
    unusual.warn()


def _job(model: Path | str, cropped: bool, embeddings: bool) -> str:
    """Rows from another model, program or precision must not share a table."""
    program = code_digest("faceattr"), platform.machine(), bool(present_gpus())
    return short_digest(model_digest(model_folder(model)), cropped, embeddings, *program)
