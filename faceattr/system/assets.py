"""Pinned downloads. `FACEATTR_ASSETS` names a folder that is read first."""

import os
import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from faceattr.errors import DownloadError, UserError
from faceattr.system.backoff import Backoff, TransferError
from faceattr.system.digests import file_digest, remembered_digest
from faceattr.system.progress import bar, log
from faceattr.system.storage import atomic, cache_folder

PARALLEL_DOWNLOADS = 8
TIMEOUT = 30  # Seconds of silence.
LONGEST_TIMEOUT = 24 * 3600  # A setting that means no limit can overflow the system's timer.
CHUNK_BYTES = 2**16
SHA256 = re.compile("[0-9a-f]{64}")


def local_asset(relative: str) -> Path | None:
    folder = os.environ.get("FACEATTR_ASSETS")
    if folder and not Path(folder).is_dir():
        raise UserError(f"FACEATTR_ASSETS is {folder}, which is not a folder. Correct or unset it.")
    return Path(folder, relative) if folder and Path(folder, relative).exists() else None


@dataclass(frozen=True)
class HubFile:
    """A model's file on Hugging Face, or its copy in `FACEATTR_ASSETS/models/<folder>`."""

    folder: str
    repository: str
    revision: str
    filename: str = "model.safetensors"
    sha256: str | None = None  # Without it, the hub's own for that revision is used.

    def find(self) -> Path | None:
        """The file, if it is on this machine."""
        if local := self._local_copy():
            return local
        from huggingface_hub import try_to_load_from_cache

        cached = try_to_load_from_cache(self.repository, self.filename, revision=self.revision)
        return Path(cached) if isinstance(cached, str) else None

    def fetch(self) -> Path:
        """The file, checked against its digest. A damaged download is fetched again."""
        path = self.find()
        if path is not None and self._is_whole(path):
            return path
        if local := self._local_copy():
            raise UserError(
                f"{local} does not have the sha256 {self.sha256}. Replace it with "
                f"{self.filename} from {self.repository} at {self.revision}, or delete it."
            )
        if path is not None:
            _discard(path)
        log.info("Downloading %s from Hugging Face, once.", self.repository)
        try:
            return Backoff().call(self._download)
        except TransferError as error:
            raise self.failure(error) from error

    def failure(self, cause: TransferError) -> DownloadError:
        return DownloadError(
            f"Could not download {self.filename} from huggingface.co/{self.repository} "
            f"({cause}). Check the network and run the command again, or save that file as "
            f"models/{self.folder}/{self.filename} in a folder named by FACEATTR_ASSETS. "
            "`--data demo` needs no download."
        )

    def _local_copy(self) -> Path | None:
        return local_asset(f"models/{self.folder}/{self.filename}")

    def _is_whole(self, path: Path) -> bool:
        """Hugging Face's cache names a file's content by the sha256 that the hub gives for it."""
        expected = self.sha256 or path.resolve().name
        return not SHA256.fullmatch(expected) or remembered_digest(path) == expected

    def _download(self) -> Path:
        from huggingface_hub import constants, hf_hub_download

        constants.HF_HUB_DISABLE_TELEMETRY = True
        constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, LONGEST_TIMEOUT)
        try:
            path = Path(hf_hub_download(self.repository, self.filename, revision=self.revision))
        except Exception:
            constants.HF_HUB_DISABLE_XET = True  # Many firewalls let only plain HTTPS through.
            raise
        if not self._is_whole(path):
            _discard(path)
            raise TransferError("the file does not match its checksum")
        return path


def _discard(cached: Path) -> None:
    """A link in Hugging Face's cache, and the content that it leads to."""
    cached.resolve().unlink()
    cached.unlink(missing_ok=True)


@dataclass(frozen=True)
class WebFile:
    """A model's file at an address of its own, or its copy in `FACEATTR_ASSETS/models/<folder>`."""

    folder: str
    filename: str
    url: str
    sha256: str

    def fetch(self) -> Path:
        """The file, checked against its digest. A damaged download is fetched again."""
        relative = f"models/{self.folder}/{self.filename}"
        if local := local_asset(relative):
            if remembered_digest(local) != self.sha256:
                raise UserError(
                    f"{local} does not have the sha256 {self.sha256}. "
                    f"Replace it with {self.url}, or delete it."
                )
            return local
        path = cache_folder() / relative
        if path.is_file() and file_digest(path) == self.sha256:
            return path
        log.info("Downloading %s, once.", self.url)
        try:
            Backoff().call(partial(_download_file, self.url, self.sha256, path))
        except TransferError as error:
            raise DownloadError(
                f"Could not download {self.url} ({error}). Check the network and run the command "
                f"again, or save that file as {relative} in a folder named by FACEATTR_ASSETS."
            ) from error
        return path


def lacking_files(checksums: Mapping[str, str], folder: Path) -> list[str]:
    """Those that are absent or damaged."""
    return [
        name
        for name, checksum in checksums.items()
        if not (folder / name).is_file() or file_digest(folder / name) != checksum
    ]


def download_files(base_url: str, checksums: Mapping[str, str], folder: Path) -> None:
    """Fetch the files that `folder` lacks. Each is checked before it takes its name, so an
    interrupted download resumes with the files still missing."""
    backoff = Backoff()

    def fetch(name: str) -> None:
        backoff.call(partial(_download_file, f"{base_url}/{name}", checksums[name], folder / name))

    with ThreadPoolExecutor(PARALLEL_DOWNLOADS) as pool:
        try:
            jobs = [pool.submit(fetch, name) for name in lacking_files(checksums, folder)]
            for job in bar(as_completed(jobs), "Downloading", len(jobs), "files"):
                job.result()
        finally:
            backoff.stop()


def _download_file(url: str, checksum: str, target: Path) -> None:
    import requests  # Slow to load, and seldom needed.

    with atomic(target) as staged, requests.get(url, timeout=TIMEOUT, stream=True) as response:
        response.raise_for_status()
        with staged.open("wb") as file:
            file.writelines(response.iter_content(CHUNK_BYTES))
        if file_digest(staged) != checksum:
            raise TransferError(f"{target.name} does not match its checksum")
