"""Atomic writes, and the cache's folder."""

import os
import shutil
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from faceattr.errors import UserError
from faceattr.system.disk import naming_full_disk

PARTIAL = ".partial-"


def cache_folder() -> Path:
    """The cache holds crops of the user's photos, so only its owner may open it."""
    folder = Path(os.environ.get("FACEATTR_CACHE") or platformdirs.user_cache_dir("faceattr"))
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@contextmanager
def atomic(target: Path) -> Iterator[Path]:
    """Yield a hidden path for a file or folder, which becomes `target` if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    staging = Path(tempfile.mkdtemp(prefix=PARTIAL, dir=target.parent))
    staged = staging / target.name
    try:
        with naming_full_disk(target):
            yield staged
        if target.is_dir() and staged.is_dir():  # A folder cannot replace one that has files.
            target.rename(staging / f"{target.name}.old")
        staged.replace(target)
    finally:
        shutil.rmtree(staging)


def write_bytes(target: Path, content: bytes) -> None:
    """For many small files. `atomic` makes and removes a folder, which takes five times as long."""
    target.parent.mkdir(parents=True, exist_ok=True)
    staged = target.with_name(f"{PARTIAL}{uuid.uuid4().hex}")
    try:
        with naming_full_disk(target):
            staged.write_bytes(content)
        staged.replace(target)
    finally:
        staged.unlink(missing_ok=True)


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
