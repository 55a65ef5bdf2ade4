"""The cache of models that have been converted for OpenVINO."""

from collections import deque
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock

from faceattr.system.cache_limit import Claim, folder_size
from faceattr.system.digests import code_digest, remembered_digest, short_digest
from faceattr.system.disk import FullDiskError
from faceattr.system.engine import Engine, compiled_for, core, openvino
from faceattr.system.storage import atomic, cache_folder

DIGESTS = "digests.txt"
COMPILED = "compiled.bin"
CONVERTING = (
    __name__,
    "faceattr.models",
    "faceattr.checkpoints",
    "faceattr.inference.eight_bits",
    "faceattr.inference.idle_units",
    "faceattr.inference.quicker_operations",
)

# Callers read a conversion as soon as they have its folder, so only the last few need a claim.
_claims: deque[Claim] = deque(maxlen=6)


def converted(key: object, write: Callable[[Path], None]) -> Path:
    """A cached folder that `write` has filled with converted models. `key` is all that
    decides those models, but for the code of the layers. A damaged folder is built again."""
    converter = openvino().__version__, version("keras"), code_digest(*CONVERTING)
    claim = Claim(cache_folder() / "converted" / short_digest(key, *converter))
    _claims.append(claim)
    folder = claim.folder
    with FileLock(folder.with_suffix(".lock")):  # Another process must not replace it in use.
        if not _is_whole(folder):
            with atomic(folder) as staged:
                staged.mkdir()
                write(staged)
                (staged / DIGESTS).write_bytes(_digests(staged))
            claim.note_written(folder_size(folder))
    return folder


def cached_engine(graph: Path) -> Engine:
    """Compiling a transformer takes three times as long as reading it compiled."""
    fresh: list[Engine] = []

    def write(folder: Path) -> None:
        fresh.append(Engine(core().read_model(graph)))
        (folder / COMPILED).write_bytes(fresh[0].as_bytes())

    digests = [remembered_digest(graph.with_suffix(suffix)) for suffix in (".xml", ".bin")]
    folder = converted((digests, compiled_for()), write)
    return fresh[0] if fresh else Engine((folder / COMPILED).read_bytes())


def save_graph(graph: Any, target: Path, halved: bool = False) -> None:
    """`halved` stores the weights as float16."""
    try:
        openvino().save_model(graph, target, compress_to_fp16=halved)
    except RuntimeError as error:  # OpenVINO does not say why a write failed.
        raise FullDiskError(f"Could not write {target}. Check its disk for room.") from error


def _is_whole(folder: Path) -> bool:
    return (folder / DIGESTS).is_file() and (folder / DIGESTS).read_bytes() == _digests(folder)


def _digests(folder: Path) -> bytes:
    files = sorted([*folder.glob("*.xml"), *folder.glob("*.bin")])
    return "".join(f"{remembered_digest(path)}  {path.name}\n" for path in files).encode()
