"""Work on photos in threads. Decoding and OpenCV both release the interpreter's lock."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import loky

CPUS = loky.cpu_count()  # It heeds the process's affinity and a container's quota.
IS_CONFINED = (os.cpu_count() or 1) > CPUS
MOST_THREADS = 8
THREADS = min(MOST_THREADS, CPUS)
ITEMS_AHEAD = 8  # For each thread.
LIBRARY_THREADS = (
    "TF_NUM_INTRAOP_THREADS",
    "TF_NUM_INTEROP_THREADS",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
)


def confine_libraries() -> None:
    """TensorFlow and BLAS overlook a container's quota. They read these as they load."""
    if IS_CONFINED:
        for name in LIBRARY_THREADS:
            os.environ.setdefault(name, str(CPUS))


def thread_map[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Result]:
    """In order, and only a little ahead of the reader, so memory does not grow with the input."""
    pending: deque[Future[Result]] = deque()
    pool = ThreadPoolExecutor(THREADS)
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > ITEMS_AHEAD * THREADS:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def read_ahead[Item](items: Iterator[Item]) -> Iterator[Item]:
    """Another thread makes the next few items meanwhile. None of them may be None."""
    pool = ThreadPoolExecutor(1)
    try:
        pending = deque(pool.submit(next, items, None) for _ in range(ITEMS_AHEAD))
        while (item := pending.popleft().result()) is not None:
            pending.append(pool.submit(next, items, None))
            yield item
    finally:
        pool.shutdown(cancel_futures=True)
