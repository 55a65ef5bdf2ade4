"""Detections and crops of a data set's photos, cached by content and settings."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from faceattr.datasets.dataset import Dataset
from faceattr.errors import listing
from faceattr.faces import detector
from faceattr.faces.crops import crop_face
from faceattr.faces.geometry import Crop
from faceattr.media.photos import UnreadablePhotoError, read_photo
from faceattr.parallel import thread_map
from faceattr.progress import bar, log
from faceattr.storage import ArrayCache

PROBLEMS = {"missing": "are missing", "unreadable": "cannot be read", "no_face": "show no face"}


def face_settings(dataset: Dataset) -> tuple[object, ...]:
    """Everything but a `Crop` that decides a crop's pixels."""
    return ("whole picture",) if dataset.origin.cropped else detector.SETTINGS


def with_faces_found(dataset: Dataset) -> Dataset:
    """Set each photo's status, and name the ones that cannot be used."""
    cache = ArrayCache("faces", *face_settings(dataset))

    def status(photo: tuple[Path, str]) -> str:
        try:
            return "ok" if len(_faces(dataset, cache, *photo)) else "no_face"
        except UnreadablePhotoError:
            return "unreadable"

    faces = dataset.faces.copy()
    present = faces["status"] == "ok"
    statuses = thread_map(status, _photos(dataset.where(present)))
    faces.loc[present, "status"] = list(bar(statuses, "Finding faces", present.sum(), "photos"))
    for problem, phrase in PROBLEMS.items():
        if names := faces["image"][faces["status"] == problem].tolist():
            hint = " If they are crops already, add --cropped." if problem == "no_face" else ""
            log.warning(
                "%s of %s images %s, and are left out: %s.%s",
                *(f"{len(names):,}", f"{len(faces):,}", phrase, listing(names), hint),
            )
    return replace(dataset, faces=faces)


def cut_crops(dataset: Dataset, crop: Crop, margin: int = 0) -> Iterator[np.ndarray]:
    """The largest face of each photo, with `margin` more pixels on every side. Not cached."""
    cache = ArrayCache("faces", *face_settings(dataset))

    def cut(photo: tuple[Path, str]) -> np.ndarray:
        pixels = read_photo(photo[0])
        if dataset.origin.cropped:
            return np.pad(crop_face(pixels, None, crop), [(margin,) * 2] * 2 + [(0, 0)], "edge")
        return crop_face(pixels, _faces(dataset, cache, *photo)[0], crop.padded(margin))

    return thread_map(cut, _photos(dataset))


def load_crops(dataset: Dataset, crop: Crop, margin: int = 0) -> np.ndarray:
    """All of `cut_crops` in one array, through the cache."""
    cache = ArrayCache("crops", crop, margin, *face_settings(dataset))
    new = dataset.where([digest not in cache for digest in dataset.faces["digest"]])
    cuts = bar(cut_crops(new, crop, margin), "Cropping", len(new), "photos")
    for digest, pixels in zip(new.faces["digest"], cuts, strict=True):
        cache[digest] = pixels
    crops = np.empty((len(dataset), crop.height + 2 * margin, crop.width + 2 * margin, 3), np.uint8)
    for row, digest in enumerate(dataset.faces["digest"]):
        crops[row] = cache[digest]
    return crops


def _faces(dataset: Dataset, cache: ArrayCache, path: Path, digest: str) -> np.ndarray:
    if digest not in cache:
        photo = read_photo(path)
        cache[digest] = np.zeros((1, 8)) if dataset.origin.cropped else detector.detect_faces(photo)
    return cache[digest]


def _photos(dataset: Dataset) -> Iterator[tuple[Path, str]]:
    return zip(dataset.faces["path"], dataset.faces["digest"], strict=True)
