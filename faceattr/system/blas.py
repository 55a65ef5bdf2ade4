"""Hold BLAS to one thread. NumPy and SciPy each have one, whose idle threads starve the other's."""

from contextlib import AbstractContextManager
from functools import cache

import scipy.linalg  # noqa: F401  (Only libraries that are loaded can be found.)
from threadpoolctl import ThreadpoolController


def one_blas_thread() -> AbstractContextManager[object]:
    return _libraries().limit(limits=1, user_api="blas")


@cache
def _libraries() -> ThreadpoolController:
    """Finding them takes longer than fitting a small study's head."""
    return ThreadpoolController()
