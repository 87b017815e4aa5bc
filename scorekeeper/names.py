"""Names as people type them: tidying, matching, sorting, and telling them apart."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache

from scorekeeper.errors import InvalidError

MAX_NAME = 80
MAX_REASON = 200
# Room for those of the largest field's teams and players.
NAMES_KEPT = 4096
# Shown for a stored name that has nothing to see in it.
UNNAMED = "Unnamed"
AND = " & "
# Unicode reserves these, and XML forbids them.
NOT_TEXT = "\ufffe\uffff"

# Embeddings, overrides and isolates, which reorder all that follows until they are closed.
DIRECTION_CONTROLS = "\u202a-\u202e\u2066-\u2069"
DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f]")
# A closed isolate is matched first, and kept: it is how a sentence holds a right-to-left name.
LOOSE_CONTROLS = re.compile(f"(\u2068[^{DIRECTION_CONTROLS}<]*\u2069)|[{DIRECTION_CONTROLS}]")
# Unicode's default-ignorable characters, and the blank Braille cell. The tags that make a black
# flag Scotland's are matched first, and kept.
INVISIBLE = re.compile(
    "(\U0001f3f4[\U000e0020-\U000e007f]+)|[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f"
    "\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# With the optional vowels of Hebrew and Arabic. Indic and Japanese marks make another letter.
ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u0640\u064b-\u0652]")
PUNCTUATION = str.maketrans(
    dict.fromkeys("`\xb4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032", "'")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
)
# Unicode does not take these apart into a letter and its accent.
PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "ð": "d", "đ": "d", "ħ": "h", "\u0131": "i", "ł": "l", "ø": "o", "œ": "oe"}
)
# Cyrillic, then Greek, letters that pass for Latin ones in either case.
LOOK_ALIKES = str.maketrans(
    "авекмнорстухіјѕ" + "αβεζηικμνορτυχ",
    "abekmhopctyxijs" + "abezhikmnoptyx",
)


def tidy_name(name: str, *path: str | int) -> str:
    """One line, single-spaced, in one accent form. `path` says where a refused name was."""
    if name.strip() and not is_visible(name):
        raise InvalidError("That name has only invisible characters. Type it again.", *path)
    name = " ".join(unicodedata.normalize("NFC", _without_controls(name)).split())
    if _holds_non_text(name):
        raise InvalidError("A name cannot hold a NUL or another control character.", *path)
    if len(name) > MAX_NAME:
        raise InvalidError(f"“{name[:20]}…” is longer than {MAX_NAME} characters.", *path)
    return name


def required_name(name: str, what: str) -> str:
    if not (name := tidy_name(name, "name")):
        raise InvalidError(f"{what} needs a name.", "name")
    return name


def tidy_text(text: str, *path: str | int) -> str:
    """Text that may run to several lines, with one kind of line break and no direction controls."""
    text = "\n".join(_without_controls(text).expandtabs(1).splitlines()).strip()
    if _holds_non_text(text.replace("\n", "")):
        raise InvalidError("Text cannot hold a control character.", *path)
    return text


def _holds_non_text(text: str) -> bool:
    return any(
        unicodedata.category(letter) in ("Cc", "Cs") or letter in NOT_TEXT for letter in text
    )


def joined(players: Iterable[str]) -> str:
    """Partners as one name, such as "Ann & Bo". Blanks are left out."""
    return AND.join(filter(None, players))


def name_from(players: Iterable[str]) -> str:
    """What a side or an entry with no name of its own is called."""
    return joined(players)[:MAX_NAME]


def is_visible(name: str) -> bool:
    return bool(_visible_part(name))


def shown_name(name: str) -> str:
    """A stored name as it is safe to show. Early versions stored what `tidy_name` now mends."""
    if name.isascii():
        return name
    return _without_controls(name) if is_visible(name) else UNNAMED


def in_reading_order(text: str) -> str:
    """Sentences or a page, without the direction controls by which one part reorders the rest."""
    return LOOSE_CONTROLS.sub(r"\1", text)


def spelling(name: str) -> str:
    """The same for names that differ only in case or in how their accents are encoded."""
    return unicodedata.normalize("NFKC", name).casefold()


@lru_cache(maxsize=NAMES_KEPT)
def folded(name: str) -> str:
    """The same for names that match: whatever their case, accents, spacing or apostrophes."""
    letters = ACCENTS.sub("", unicodedata.normalize("NFKD", _plain(name)))
    # Put together again, so that a search does not find half a Korean syllable.
    return unicodedata.normalize("NFC", letters).translate(PLAIN_LETTERS)


@lru_cache(maxsize=NAMES_KEPT)
def appearance(name: str) -> str:
    """The same for names that a reader could not tell apart."""
    return unicodedata.normalize("NFD", _plain(name)).translate(LOOK_ALIKES)


@lru_cache(maxsize=NAMES_KEPT)
def a_to_z(name: str) -> str:
    """A key for sorting names as they are matched, which puts "Team 2" before "Team 10"."""
    return re.sub(r"\d+", lambda digits: f"{int(digits[0]):020}", folded(name))


def told_apart(names: Mapping[str, str], key: Callable[[str], str] = appearance) -> dict[str, str]:
    """Names by id, to show together. One that reads like an earlier one gets "(2)", and so on."""
    labels = {id: shown_name(name) for id, name in names.items()}
    in_use = set(map(key, labels.values()))
    seen: Counter[str] = Counter()
    for id, name in labels.items():
        seen[alike := key(name)] += 1
        if seen[alike] > 1:
            while key(f"{name} ({seen[alike]})") in in_use:
                seen[alike] += 1
            labels[id] = f"{name} ({seen[alike]})"
    return labels


def any_spelling(name: str) -> str:
    """A regular expression, to use with IGNORECASE, for the names that match this one."""
    letters = (
        f"[{re.escape(letter + _variants().get(letter, ''))}]{ACCENTS.pattern}*"
        for letter in folded(name)
    )
    return "|".join(filter(None, ["".join(letters), re.escape(name)]))


@cache
def _variants() -> dict[str, str]:
    """The characters that fold to each plain one, among the alphabets and their punctuation."""
    variants: dict[str, str] = defaultdict(str)
    for letter in map(chr, range(0x2300)):
        variants[folded(letter)] += letter
    return dict(variants)


def _plain(name: str) -> str:
    return " ".join(spelling(_visible_part(name).translate(PUNCTUATION)).split())


def _visible_part(name: str) -> str:
    return INVISIBLE.sub(r"\1", name).strip()


def _without_controls(name: str) -> str:
    """Right-to-left names keep their direction marks, which place their brackets and digits."""
    name = re.sub(f"[{DIRECTION_CONTROLS}]", "", name)
    unmarked = DIRECTION_MARKS.sub("", name)
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in unmarked)
    return name if right_to_left else unmarked
