class FileError(ValueError):
    """A file that cannot be read. The message names the cause, and the row where there is one."""

    def __init__(self, cause: str, row: int | None = None) -> None:
        self.message = cause if row is None else f"Row {row}: {cause}"
        self.row = row
        super().__init__(self.message)
