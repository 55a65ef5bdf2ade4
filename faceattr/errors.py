"""Faults that the user can fix."""

from collections.abc import Iterable


class UserError(Exception):
    """The message names the file, the value and the remedy. Commands print it and exit with 2."""


class DownloadError(UserError):
    """A file that is needed is not on this machine, and could not be fetched."""


class UnknownTraitError(UserError):
    def __init__(self, message: str, trait: str) -> None:
        super().__init__(message)
        self.trait = trait


def listing(items: Iterable[object], most: int = 8) -> str:
    """Name the first few items and count the rest."""
    names = [str(item) for item in items]
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest
