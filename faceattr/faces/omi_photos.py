"""Know OMI's faces, whatever their files are called, by fingerprints that ship with the package."""

import numpy as np

from faceattr.datasets import omi
from faceattr.datasets.dataset import Dataset
from faceattr.datasets.neighbours import SHORTEST_YARDSTICK, unit_vectors
from faceattr.errors import UserError
from faceattr.faces.fingerprints import fingerprints_of
from faceattr.faces.shipped_fingerprints import shipped_fingerprints


def omi_fingerprints() -> np.ndarray:
    """Row n is image n + 1."""
    return shipped_fingerprints(omi.ORIGIN.name)


def check_omi_photos(dataset: Dataset) -> None:
    """OMI's photos are called 1.jpg, 2.jpg and so on, as are those in many another folder."""
    found = dataset.usable()
    if not omi.is_omi(dataset.origin) or dataset.origin.cropped or not len(found):
        return
    expected = omi_fingerprints()[found.faces["image"].astype(int) - 1]
    gaps = unit_vectors(fingerprints_of(found)) - unit_vectors(expected)
    if np.median(np.linalg.norm(gaps, axis=1)) > SHORTEST_YARDSTICK:
        raise UserError(
            f"The photos in {dataset.folder} have the names of OMI's, and show other faces. "
            "Leave out --images, or give their own ratings to --data."
        )
