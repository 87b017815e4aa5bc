"""Bytes to text, whichever program saved them."""

import codecs
import re
import unicodedata

from scorekeeper.transfer.errors import FileError

# UTF-32 comes first because its mark begins with UTF-16's.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "an old .xls workbook, or one with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "a word processor's document",
}
SAMPLE = 64 * 1024
FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*m")
# Joiners (U+200C, U+200D) stay: Persian names and emoji need them.
INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
# What a wrong code page makes of a name: "RenŽe", stray symbols, or accents on every letter.
GARBLED = re.compile(r"[a-z][À-ÞŠŽŒŸ]|[^\x00-\x7fÀ-ÿŠšŽžŒœ\xa0’\u2018“”–—€£]|[^\x00-\x7f]{3}")


def decode(data: bytes | str) -> tuple[str, list[str]]:
    """The text with plain line ends, and a note if its encoding had to be guessed."""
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
    for signature, what in NOT_TEXT.items():
        if data.startswith(signature):
            raise FileError(f"This is {what}. Save it as .xlsx or CSV.")
    wide = _wide_encoding(data)
    try:
        return data.decode(wide or "utf-8"), []
    except UnicodeDecodeError:
        if wide or re.search(rb"[\x00-\x08]", data[:SAMPLE]):
            raise FileError(
                "This is not text, or it is damaged. Save it as .xlsx or CSV."
            ) from None
    return _decode_code_page(data)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    for encoding, high_bytes in {"utf-16-le": data[1:200:2], "utf-16-be": data[:200:2]}.items():
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None


def _decode_code_page(data: bytes) -> tuple[str, list[str]]:
    """Excel's plain "CSV" is in the code page of Windows or of the Mac, and does not say which."""
    garbled = {
        encoding: len(GARBLED.findall(data[:SAMPLE].decode(encoding, "replace")))
        for encoding in ("cp1252", "mac_roman")
    }
    text = data.decode(min(garbled, key=garbled.__getitem__), "replace")
    note = (
        "The file is not in UTF-8, so some letters may be wrong. "
        "If they are, save it as “CSV UTF-8” or .xlsx."
    )
    return text, [note] if garbled["cp1252"] else []
