"""Why a service refused. Pages show the message; the API turns each `code` into a status."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from rules.errors import Path

T = TypeVar("T")

NO_SUCH_ID = "There is nothing with that id."


class RefusedError(Exception):
    """`path` leads to the value at fault, where there is one."""

    code = "invalid"

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.message = message
        self.path: Path = path


class InvalidError(RefusedError):
    """Bad input, whatever is stored."""


class NotSignedInError(RefusedError):
    code = "not_authenticated"


class ForbiddenError(RefusedError):
    code = "forbidden"


class NotFoundError(RefusedError):
    code = "not_found"

    def __init__(self, message: str = NO_SUCH_ID, *path: str | int) -> None:
        super().__init__(message, *path)


class ConflictError(RefusedError):
    """Well formed, but at odds with what is stored."""

    code = "conflict"


class OverQuotaError(ConflictError):
    code = "over_quota"


class AwayError(RefusedError):
    """The club is read-only here. Unlike a conflict, the same write may well succeed later."""

    code = "away"

    def __init__(self) -> None:
        super().__init__(
            "This club is away on another computer, so nothing can be changed here until its "
            "owner brings it back."
        )


class StaleError(RefusedError):
    """Made against a version that is no longer the current one."""

    code = "stale"


class VersionRequiredError(RefusedError):
    code = "version_required"


class TooManyError(RefusedError):
    code = "throttled"

    def __init__(self, message: str, wait: int) -> None:
        super().__init__(message)
        self.wait = wait


def or_not_found(row: T | None, message: str = NO_SUCH_ID) -> T:
    if row is None:
        raise NotFoundError(message)
    return row


@contextmanager
def only_item() -> Iterator[None]:
    """Drop the index from a refusal's path, where the block passed one item as a list of one."""
    try:
        yield
    except InvalidError as error:
        raise InvalidError(error.message, *error.path[1:]) from error
