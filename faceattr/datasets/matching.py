"""Find the photo that each id in a table stands for."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from faceattr.errors import UserError, listing
from faceattr.media.photos import find_photos


def match_photos(ids: Sequence[str], folder: Path) -> list[Path | None]:
    """None where no photo matches. An id that matches several is an error."""
    if not folder.is_dir():
        raise UserError(f"There is no image folder {folder}. Give the photos' folder to --images.")
    found = _candidates(ids, folder)
    _check_one_to_one(ids, found, folder)
    return [paths[0] if paths else None for paths in found]


def _candidates(ids: Sequence[str], folder: Path) -> list[list[Path]]:
    """By exact path, or else by name. Prefixes are tried only if no id matches in those ways."""
    exact = [[folder / name] if _is_file(folder / name) else [] for name in ids]
    if all(exact):
        return exact
    index = _Index(folder)
    named = [paths or index.by_name(name) for name, paths in zip(ids, exact, strict=True)]
    if any(named):
        return named
    return [index.by_prefix(name) for name in ids]


def _check_one_to_one(ids: Sequence[str], found: list[list[Path]], folder: Path) -> None:
    owners: dict[Path, str] = {}
    for name, paths in zip(ids, found, strict=True):
        if len(paths) > 1:
            several = sum(len(paths) > 1 for paths in found)
            raise UserError(
                f"{name} matches several photos in {folder}: "
                f"{listing(path.relative_to(folder) for path in paths)} ({several:,} such ids). "
                "Give --images the folder with the rated ones, or name the files with --mapping."
            )
        if paths and owners.setdefault(paths[0], name) != name:
            raise UserError(f"{owners[paths[0]]} and {name} both match {paths[0]}. Keep one id.")


class _Index:
    def __init__(self, folder: Path) -> None:
        self._whole: dict[str, list[Path]] = defaultdict(list)
        self._endings: dict[str, list[Path]] = defaultdict(list)
        self._prefixes: dict[str, list[Path]] = defaultdict(list)
        for path in find_photos([folder]):
            relative = path.relative_to(folder)
            for spelling in (relative, relative.with_suffix("")):
                endings = _endings(spelling.as_posix())
                self._whole[endings[0]].append(path)
                for ending in endings:
                    self._endings[ending].append(path)
            self._prefixes[prefix_of(_endings(path.stem)[0])].append(path)

    def by_name(self, name: str) -> list[Path]:
        """With or without extension, and with fewer or more leading folders than the photo."""
        endings = _endings(name)
        if endings[0] in self._endings:
            return self._endings[endings[0]]
        for ending in endings:
            if ending in self._whole:
                return self._whole[ending]
        return []

    def by_prefix(self, name: str) -> list[Path]:
        """`001` and R's `X001` stand for `001_03.jpg`."""
        key = _endings(name)[0]
        bare = without_rs_x(key)
        return self._prefixes.get(key) or self.by_name(bare) or self._prefixes.get(bare, [])


def prefix_of(stem: str) -> str:
    return re.split(r"[_\-\s]", stem)[0]


def without_rs_x(name: str) -> str:
    """R puts an X before a column's name that starts with a digit."""
    return re.sub(r"^[xX](?=\d)", "", name)


def _endings(name: str) -> list[str]:
    """a/b/c gives a/b/c, b/c and c, in one letter case and one Unicode form."""
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", name).casefold())
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # The id is too long to be a path.
        return False
