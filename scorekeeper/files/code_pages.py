"""Excel's plain "CSV" is in the code page of Windows or of the Mac, and does not say which."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import filterfalse, islice

CODE_PAGES = {"cp1252": "Windows", "mac-roman": "Mac"}
WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,30}")
MOST_WORDS_TRIED = 100


@dataclass(frozen=True)
class CodePage:
    """The one that a file with accents was read in."""

    encoding: str
    data: bytes = field(repr=False)

    def readings(self, names: Iterable[str] = ()) -> dict[str, str]:
        """One word of the file in each code page: a word of `names`, if any has an accent."""
        accented = filterfalse(bytes.isascii, (word[0] for word in WORD.finditer(self.data)))
        words, named = list(islice(accented, MOST_WORDS_TRIED)), " ".join(names)
        word = next((w for w in words if w.decode(self.encoding, "replace") in named), words[0])
        return {encoding: word.decode(encoding, "replace") for encoding in CODE_PAGES}

    def warning(self, remedy: str, names: Iterable[str] = ()) -> str:
        """For a caller who cannot be asked. `remedy` is followed by the other encoding's name."""
        readings = self.readings(names)
        [other] = readings.keys() - {self.encoding}
        return (
            f"The file does not say its encoding, so {self.encoding} is a guess. "
            f"If “{readings[self.encoding]}” should be “{readings[other]}”, {remedy} {other}."
        )
