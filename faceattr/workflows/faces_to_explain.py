"""The faces that an explanation is about, and the average face that they are set beside."""

import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from faceattr.datasets import demo
from faceattr.datasets.dataset import Dataset
from faceattr.errors import DownloadError, UserError
from faceattr.explanation.placed import Placed, average_of, places_in_crop
from faceattr.inference.photos import (
    Content,
    Face,
    Source,
    faces_for_model,
    largest_faces,
    list_sources,
    pixels_of,
)
from faceattr.saved.description import About
from faceattr.saved.locating import AVERAGE_FACE, model_digest
from faceattr.saved.run import run_of
from faceattr.system.array_cache import ArrayCache
from faceattr.system.digests import code_digest
from faceattr.system.parallel import thread_map
from faceattr.system.progress import log

MOST_FACES = 100
IN_AN_AVERAGE = 48


def one_photo_each(data: Dataset, most: int) -> list[Source]:
    """Of people who are drawn at random, but always the same ones."""
    faces = data.usable().faces.dropna(subset="path").sort_values("digest")
    return list_sources(faces.drop_duplicates("group")["path"][:most].tolist())


def placed_faces(sources: list[Source], about: About, cropped: bool) -> list[Placed]:
    """The largest face in each of the first photos. Either all have landmarks, or none has."""
    sources = [(name, _readable_twice(content)) for name, content in sources]
    found: list[tuple[Source, Face]] = []

    def with_sources() -> Iterator[Face]:
        largest = (face for face in faces_for_model(sources, about, cropped) if not face.number)
        for source, face in zip(sources, largest, strict=True):
            yield face
            if face.crop is not None:
                found.append((source, face))
            if len(found) == MOST_FACES:
                return

    crops = [crop for _, crop in largest_faces(with_sources(), at_least=1)]
    places = _places(found, about)
    faces = [Placed(*one) for one in zip(crops, places, strict=True) if one[1] is not None]
    if 2 * len(faces) <= len(crops):  # They are not photos of faces.
        return [Placed(crop, None) for crop in crops]
    if len(faces) < len(crops):
        log.warning("No face is found in %d pictures. They are left out.", len(crops) - len(faces))
    return faces


def _readable_twice(content: Content) -> Content:
    if isinstance(content, io.IOBase) and not content.seekable():
        return io.BytesIO(content.read())
    return content


def _places(found: list[tuple[Source, Face]], about: About) -> list[np.ndarray | None]:
    def of_face(one: tuple[Source, Face]) -> np.ndarray | None:
        source, face = one
        return places_in_crop(pixels_of(source), face.detection, about.crop)

    try:
        if about.origin != demo.ORIGIN:  # Its layout is known, and it must need no download.
            return list(thread_map(of_face, found))
    except DownloadError as error:
        log.warning("Without landmarks there are no regions, and maps are blurred. %s", error)
    return [None] * len(found)


def average_face(model: Path, about: About) -> Placed | None:
    """Of the run's own faces if they are at hand, or else of OMI's. A model of whole pictures
    has only its own."""
    code = code_digest(__name__, "faceattr.explanation.placed")
    cache = ArrayCache("crops", "average face", model_digest(model), code)
    if "pixels" in cache and "places" in cache:
        return Placed(cache["pixels"], cache["places"] if cache["places"].size else None)
    if sources := _learnt_photos(model):
        average = average_of(placed_faces(sources, about, about.origin.cropped))
        if average.places is not None or about.origin.cropped:  # Or else a download failed.
            cache["pixels"] = average.pixels
            cache["places"] = np.empty(0) if average.places is None else average.places
        return average
    if about.origin.cropped:
        return None
    return placed_faces(list_sources(AVERAGE_FACE), about, cropped=False)[0]


def _learnt_photos(model: Path) -> list[Source]:
    if (run := run_of(model)) is None:
        return []
    try:
        return one_photo_each(run.dataset().learnt(), IN_AN_AVERAGE)
    except UserError as error:
        log.info("The run's own photos cannot be averaged: %s", error)
        return []
