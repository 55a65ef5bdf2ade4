"""The lengths at which networks are compared. A trial that is promoted goes on to the next rung."""

import math

LENGTHS = (1 / 27, 1 / 9, 1 / 3, 1.0)  # Shares of a configuration's epochs, counted from its start.
TOP = len(LENGTHS) - 1
FEWEST_STEPS = 40  # A shorter training shows little but its warm-up.


def rung_of(length: float) -> int:
    """The nearest."""
    return min(range(len(LENGTHS)), key=lambda rung: abs(math.log(LENGTHS[rung] / length)))


def lowest_useful(steps: float, fewest: int = FEWEST_STEPS) -> int:
    """For a configuration of so many steps at full length."""
    useful = (rung for rung, length in enumerate(LENGTHS) if length * steps >= fewest)
    return next(useful, TOP)
