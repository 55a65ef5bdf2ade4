"""Atomic writes and the cache of arrays."""

import hashlib
import mimetypes
import os
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import platformdirs

from faceattr.errors import UserError

PARTIAL = ".partial-"

# NumPy reads a header with Python's parser, which in 3.11 can fail if two threads are in it.
_READING = threading.Lock()


def cache_folder() -> Path:
    """The cache holds crops of the user's photos, so only its owner may open it."""
    folder = Path(os.environ.get("FACEATTR_CACHE") or platformdirs.user_cache_dir("faceattr"))
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def atomic(target: Path) -> Iterator[Path]:
    """Yield a hidden path for a file or folder, which becomes `target` if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    staging = Path(tempfile.mkdtemp(prefix=PARTIAL, dir=target.parent))
    try:
        yield staging / target.name
        if target.is_dir() and (staging / target.name).is_dir():
            target.rename(staging / f"{target.name}.old")
        (staging / target.name).replace(target)
    finally:
        shutil.rmtree(staging)


def write_text(target: Path, text: str) -> None:
    with atomic(target) as path:
        path.write_text(text, encoding="utf-8")


def check_writable(target: Path) -> None:
    """Fail before the work, not after it."""
    if target.is_dir():
        raise UserError(f"{target} is a folder. Give the name of a file to write.")
    folder = next(parent for parent in target.absolute().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise UserError(f"Cannot write {target}: {folder} is not a folder you may write to.")


def check_target(target: Path | None, *inputs: Path | str | None, is_picture: bool = False) -> None:
    """A result must not replace an input, nor a photo that a shell pattern put after --out."""
    if target is None:
        return
    check_writable(target)
    is_input = any(path and Path(path).resolve() == target.resolve() for path in inputs)
    is_photo = str(mimetypes.guess_type(target)[0]).startswith("image/") and not is_picture
    if is_input or (is_photo and target.exists()):
        raise UserError(f"Writing to {target} would destroy an input. Choose another name.")


class ArrayCache:
    """Arrays computed from a photo, keyed by its content and by the settings that made them."""

    def __init__(self, kind: str, *settings: object) -> None:
        key = hashlib.sha256(repr(settings).encode()).hexdigest()[:16]
        self._folder = cache_folder() / kind / key

    def __contains__(self, digest: str) -> bool:
        return self._path(digest).exists()

    def __getitem__(self, digest: str) -> np.ndarray:
        with _READING:
            return np.load(self._path(digest))

    def __setitem__(self, digest: str, array: np.ndarray) -> None:
        with atomic(self._path(digest)) as path:
            np.save(path, array)

    def _path(self, digest: str) -> Path:
        return self._folder / f"{digest}.npy"
