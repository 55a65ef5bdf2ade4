"""Download one tower of a safetensors checkpoint. Three quarters of SigLIP 2's file read text."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import IO

from faceattr.errors import UserError
from faceattr.system.assets import CHUNK_BYTES, TIMEOUT, HubFile
from faceattr.system.backoff import Backoff, TransferError
from faceattr.system.digests import file_digest, remembered_digest
from faceattr.system.progress import bar, log
from faceattr.system.storage import atomic, cache_folder

LENGTH_BYTES = 8  # The file begins with its header's length. The tensors follow the header.
LONGEST_HEADER = 2**20
PART_BYTES = 2**24  # For one request, which is all that a dropped connection loses.


class _NoPartsError(UserError):
    """The host is a mirror that sends only whole files."""


@dataclass(frozen=True)
class HubTower:
    """The tensors of `whole` whose names begin with `prefix`, as a safetensors file of their own."""

    whole: HubFile
    prefix: str
    sha256: str  # Of that file.

    @property
    def folder(self) -> str:
        return self.whole.folder

    def fetch(self) -> Path:
        """The tower's file, or the whole one if that is on this machine already."""
        path = cache_folder() / "models" / self.folder / f"{self.prefix}.safetensors"
        if path.is_file() and remembered_digest(path) == self.sha256:
            return path
        if self.whole.find():
            return self.whole.fetch()
        log.info("Downloading %s from Hugging Face, once.", self.whole.repository)
        try:
            with atomic(path) as staged:
                with staged.open("wb") as file:
                    self._download(file)
                if file_digest(staged) != self.sha256:
                    raise TransferError("the file does not match its checksum")
        except _NoPartsError:
            return self.whole.fetch()
        except TransferError as error:
            raise self.whole.failure(error) from error
        return path

    def _download(self, file: IO[bytes]) -> None:
        backoff = Backoff()
        header, wanted = backoff.call(self._header)
        file.write(len(header).to_bytes(LENGTH_BYTES, "little") + header)
        for start in bar(wanted[::PART_BYTES], "Downloading", unit="parts"):
            stop = min(start + PART_BYTES, wanted.stop)
            file.write(backoff.call(partial(self._read, start, stop)))

    def _header(self) -> tuple[bytes, range]:
        """The tower's own header, and where its tensors lie in the whole file."""
        length = int.from_bytes(self._read(0, LENGTH_BYTES), "little")
        if length > LONGEST_HEADER:
            raise TransferError("the file is not a checkpoint")
        body = LENGTH_BYTES + length
        listed = json.loads(self._read(LENGTH_BYTES, body))
        tensors = {name: entry for name, entry in listed.items() if name.startswith(self.prefix)}
        offsets = [offset for entry in tensors.values() for offset in entry["data_offsets"]]
        first, last = min(offsets), max(offsets)
        for entry in tensors.values():
            entry["data_offsets"] = [offset - first for offset in entry["data_offsets"]]
        return json.dumps(tensors).encode(), range(body + first, body + last)

    def _read(self, start: int, stop: int) -> bytes:
        content = b"".join(self._chunks(start, stop))
        if len(content) != stop - start:
            raise TransferError("the file was cut short")
        return content

    def _chunks(self, start: int, stop: int) -> Iterator[bytes]:
        from huggingface_hub import constants, get_session, hf_hub_url
        from huggingface_hub.utils import build_hf_headers

        constants.HF_HUB_DISABLE_TELEMETRY = True
        whole = self.whole
        url = hf_hub_url(whole.repository, whole.filename, revision=whole.revision)
        headers = build_hf_headers() | {"Range": f"bytes={start}-{stop - 1}"}
        with get_session().stream("GET", url, headers=headers, timeout=TIMEOUT) as response:
            response.raise_for_status()
            if response.status_code != HTTPStatus.PARTIAL_CONTENT:
                raise _NoPartsError
            yield from response.iter_bytes(CHUNK_BYTES)
