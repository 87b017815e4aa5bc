"""Bytes to text, whichever program saved them."""

import re
import unicodedata

import chardet

from scorekeeper.files.errors import FileError
from scorekeeper.files.limits import MAX_BYTES

# Excel's plain "CSV" is in the code page of Windows or of the Mac, and does not say which.
ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("ascii", "cp1252", "mac-roman"),
]
NOT_TEXT = {"application/pdf": "a PDF", "image/jpeg": "a picture", "image/png": "a picture"}
MAY_BE_WRONG = (
    "The file is not in UTF-8, so some letters may be wrong. "
    "If they are, save it as “CSV UTF-8” or .xlsx."
)
FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*m")
# Joiners (U+200C, U+200D) stay: Persian names and emoji need them.
INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def decode(data: bytes | str) -> tuple[str, list[str]]:
    """The text with plain line ends, and a note if its encoding is an unlikely one."""
    text, notes = (data, []) if isinstance(data, str) else _decode(data)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return FENCE.sub("", text) if "```" in text else text, notes


def clean(cell: str) -> str:
    """Drop what cannot be seen, so that cells which look alike are alike. Line breaks stay."""
    cell = unicodedata.normalize("NFC", INVISIBLE.sub("", COLOUR_CODES.sub("", cell)))
    return "\n".join(filter(None, (" ".join(line.split()) for line in cell.splitlines())))


def words(text: str) -> list[str]:
    """A heading's words, in lower case and without punctuation: "Player1’s" is player, 1, s."""
    return re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold())


def _decode(data: bytes) -> tuple[str, list[str]]:
    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=MAX_BYTES)
    if not found["encoding"]:
        what = NOT_TEXT.get(found["mime_type"] or "", "not text, or it is damaged")
        raise FileError(f"This is {what}. Save it as .xlsx or CSV.")
    notes = [MAY_BE_WRONG] if found["encoding"] == "MacRoman" else []
    return data.decode(found["encoding"], "replace"), notes
