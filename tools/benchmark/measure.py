"""Clocks, peak memory and the table's rows."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import loky
import psutil

HEADER = "| Job | Time | Peak memory | Baseline | Its time | Ratio |\n|---|---|---|---|---|---|"


class Cost(NamedTuple):
    seconds: float
    gigabytes: float


def timed(function: Callable[..., Any], *arguments: Any, **options: Any) -> Cost:
    started = time.perf_counter()
    function(*arguments, **options)
    taken = time.perf_counter() - started
    return Cost(taken, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6)


def python(*arguments: object) -> Cost:
    """A new interpreter, from start to end, with the memory of all its processes."""
    started, peak = time.perf_counter(), 0.0
    with Path("messages.txt").open("w") as messages:
        line = [sys.executable, *map(str, arguments)]
        process = psutil.Popen(line, stdout=subprocess.DEVNULL, stderr=messages)
        while process.poll() is None:
            peak = max(peak, process_memory(process))
            time.sleep(min(0.25, 0.01 * (1 + time.perf_counter() - started)))
    assert process.returncode == 0, Path("messages.txt").read_text()
    return Cost(time.perf_counter() - started, peak)


def process_memory(process: psutil.Process) -> float:
    try:
        return sum(each.memory_info().rss for each in (process, *process.children(True))) / 1e9
    except psutil.NoSuchProcess:
        return 0


def command(*arguments: object) -> Cost:
    return python("-m", "faceattr", *arguments)


def isolated(function: Callable[..., Any], *arguments: object) -> Any:
    """In a new process, whose peak memory is its own."""
    with loky.ProcessPoolExecutor(1, env={"LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"}) as pool:
        return pool.submit(function, *arguments).result()


def row(job: str, cost: Cost, baseline: str = "", seconds: float | None = None) -> None:
    against = [_clock(seconds), f"{seconds / cost.seconds:.3g}×"] if seconds else ["", ""]
    cells = [job, _clock(cost.seconds), f"{cost.gigabytes:.2f} GB", baseline, *against]
    print(f"| {' | '.join(cells)} |", flush=True)


def _clock(seconds: float) -> str:
    if seconds < 0.1:
        return f"{1000 * seconds:.3g} ms"
    return f"{seconds:.3g} s" if seconds < 100 else f"{seconds:,.0f} s"
