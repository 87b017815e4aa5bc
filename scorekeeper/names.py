"""Names as people type them."""

import re
import unicodedata
from functools import lru_cache

from scorekeeper.errors import InvalidError

MAX_NAME = 80
MAX_REASON = 200
# Unicode reserves these, and XML forbids them.
NOT_TEXT = "\ufffe\uffff"


def tidy_name(name: str, *path: str | int) -> str:
    """One line, single-spaced, in one accent form. `path` says where a refused name was."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") or letter in NOT_TEXT for letter in name):
        raise InvalidError("A name cannot hold a NUL or another control character.", *path)
    if len(name) > MAX_NAME:
        raise InvalidError(f"“{name[:20]}…” is longer than {MAX_NAME} characters.", *path)
    return name


def folded(name: str) -> str:
    """The same for names that differ only in case or in how their accents are encoded."""
    return unicodedata.normalize("NFKC", name).casefold()


@lru_cache(maxsize=4096)
def a_to_z(name: str) -> str:
    """A key for sorting that passes over accents, and puts "Team 2" before "Team 10"."""
    letters = (
        each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each)
    )
    return re.sub(r"\d+", lambda digits: digits[0].zfill(8), "".join(letters).casefold())
