"""Detections and crops of a data set's photos, cached by content and settings."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from faceattr.datasets.dataset import Dataset
from faceattr.errors import listing
from faceattr.faces import detector, geometry, validity, yunet, yunet_layers
from faceattr.faces.crops import crop_face
from faceattr.faces.geometry import FACE_NUMBERS, Crop
from faceattr.media import colour
from faceattr.media.photos import UnreadablePhotoError, read_photo
from faceattr.system.array_cache import ArrayCache
from faceattr.system.parallel import thread_map
from faceattr.system.progress import bar, log

PROBLEMS = {
    "missing": "are missing",
    "unreadable": "cannot be read",
    "unsupported_format": "are in a format that faceattr does not read",
    "blank": "are blank",
    "no_face": "show no face",
    "too_small": "show a face that is too small to rate",
    "cut_off": "show only part of a face, or no room beside it",
    "unclear": "show no clear face",
    "turned": "show a face that is not upright, and could not be set so",
    "several_faces": "show several faces of similar size, so the rating could belong to any",
}
MAY_BE_CROPS = ("no_face", "cut_off", "unclear")
# What is cached for a photo: its status, and its largest face.
FINDING = np.dtype([("status", "U20"), ("face", float, FACE_NUMBERS)])
NO_FACE = np.zeros(FACE_NUMBERS)


def face_settings(dataset: Dataset) -> tuple[object, ...]:
    """Everything but a `Crop` that decides a photo's status and its crop's pixels. Each constant
    of the modules that do so is taken, so that a new one cannot be forgotten."""
    modules = [colour, geometry, validity]
    if not dataset.origin.cropped:
        modules += [detector, yunet, yunet_layers]
    return tuple(
        (name, value)
        for module in modules
        for name, value in sorted(vars(module).items())
        if name.isupper()
    )


def with_faces_found(dataset: Dataset) -> Dataset:
    """Set each photo's status, and name the ones that cannot be used."""
    cache = ArrayCache("faces", *face_settings(dataset))

    def status(photo: tuple[Path, str]) -> str:
        try:
            return str(_finding(dataset, cache, *photo)["status"])
        except UnreadablePhotoError as error:
            return error.status

    faces = dataset.faces.copy()
    present = faces["status"] == "ok"
    statuses = thread_map(status, _photos(dataset.where(present)))
    faces.loc[present, "status"] = list(bar(statuses, "Finding faces", present.sum(), "photos"))
    _warn_of_unusable(faces)
    return replace(dataset, faces=faces)


def _warn_of_unusable(faces: pd.DataFrame) -> None:
    for problem, phrase in PROBLEMS.items():
        if names := faces["image"][faces["status"] == problem].tolist():
            count = f"{len(names):,} of {len(faces):,}"
            hint = " If they are crops already, add --cropped." if problem in MAY_BE_CROPS else ""
            log.warning(
                "%s images %s, and are left out: %s.%s", count, phrase, listing(names), hint
            )


def cut_crops(dataset: Dataset, crop: Crop, margin: int = 0) -> Iterator[np.ndarray]:
    """The largest face of each photo, with `margin` more pixels on every side. Not cached."""
    cache = ArrayCache("faces", *face_settings(dataset))

    def cut(photo: tuple[Path, str]) -> np.ndarray:
        path, digest = photo
        pixels = read_photo(path)
        if dataset.origin.cropped:
            around = [(margin, margin), (margin, margin), (0, 0)]
            return np.pad(crop_face(pixels, None, crop), around, "edge")
        face = _finding(dataset, cache, path, digest)["face"]
        return crop_face(pixels, face, crop.padded(margin))

    return thread_map(cut, _photos(dataset))


def load_crops(dataset: Dataset, crop: Crop, margin: int = 0) -> np.ndarray:
    """All of `cut_crops` in one array, through the cache."""
    cache = ArrayCache("crops", crop, margin, *face_settings(dataset))
    crops = np.empty((len(dataset), crop.height + 2 * margin, crop.width + 2 * margin, 3), np.uint8)
    digests, is_new = dataset.faces["digest"].tolist(), np.ones(len(dataset), bool)
    for row, digest in enumerate(digests):
        if (pixels := cache.get(digest)) is not None:
            crops[row], is_new[row] = pixels, False
    new = dataset.where(is_new)
    cuts = bar(cut_crops(new, crop, margin), "Cropping", len(new), "photos")
    for row, pixels in zip(np.flatnonzero(is_new).tolist(), cuts, strict=True):
        crops[row] = cache[digests[row]] = pixels
    return crops


def _finding(dataset: Dataset, cache: ArrayCache, path: Path, digest: str) -> np.ndarray:
    finding = cache.get(digest)
    if finding is None:
        finding = np.array(_examine(read_photo(path), dataset.origin.cropped), FINDING)
        cache[digest] = finding
    return finding


def _examine(photo: np.ndarray, cropped: bool) -> tuple[str, np.ndarray]:
    if cropped:
        return validity.picture_status(photo), NO_FACE
    sightings = detector.sight_faces(photo)
    if not sightings:
        return "no_face", NO_FACE
    return validity.rated_photo_status(sightings, *photo.shape[:2]), sightings[0].face


def _photos(dataset: Dataset) -> Iterator[tuple[Path, str]]:
    return zip(dataset.faces["path"], dataset.faces["digest"], strict=True)
