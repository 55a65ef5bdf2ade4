"""Find the machine's GPUs. Where there is none, that starts no TensorFlow."""

import os
import shutil
import subprocess
from functools import cache

from faceattr.system.parallel import CPUS
from faceattr.system.progress import log
from faceattr.system.runtime import start_tensorflow

VISIBLE = "CUDA_VISIBLE_DEVICES"
LISTING_SECONDS = 10


@cache
def present_gpus() -> tuple[str, ...]:
    """Each NVIDIA GPU that this process may see, as `CUDA_VISIBLE_DEVICES` would name it."""
    program = shutil.which("nvidia-smi")
    if program is None:
        return ()
    if VISIBLE in os.environ:
        named = (name.strip() for name in os.environ[VISIBLE].split(","))
        return tuple(name for name in named if name and not name.startswith("-"))
    line = [program, "--query-gpu=uuid", "--format=csv,noheader"]
    try:
        listed = subprocess.run(
            line, capture_output=True, text=True, check=True, timeout=LISTING_SECONDS
        )
    except subprocess.SubprocessError:  # The driver is not running.
        return ()
    return tuple(listed.stdout.split())


@cache
def usable_gpus() -> tuple[str, ...]:
    """The models of those that TensorFlow has the libraries for."""
    if not present_gpus():
        return ()
    start_tensorflow()
    import tensorflow as tf

    details = map(tf.config.experimental.get_device_details, tf.config.get_visible_devices("GPU"))
    return tuple(one.get("device_name", "GPU") for one in details)


def announce_device(work: str, uses_gpus: bool = True) -> None:
    if uses_gpus and usable_gpus():
        log.info("%s on %s.", work, ", ".join(usable_gpus()))
        return
    log.info("%s on the CPU (%d core%s).", work, CPUS, "" if CPUS == 1 else "s")
    if uses_gpus and present_gpus():
        log.warning(
            "This machine has a GPU, but TensorFlow lacks the CUDA libraries for it. "
            "On Linux or WSL, `pip install 'faceattr[gpu]'` brings them."
        )


def worker_environment(worker: int) -> dict[str, str]:
    """Workers take the GPUs in turn, so that none is shared while another is idle."""
    gpus = present_gpus()
    return {VISIBLE: gpus[worker % len(gpus)]} if gpus else {}
