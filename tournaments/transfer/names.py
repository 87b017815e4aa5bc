"""Names as organizers type them: two to a cell, numbered, with a phone number alongside."""

import re
import unicodedata
from typing import NamedTuple

CONTACT = re.compile(
    r"[(<]?(?P<email>[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+)[)>]?"
    r"|(?P<phone>\(?\+?\d(?:[ .()-]{0,2}\d){6,14})(?![\w:])\)?"
)
DATE = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?![-/.\d])|\d{4}-\d{4}$")
JOINERS = re.compile(r"[&/+;\n]|\s(?:and|with)\s", re.IGNORECASE)
COMMA = re.compile(r",(?!\s*(?:jr|sr|ii|iii|iv)\b)", re.IGNORECASE)
BULLET = re.compile(r"(?:[-*•·]|#?\d{1,4}[.)])\s+")
NAME_THEN_PLAYERS = re.compile(r"(.+?)\s*:(?!\d)\s*(.*)")
# A dash or brackets also turn up inside names, so two players must follow.
NAME_THEN_PAIR = re.compile(r"(.+?)\s(?:[-–—=]\s(.+)|\((.+)\))")
NOBODY = re.compile(r"[-–—?]*|tb[adc]|n/a|none|(needs?|no) (a )?partner", re.IGNORECASE)


class Line(NamedTuple):
    """`unsure` marks "Salt & Pepper", which may be two players or one team's name."""

    name: str
    players: list[str]
    unsure: bool = False


def same(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing or the kind of apostrophe."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("’", "'"))
    return " ".join(re.sub("[\u0300-\u036f]", "", letters).split())


def take_contacts(text: str) -> tuple[str, list[str]]:
    """Names are public, so an address or number typed beside one is moved out of it."""
    contacts = []

    def take(found: re.Match[str]) -> str:
        if DATE.match(found[0]):
            return found[0]
        contacts.append(found["email"] or _balanced(found["phone"]))
        return ""

    rest = CONTACT.sub(take, text)
    return (re.sub(" +", " ", rest).strip(" ,;-–") if contacts else text), contacts


def split_players(cell: str, *, on_commas: bool = True) -> list[str]:
    """A comma joins partners only where nothing else does, as in "Lee, Ann & Park, Kim"."""
    if NOBODY.fullmatch(cell):
        return []
    parts = JOINERS.split(cell)
    if len(parts) == 1 and on_commas:
        parts = COMMA.split(cell)
    return [name for part in parts if not NOBODY.fullmatch(name := part.strip(" ,"))]


def without_bullet(line: str) -> str:
    bullet = BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def read_line(text: str) -> Line:
    """One entry of a plain list: "Aces", "Aces: Ann, Bo" or "Ann & Bo"."""
    line = " ".join(without_bullet(text).split())
    if found := NAME_THEN_PLAYERS.fullmatch(line):
        return Line(found[1], split_players(found[2]))
    found = NAME_THEN_PAIR.fullmatch(line)
    if found and len(pair := split_players(found[2] or found[3])) > 1:
        return Line(found[1], pair)

    *before, last = (part.strip() for part in COMMA.split(line))
    if len(before) == 1 and len(pair := split_players(last)) > 1:
        return Line(before[0], pair)
    if len(before) > 1 and not JOINERS.search(before[-1] + last):
        return Line(", ".join(before[:-1]), split_players(f"{before[-1]} & {last}"))
    players = split_players(line)
    if len(players) < 2:
        return Line(line, [])
    return Line(" & ".join(players) if before else line, players, unsure=True)


def _balanced(phone: str) -> str:
    return phone if ")" in phone else phone.removeprefix("(")
