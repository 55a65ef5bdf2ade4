"""Pinned downloads. `FACEATTR_ASSETS` names a folder that is read first."""

import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from faceattr.errors import DownloadError, UserError
from faceattr.progress import bar, log
from faceattr.storage import file_digest

PARALLEL_DOWNLOADS = 8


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
    sha256: str | None = None

    def find(self) -> Path | None:
        """The file, if it is on this machine."""
        if local := local_asset(f"models/{self.folder}/{self.filename}"):
            return local
        from huggingface_hub import try_to_load_from_cache

        cached = try_to_load_from_cache(self.repository, self.filename, revision=self.revision)
        return Path(cached) if isinstance(cached, str) else None

    def fetch(self) -> Path:
        path = self.find() or self._download()
        if self.sha256 and file_digest(path) != self.sha256:
            raise UserError(f"{path} does not have the sha256 {self.sha256}. Delete it and retry.")
        return path

    def _download(self) -> Path:
        from huggingface_hub import constants, hf_hub_download

        constants.HF_HUB_DISABLE_TELEMETRY = True
        log.info("Downloading %s from Hugging Face, once.", self.repository)
        try:
            return Path(hf_hub_download(self.repository, self.filename, revision=self.revision))
        except OSError as error:
            raise DownloadError(
                f"Could not download {self.filename} from huggingface.co/{self.repository}. "
                f"Check the network, or save that file as models/{self.folder}/{self.filename} "
                "in a folder named by FACEATTR_ASSETS. `--data demo` needs no download."
            ) from error


def download_files(base_url: str, checksums: Mapping[str, str], folder: Path) -> None:
    """Fetch the files that `folder` lacks. Each is checked before it takes its name, so an
    interrupted download resumes with the files still missing."""
    import pooch

    pooch.get_logger().setLevel("WARNING")

    def fetch(name: str) -> None:
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            pooch.retrieve(f"{base_url}/{name}", checksums[name], target.name, target.parent)
        except ValueError as error:
            raise OSError(f"{name} does not match its checksum") from error

    missing = [name for name in checksums if not (folder / name).exists()]
    with ThreadPoolExecutor(PARALLEL_DOWNLOADS) as pool:
        for _ in bar(pool.map(fetch, missing), "Downloading", len(missing), "files"):
            pass
