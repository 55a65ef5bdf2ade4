"""Backbone features of a data set's faces, computed once and cached by content."""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import tensorflow as tf

from faceattr.backbones import BACKBONES
from faceattr.config import Augmentation, View
from faceattr.datasets.dataset import Dataset
from faceattr.errors import UserError
from faceattr.faces.cache import cut_crops, face_settings
from faceattr.inference.conversions import CONVERTING, converted, save_graph
from faceattr.inference.eight_bits import IS_QUICKER, in_eight_bits
from faceattr.models.extractor import build_reader, view_blocks, view_crop, view_taps
from faceattr.models.to_openvino import as_graph
from faceattr.pipelines.augment import augment, jitter_margin
from faceattr.system.array_cache import ArrayCache
from faceattr.system.devices import usable_gpus
from faceattr.system.digests import code_digest
from faceattr.system.engine import Engine, core, openvino
from faceattr.system.parallel import thread_map
from faceattr.system.progress import bar, log
from faceattr.training.batching import as_batch

BATCH_SIZE = 8
DEGRADATION = Augmentation(
    blur=0.4, brightness=0.6, colour=0.6, grey=0.35, compress=0.5, equalise=0.1, jitter=0.04
)


@dataclass(frozen=True)
class Pass:
    """One run of a backbone over every face."""

    backbone: str
    size: int
    zoom: float
    mirrored: bool = False
    copy: int = 0  # From 1 up, a degraded copy of the photo.

    @classmethod
    def of(cls, view: View, copy: int = 0) -> list[Pass]:
        size = view.size or BACKBONES[view.backbone].size
        zoom = view_crop(view.zoom).zoom
        sides = [False, True] if view.flip else [False]
        return [cls(view.backbone, size, zoom, mirrored, copy) for mirrored in sides]

    def cache(self, data: Dataset) -> ArrayCache:
        backbone = BACKBONES[self.backbone]
        changes = DEGRADATION if self.copy else None
        is_rounded = runs_in_eight_bits(self.backbone)
        runtime = tf.__version__ if usable_gpus() else openvino().__version__
        extractor = code_digest(__name__, augment.__module__, *CONVERTING), runtime, is_rounded
        return ArrayCache("features", self, backbone, changes, *extractor, *face_settings(data))

    def uncached(self, data: Dataset) -> Dataset:
        cache = self.cache(data)
        return data.where([digest not in cache for digest in data.faces["digest"]])


def view_features(
    data: Dataset, views: Sequence[View], copy: int = 0
) -> tuple[np.ndarray, np.ndarray]:
    """What the extractor gives for each face, and the weight of each column."""
    if data.origin.cropped and len({view.zoom for view in views}) > 1:
        raise UserError(
            "Pictures that are crops already have one framing. Give every view one zoom."
        )
    blocks = []
    for view in views:
        passes = [_tap_vectors(_Faces(data), one) for one in Pass.of(view, copy)]
        vectors = [sum(taps[tap] for taps in passes) / len(passes) for tap in view_taps(view)]
        blocks += view_blocks(view, vectors)
    weights = np.concatenate([np.full(x.shape[1], weight / x.shape[1]) for x, weight in blocks])
    return np.hstack([x for x, _ in blocks]), weights / weights.sum()


def extract(data: Dataset, one: Pass) -> None:
    """Fill the cache. An interrupted pass resumes at the next face."""
    cache = one.cache(data)
    new = one.uncached(data)
    if not len(new):
        return
    kind = ", mirrored" if one.mirrored else ""
    if one.copy:
        kind += ", degraded"
    log.info("Running %s on %s faces (zoom %.2g%s).", one.backbone, f"{len(new):,}", one.zoom, kind)
    read = _on_tensorflow if usable_gpus() else _on_openvino
    vectors = bar(read(one, _crops(new, one)), "Features", len(new), "faces")
    for digest, taps in zip(new.faces["digest"], vectors, strict=True):
        fields = [(str(index), "f4", tap.shape) for index, tap in enumerate(taps)]
        cache[digest] = np.array([tuple(taps)], fields)


def runs_in_eight_bits(backbone: str) -> bool:
    """As it will when the model scores photos."""
    return BACKBONES[backbone].is_transformer and IS_QUICKER and not usable_gpus()


def release_backbones() -> None:
    _reader.cache_clear()
    _tap_vectors.cache_clear()


class _Faces:
    """A data set, as a key that is equal when its faces are."""

    def __init__(self, data: Dataset) -> None:
        self.data, self._key = data, (data.origin.cropped, *data.faces["digest"])

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Faces) and self._key == other._key


@functools.lru_cache(maxsize=12)
def _tap_vectors(faces: _Faces, one: Pass) -> list[np.ndarray]:
    cache = one.cache(faces.data)  # First, so that what is extracted stays until it is read.
    extract(faces.data, one)
    records = np.concatenate([cache[digest] for digest in faces.data.faces["digest"]])
    return [records[name] for name in records.dtype.names or ()]


def _on_openvino(one: Pass, crops: Iterator[np.ndarray]) -> Iterator[Sequence[np.ndarray]]:
    key, crop = (BACKBONES[one.backbone], one.size), view_crop(one.zoom)

    def write(folder: Path) -> None:
        graph = as_graph(build_reader(one.backbone, one.size))
        graph.reshape([1, one.size, one.size, 3])
        save_graph(in_eight_bits(graph), folder / "reader.xml")

    graph = core().read_model(converted(key, write) / "reader.xml")
    graph.reshape([1, crop.height, crop.width, 3])
    for taps in thread_map(Engine(graph), crops):
        yield [taps[str(index)] for index in range(len(taps))]


def _on_tensorflow(one: Pass, crops: Iterator[np.ndarray]) -> Iterator[Sequence[np.ndarray]]:
    read = _reader(one.backbone, one.size)
    while batch := list(itertools.islice(crops, BATCH_SIZE)):
        taps = tf.nest.flatten(read(as_batch(batch)))  # A lone tap is no list.
        yield from zip(*(tap.numpy()[: len(batch)] for tap in taps), strict=True)


@functools.lru_cache(maxsize=1)
def _reader(backbone: str, size: int) -> Callable[[np.ndarray], list[tf.Tensor]]:
    return tf.function(build_reader(backbone, size), [tf.TensorSpec((None, None, None, 3))])


def _crops(data: Dataset, one: Pass) -> Iterator[np.ndarray]:
    crop = view_crop(one.zoom)
    margin = jitter_margin(crop, DEGRADATION) if one.copy else 0
    faces = zip(data.faces["digest"], cut_crops(data, crop, margin), strict=True)
    # In long runs, because each new seed makes TensorFlow prepare the backbone's graph again.
    while run := list(itertools.islice(faces, 16 * BATCH_SIZE)):
        crops = [_degraded(*face, one) if one.copy else face[1] for face in run]
        yield from (pixels[:, ::-1] if one.mirrored else pixels for pixels in crops)


def _degraded(digest: str, padded: np.ndarray, one: Pass) -> np.ndarray:
    tf.random.set_seed(int(digest[:7], 16) + one.copy)
    return augment(tf.constant(padded[None]), view_crop(one.zoom), DEGRADATION)[0].numpy()
