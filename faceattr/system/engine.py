"""Run networks on OpenVINO, which starts in a fraction of TensorFlow's time and runs faster."""

import io
import sys
import threading
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from functools import cache
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np

from faceattr.system.parallel import CPUS, IS_CONFINED, THREADS

CONVERTER = "openvino.tools.ovc"

# OpenVINO's bindings can deadlock when two threads are the first to call them.
_FIRST_USE = threading.RLock()


def once[Result](function: Callable[..., Result]) -> Callable[..., Result]:
    """Computed by one thread, and then remembered."""
    remembered = cache(function)

    def result(*arguments: Hashable) -> Result:
        with _FIRST_USE:
            return remembered(*arguments)

    return result


@once
def openvino() -> Any:
    """The `openvino` module. It would import its converter, which reports usage at once. An entry
    of None in `sys.modules` makes that import fail, and OpenVINO then does without it."""
    hidden = CONVERTER not in sys.modules
    if hidden:
        sys.modules[CONVERTER] = None  # type: ignore[assignment]
    try:
        import openvino as runtime
    finally:
        if hidden:
            del sys.modules[CONVERTER]
    return runtime


@once
def core() -> Any:
    return openvino().Core()


@once
def cpu_has_bfloat16() -> bool:
    return "BF16" in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


def compiled_for() -> tuple[object, ...]:
    """Beside its graph, all that a compiled network depends on."""
    facts = ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
    return _settings(), *(core().get_property("CPU", name) for name in facts)


def _settings() -> dict[str, object]:
    settings = {
        "INFERENCE_PRECISION_HINT": "f32",
        "NUM_STREAMS": THREADS,
        "ENABLE_CPU_PINNING": False,
    }
    if IS_CONFINED:
        settings["INFERENCE_NUM_THREADS"] = CPUS
    return settings


class Engine:
    """Scores one input at a time, for as many threads as call it."""

    def __init__(self, network: Any) -> None:
        """`network` is a graph, or an earlier engine's `as_bytes`."""
        load = core().import_model if isinstance(network, bytes) else core().compile_model
        self._compiled = load(network, "CPU", _settings())
        self._names = [output.get_names() for output in self._compiled.outputs]
        self._idle: SimpleQueue[Any] = SimpleQueue()
        self._has_run = False

    def __call__(self, single: np.ndarray) -> dict[str, np.ndarray]:
        with nullcontext() if self._has_run else _FIRST_USE:
            outputs = self._run(single)
        self._has_run = True
        return outputs

    def as_bytes(self) -> bytes:
        stream = io.BytesIO()
        self._compiled.export_model(stream)
        return stream.getvalue()

    def _run(self, single: np.ndarray) -> dict[str, np.ndarray]:
        try:
            request = self._idle.get_nowait()
        except Empty:
            request = self._compiled.create_infer_request()
        outputs = request.infer(np.ascontiguousarray(single[None], np.float32), share_inputs=True)
        self._idle.put(request)
        named = zip(self._names, outputs.values(), strict=True)
        return {name: batch[0] for names, batch in named for name in names}
