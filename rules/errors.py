"""The engine's own errors. No input makes it raise any other."""

from collections.abc import Iterator
from contextlib import contextmanager

Path = tuple[str | int, ...]


class RulesError(ValueError):
    """Something that cannot happen in Spades. `path` leads to the value at fault."""

    code = "invalid"

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.message = message
        self.path: Path = path


class RestrictionError(RulesError):
    """A possible bid that the rules forbid. A hand marked `override` is let through."""

    code = "restriction"


@contextmanager
def inside(*path: str | int) -> Iterator[None]:
    """Put `path` in front of the path of any error raised in the block."""
    try:
        yield
    except RulesError as error:
        error.path = (*path, *error.path)
        raise
