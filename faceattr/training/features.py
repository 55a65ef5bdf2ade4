"""Backbone features of a data set's faces, computed once and cached by content."""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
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
        passes = [_remembered(one, data.origin.cropped) for one in Pass.of(view, copy)]
        sides = [one.vectors(data, view_taps(view)) for one in passes]
        vectors = [sum(tap) / len(sides) for tap in zip(*sides, strict=True)]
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
    _remembered.cache_clear()


class _Remembered:
    """One pass's vectors, for the faces asked for so far. Trials and folds ask for them again."""

    def __init__(self, one: Pass) -> None:
        self._pass = one
        self._digests = pd.Index([])
        self._records: np.ndarray | None = None

    def vectors(self, data: Dataset, taps: Sequence[int]) -> list[np.ndarray]:
        digests = data.faces["digest"]
        is_new = ~digests.isin(self._digests) & ~digests.duplicated()
        if is_new.any():
            self._add(data.where(is_new))
        assert self._records is not None
        rows = self._digests.get_indexer(digests)
        return [self._records[str(tap)][rows] for tap in taps]

    def _add(self, new: Dataset) -> None:
        cache = self._pass.cache(new)  # First, so that what is extracted stays until it is read.
        extract(new, self._pass)
        earlier = [] if self._records is None else [self._records]
        records = [cache[digest] for digest in new.faces["digest"]]
        self._records = np.concatenate(earlier + records)
        self._digests = self._digests.append(pd.Index(new.faces["digest"]))


@functools.lru_cache(maxsize=12)
def _remembered(one: Pass, cropped: bool) -> _Remembered:
    return _Remembered(one)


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
