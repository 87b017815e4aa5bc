"""Bytes to text, whichever program saved them."""

import re
import unicodedata
from typing import TYPE_CHECKING

from scorekeeper.files.code_pages import CODE_PAGES, CodePage
from scorekeeper.files.errors import FileError
from scorekeeper.files.limits import MAX_BYTES
from scorekeeper.imports import at_first_use

if TYPE_CHECKING:
    import chardet
else:
    chardet = at_first_use("chardet")

ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *CODE_PAGES,
]
NOT_TEXT = {"application/pdf": "a PDF", "image/jpeg": "a picture", "image/png": "a picture"}
FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*m")
COLOUR_CODE_BYTES = re.compile(COLOUR_CODES.pattern.encode())
# Joiners (U+200C, U+200D) stay: Persian names and emoji need them.
INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def decode(data: bytes | str, encoding: str = "") -> tuple[str, CodePage | None]:
    """The text with plain line ends, and its code page if that makes a difference.

    `encoding` is one of `CODE_PAGES`, and settles which a file is in. Unicode needs no telling.
    """
    text, code_page = (data, None) if isinstance(data, str) else _decode(data, encoding)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return FENCE.sub("", text) if "```" in text else text, code_page


def clean(cell: str) -> str:
    """Drop what cannot be seen, so that cells which look alike are alike. Line breaks stay."""
    cell = unicodedata.normalize("NFC", INVISIBLE.sub("", COLOUR_CODES.sub("", cell)))
    return "\n".join(filter(None, (" ".join(line.split()) for line in cell.splitlines())))


def words(text: str) -> list[str]:
    """A heading's words, in lower case and without punctuation: "Player1’s" is player, 1, s."""
    return re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold())


def _decode(data: bytes, chosen: str) -> tuple[str, CodePage | None]:
    # A terminal's colours are no part of the text, and would make a short one look binary.
    data = COLOUR_CODE_BYTES.sub(b"", data)
    found = chardet.detect(
        data, include_encodings=ENCODINGS, max_bytes=MAX_BYTES, compat_names=False
    )
    if not found["encoding"]:
        what = NOT_TEXT.get(found["mime_type"] or "", "not text, or it is damaged")
        raise FileError(f"This is {what}. Save it as .xlsx or CSV.")
    if found["encoding"] not in CODE_PAGES or data.isascii():
        return data.decode(found["encoding"], "replace"), None
    code_page = CodePage(chosen or found["encoding"], data)
    return data.decode(code_page.encoding, "replace"), code_page
