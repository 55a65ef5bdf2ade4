"""What a report shows of the faces themselves: composites, and how measures relate to ratings."""

import numpy as np
import pandas as pd

from faceattr.datasets.dataset import Dataset
from faceattr.errors import DownloadError
from faceattr.faces import landmarks
from faceattr.faces.cache import load_crops
from faceattr.report.findings import FEWEST_AVERAGED
from faceattr.stimuli.composites import composite
from faceattr.stimuli.relations import measure_crops, relations
from faceattr.system.parallel import thread_map
from faceattr.system.progress import log

MOST_FACES = 400
QUARTILES = (1, 2, 3, 4)


class FaceSummaries:
    """Of the first faces. Ready crops may be drawings, so they get no landmarks."""

    def __init__(self, data: Dataset) -> None:
        some = data.where(np.arange(len(data)) < MOST_FACES)
        self._crops = load_crops(some, landmarks.CROP)
        self._people = some.faces["group"].to_numpy()
        self._meshes = None
        try:
            if not data.origin.cropped:
                self._meshes = np.array(list(thread_map(landmarks.mesh_in_crop, self._crops)))
        except DownloadError as error:
            log.warning("The report has no measures, and its averages are blurred. %s", error)

    def quartile_faces(self, rated: pd.DataFrame) -> dict[str, list[np.ndarray]]:
        faces = {}
        for name, ratings in rated[:MOST_FACES].items():
            quartile = np.ceil(4 * ratings.rank(method="first", pct=True)).to_numpy()
            members = [quartile == number for number in QUARTILES]
            if all(len(set(self._people[rows])) >= FEWEST_AVERAGED for rows in members):
                faces[name] = list(thread_map(self._average, members))
        return faces

    def measures(self, rated: pd.DataFrame, scores: pd.DataFrame) -> pd.DataFrame:
        if self._meshes is None:
            return pd.DataFrame()
        targets = pd.DataFrame()
        for name in rated:
            targets[f"rated {name}"] = rated[name][:MOST_FACES]
            targets[f"model's {name}"] = scores[name][:MOST_FACES]
        return relations(measure_crops(self._crops, self._meshes), targets, self._people)

    def _average(self, rows: np.ndarray) -> np.ndarray:
        if self._meshes is None:
            return self._crops[rows].mean(axis=0).astype(np.uint8)
        return composite(self._crops[rows], self._meshes[rows, :, :2], landmarks.CROP.width)
