"""Names as organizers type them: two to a cell, numbered, with a phone number alongside."""

import re
from typing import NamedTuple

from scorekeeper.names import joined
from tournaments.entries.roster_reading.answers import is_nobody, without_answer

CONTACT = re.compile(
    r"[(<]?(?P<email>[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+)[)>]?"
    r"|(?P<phone>\(?\+?\d(?:[ .()-]{0,2}\d){6,14})(?![\w:])\)?"
)
DATE = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?![-/.\d])|\d{4}-\d{4}$")
JOINERS = re.compile(r"[&/+;\n]|\s(?:and|with)\s", re.IGNORECASE)
COMMA = re.compile(r",(?!\s*(?:jr|sr|ii|iii|iv)\b)", re.IGNORECASE)
BULLET = re.compile(r"(?:[-*•·]|#?\d{1,4}[.)])(?:\s+|$)")
NAME_THEN_PLAYERS = re.compile(r"(.+?)\s*:(?!\d)\s*(.*)")
# A dash or brackets also turn up inside names, so two players must follow.
NAME_THEN_PAIR = re.compile(r"(.+?)\s(?:[-–—=]\s(.+)|\((.+)\))")


class Line(NamedTuple):
    """`unsure` marks "Salt & Pepper", which may be two players or one team's name."""

    name: str
    players: list[str]
    unsure: bool = False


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
    if is_nobody(cell := without_answer(cell)):
        return []
    parts = JOINERS.split(cell)
    if len(parts) == 1 and on_commas:
        parts = COMMA.split(cell)
    names = (without_answer(part.strip(" ,")) for part in parts)
    return [name for name in names if not is_nobody(name)]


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
    if len(players) == 1 and players != [line] and "partner" in line.casefold():
        return Line("", players)
    if len(players) < 2:
        return Line(line, [])
    return Line(joined(players) if before else line, players, unsure=True)


def _balanced(phone: str) -> str:
    return phone if ")" in phone else phone.removeprefix("(")
