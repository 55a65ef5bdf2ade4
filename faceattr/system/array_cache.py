"""The cache of arrays that are computed from photos."""

import io
import zlib
from pathlib import Path

import numpy as np

from faceattr.system.cache_limit import Claim
from faceattr.system.digests import short_digest
from faceattr.system.storage import cache_folder, write_bytes

CHECKSUM_BYTES = 4


class ArrayCache:
    """Arrays computed from a photo, keyed by its content and by the settings that made them.
    Each file ends in a checksum. A damaged one counts as absent, and so is computed again."""

    def __init__(self, kind: str, *settings: object) -> None:
        self._claim = Claim(cache_folder() / kind / short_digest(*settings))

    def __contains__(self, digest: str) -> bool:
        return self._read(digest) is not None

    def __getitem__(self, digest: str) -> np.ndarray:
        array = self.get(digest)
        if array is None:
            raise KeyError(digest)
        return array

    def get(self, digest: str) -> np.ndarray | None:
        content = self._read(digest)
        return None if content is None else np.load(io.BytesIO(content))

    def __setitem__(self, digest: str, array: np.ndarray) -> None:
        stream = io.BytesIO()
        np.save(stream, array)
        content = stream.getvalue()
        write_bytes(self._path(digest), content + _checksum(content))
        self._claim.note_written(len(content))

    def _read(self, digest: str) -> bytes | None:
        try:
            stored = self._path(digest).read_bytes()
        except FileNotFoundError:
            return None
        content, checksum = stored[:-CHECKSUM_BYTES], stored[-CHECKSUM_BYTES:]
        return content if content and checksum == _checksum(content) else None

    def _path(self, digest: str) -> Path:
        return self._claim.folder / f"{digest}.npy"


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(CHECKSUM_BYTES)
