"""How much of a file is read before it is refused."""

from scorekeeper.files.errors import FileError

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED_BYTES = 20 * MEGABYTE
MAX_ROWS = 10_000
MAX_COLUMNS = 100
MAX_SHEETS = 20
# For the process that reads a workbook.
MAX_READING_MEMORY = 512 * MEGABYTE
MAX_READING_SECONDS = 15

# How a file begins if it has to be unpacked.
ZIP = b"PK\x03\x04"
TOO_BIG = (
    f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB, the most we read. "
    "Copy the rows you need into a new one."
)


def check_size(data: bytes | str) -> None:
    if len(data) > MAX_BYTES:
        raise FileError(f"The file is larger than {MAX_BYTES // MEGABYTE} MB, the most we read.")
