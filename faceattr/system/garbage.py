"""Python's collector of cycles, in a process that is all ours."""

import atexit
import gc

OBJECTS_BETWEEN_COLLECTIONS = 100_000


def collect_garbage_rarely() -> None:
    """Searching the libraries' objects, as they load and again at the exit, would take an eighth
    of a short command's time."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
