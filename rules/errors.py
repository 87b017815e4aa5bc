"""The engine's own errors. No input makes it raise any other."""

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


class inside:  # noqa: N801  It reads as a function, as contextlib's own classes do.
    """Put `path` in front of the path of any error raised in the block."""

    def __init__(self, *path: str | int) -> None:
        self.path = path

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, RulesError):
            error.path = (*self.path, *error.path)
