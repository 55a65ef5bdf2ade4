"""From whatever the user passes to crops of faces, a photo at a time."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from faceattr.errors import UserError, listing
from faceattr.faces.crops import crop_face
from faceattr.faces.detector import CLOSE_UP, detect_faces
from faceattr.faces.geometry import Crop, face_matrix, shrink_factor
from faceattr.media.photos import (
    UnreadablePhotoError,
    find_photos,
    photo_from_array,
    read_photo,
    read_reduced,
)
from faceattr.parallel import thread_map
from faceattr.progress import bar, log
from faceattr.training.about import About

Photo = str | os.PathLike[str] | np.ndarray
Photos = Photo | Iterable[Photo]
Source = tuple[str, Path | np.ndarray]

REDUCED_SIDE = 960


@dataclass(frozen=True)
class Face:
    """A face in a photo, or the reason that the photo has none."""

    path: str
    status: str
    number: int | None = None
    box: tuple[float, ...] = (np.nan,) * 4
    crop: np.ndarray | None = None


def list_sources(photos: Photos) -> list[Source]:
    """Folders are opened out. Arrays are named by their place in the input."""
    is_one = isinstance(photos, str | os.PathLike) or (
        isinstance(photos, np.ndarray) and photos.ndim < 4
    )
    given: list = [photos] if is_one else list(photos)  # type: ignore[arg-type]
    sources: list[Source] = []
    for index, photo in enumerate(given):
        if isinstance(photo, str | os.PathLike):
            sources += [(str(path), path) for path in find_photos([Path(photo)])]
        else:
            sources.append((f"<array {index}>", np.asarray(photo)))
    if given and not any(isinstance(s, np.ndarray) or os.path.lexists(s) for _, s in sources):
        raise UserError(f"There are no photos at {listing(given)}. Check the path.")
    return sources


def warn_about_model(about: About, cropped: bool) -> None:
    if about.origin.simulated:
        log.warning("This model learnt from simulated ratings of drawn faces.")
    if about.origin.cropped and not cropped:
        log.warning("This model learnt from ready crops, so each picture is scored whole.")


def find_faces(sources: list[Source], crop: Crop, cropped: bool) -> Iterator[Face]:
    """At least one `Face` for each source, in order, the largest face first."""

    def faces_in(source: Source) -> list[Face]:
        name, content = source
        try:
            if cropped:
                photo = _whole(content)
                return [
                    Face(name, "ok", 0, (0, 0, *photo.shape[1::-1]), crop_face(photo, None, crop))
                ]
            photo, faces, divisor = _detected(content, crop)
        except UnreadablePhotoError as error:
            log.warning("%s.", error)
            return [Face(name, "unreadable")]
        return [
            Face(name, "ok", number, tuple(divisor * face[:4]), crop_face(photo, face, crop))
            for number, face in enumerate(faces)
        ] or [Face(name, "no_face")]

    for faces in bar(thread_map(faces_in, sources), "Scoring", len(sources), "photos"):
        yield from faces


def _whole(content: Path | np.ndarray) -> np.ndarray:
    return read_photo(content) if isinstance(content, Path) else photo_from_array(content)


def _detected(content: Path | np.ndarray, crop: Crop) -> tuple[np.ndarray, np.ndarray, int]:
    """A photo, its faces, and how many times smaller than the original it is."""
    if isinstance(content, Path):
        photo, divisor = read_reduced(content, REDUCED_SIDE)
        faces = detect_faces(photo)
        if divisor == 1 or (len(faces) and all(_crops_alike(f, crop, divisor) for f in faces)):
            return photo, faces, divisor
    photo = _whole(content)
    return photo, detect_faces(photo), 1


def _crops_alike(face: np.ndarray, crop: Crop, divisor: int) -> bool:
    """Whether the reduced photo gives this face the same views as the whole one would."""
    return all(
        divisor * shrink_factor(face_matrix(face, view))
        == shrink_factor(face_matrix(divisor * face, view))
        for view in (crop, CLOSE_UP)
    )
