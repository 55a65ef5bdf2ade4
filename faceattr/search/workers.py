"""Processes on this machine that run trials, so that a crash costs one trial at most."""

import gc
import os
import signal
import threading
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Protocol

import loky
import psutil
from tqdm import tqdm

from faceattr.datasets.dataset import Dataset
from faceattr.search.job import Job, Outcome, run_job
from faceattr.system.devices import worker_environment
from faceattr.system.garbage import collect_garbage_rarely
from faceattr.system.runtime import start_tensorflow

NETWORKS_PER_PROCESS = 40  # TensorFlow keeps part of every graph that it has traced.
THREAD_SETTINGS = ("TF_NUM_INTRAOP_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")


class Workers(Protocol):
    lost: tuple[type[Exception], ...]  # What a job raises when its worker dies.

    @property
    def slots(self) -> int: ...

    def submit(self, job: Job, data: Dataset) -> Future[Outcome]: ...

    def close(self) -> None: ...


class ThisProcess:
    """For trials that take moments, and so less than a process takes to start."""

    lost: tuple[type[Exception], ...] = ()
    slots = 1

    def submit(self, job: Job, data: Dataset) -> Future[Outcome]:
        future: Future[Outcome] = Future()
        future.set_result(run_job(job, data))
        return future

    def close(self) -> None:
        pass


class LocalWorkers:
    lost: tuple[type[Exception], ...] = (BrokenProcessPool,)

    def __init__(self, count: int = 1) -> None:
        self.slots = count
        threads = str(max(1, loky.cpu_count() // count))
        environment = dict.fromkeys(THREAD_SETTINGS, threads) if count > 1 else {}
        environment["LOKY_MAX_MEMORY_LEAK_SIZE"] = "1e15"  # Its own restarts come far too soon.
        self._processes = [_Process(environment | worker_environment(n)) for n in range(count)]

    def submit(self, job: Job, data: Dataset) -> Future[Outcome]:
        return next(process for process in self._processes if process.is_idle).submit(job, data)

    def close(self) -> None:
        for process in self._processes:
            process.stop()


class _Process:
    """A pool of one, because a death breaks a whole pool."""

    _pool: loky.ProcessPoolExecutor
    _last: Future[Outcome] | None

    def __init__(self, environment: dict[str, str]) -> None:
        self._environment = environment
        self._start()

    @property
    def is_idle(self) -> bool:
        return self._last is None or self._last.done()

    def submit(self, job: Job, data: Dataset) -> Future[Outcome]:
        if self._networks == NETWORKS_PER_PROCESS:
            self._restart()
        try:
            self._last = self._pool.submit(run_job, job, data)
        except BrokenProcessPool:
            self._restart()
            self._last = self._pool.submit(run_job, job, data)
        if not job.family.habits.closed_form:
            self._networks += 1
        return self._last

    def stop(self) -> None:
        self._pool.shutdown(kill_workers=True)

    def _restart(self) -> None:
        self.stop()
        self._start()

    def _start(self) -> None:
        self._networks = 0
        self._last = None
        self._pool = loky.ProcessPoolExecutor(
            1, initializer=_serve, initargs=(os.getpid(),), env=self._environment
        )
        self._pool.submit(_load_libraries)


def _load_libraries() -> None:
    """Keras collects garbage before each trial, and need not search the libraries' own objects."""
    start_tensorflow()
    import keras  # noqa: F401

    gc.freeze()


def _serve(parent: int) -> None:
    """The parent handles Ctrl-C. If it is killed, its worker must not go on."""

    def follow_parent() -> None:
        with suppress(psutil.NoSuchProcess):  # It was killed while this one was starting.
            psutil.Process(parent).wait()
        os._exit(1)

    collect_garbage_rarely()
    tqdm.set_lock(threading.RLock())  # Its own is a semaphore, which a killed process leaks.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
