"""What each column of a roster holds, judged by its heading or else by its cells."""

import re
from collections import Counter
from collections.abc import Sequence

from scorekeeper.transfer.table import Row
from scorekeeper.transfer.text import words
from tournaments.transfer.names import DATE, JOINERS, same, take_contacts

# With the words to show in a preview.
ROLES = {
    "team": "Team name",
    "player": "One player",
    "surname": "A player’s last name",
    "players": "Both players",
    "entry": "Team, players or both",
    "contact": "Contact details",
    "ignore": "Leave out",
}

CONTACT = {"email", "mail", "phone", "telephone", "tel", "mobile", "cell", "contact", "whatsapp"}
TEAM = {"team", "teams", "teamname", "pair", "entry", "side"}
PLAYER = {"player", "partner", "teammate", "captain", "member", "participant", "person", "p"}
PLAYERS = {"players", "partners", "members", "participants", "teammates"}
SURNAME = {"last", "surname", "lastname", "family"}
NAME = {"name", "names", "first", "firstname", "given"}
WHICH = {"1", "2", "3", "4", "a", "b", "one", "two", "second", "st", "nd"}
FILLER = {"what", "who", "is", "your", "s", "the", "of", "full", "and", "please", "enter", "both"}
KNOWN = TEAM | PLAYER | PLAYERS | SURNAME | NAME | WHICH | FILLER
NOT_A_NAME = re.compile(r"[#$£€]?[\d.,]+|yes|no|y|n|x|true|false|paid|unpaid", re.IGNORECASE)
ROWS_ABOVE_HEADINGS = 30
SAMPLED = 200


def find_headings(rows: Sequence[Row]) -> int | None:
    """The position of the row that reads most like headings, if any does."""
    best, most = None, 0
    for position, row in enumerate(rows[:ROWS_ABOVE_HEADINGS]):
        roles = [role for role in map(_by_heading, row.cells) if role]
        # Further down, one such word is likelier a team called The Players.
        convincing = len(roles) > 1 or position == 0 or (position < 4 and _is_plain_heading(row))
        if convincing and set(roles) - {"contact"} and len(roles) > most:
            best, most = position, len(roles)
    return best


def roles_by_heading(headings: Row, rows: Sequence[Row], width: int) -> list[str]:
    roles = [_by_heading(headings.cell(column)) for column in range(width)]
    if "name" in roles:
        two_players = roles.count("player") > 1 or "players" in roles
        alone = not set(roles) & {"team", "player", "players", "surname"}
        if alone and roles.count("name") == 1:
            meaning = "entry"
        else:
            meaning = "team" if two_players and "team" not in roles else "player"
        roles = [meaning if role == "name" else role for role in roles]
    return [
        role or ("contact" if _by_cells(_cells(rows, column)) == "contact" else "ignore")
        for column, role in enumerate(roles)
    ]


def roles_by_cells(rows: Sequence[Row], width: int) -> list[str]:
    # A list of one column is the entries, even where the teams go by numbers.
    if width == 1:
        return ["entry"]
    roles = [_by_cells(_cells(rows, column)) for column in range(width)]
    named = [column for column, role in enumerate(roles) if not role]
    guesses = _name_columns([_cells(rows, column) for column in named])
    for column, role in zip(named, guesses, strict=False):
        roles[column] = role
    return [role or "ignore" for role in roles]


def holds_names(rows: Sequence[Row], column: int) -> bool:
    return not _by_cells(_cells(rows, column))


def _by_heading(cell: str) -> str:
    """Only known words may appear, so that "Team Awesome" is a name and not a heading."""
    said = set(words(re.sub(r"\(.*\)", "", cell[:SAMPLED])))
    if said & CONTACT and "name" not in said and "@" not in cell:
        return "contact"
    if not said <= KNOWN or said == {"p"} or ("the" in said and not said & NAME):
        return ""
    if said & SURNAME and "first" not in said:
        return "surname"
    if said & PLAYERS or ("names" in said and said & (PLAYER | TEAM) == {"player"}):
        return "player" if {"partners", "name"} <= said else "players"
    if said & PLAYER or (said & NAME and not said & TEAM and said - {"name", "names"}):
        return "player"
    if said & TEAM:
        return "" if said & WHICH else "team"
    return "name" if said & NAME else ""


def _is_plain_heading(row: Row) -> bool:
    return any(_by_heading(cell) and ":" not in cell for cell in row.cells)


def _cells(rows: Sequence[Row], column: int) -> list[str]:
    return [cell[:SAMPLED] for row in rows[:SAMPLED] if (cell := row.cell(column))]


def _by_cells(cells: list[str]) -> str:
    """Empty for a column of names."""
    if _most([not take_contacts(cell)[0] for cell in cells]):
        return "contact"
    other = [bool(NOT_A_NAME.fullmatch(cell) or DATE.match(cell)) for cell in cells]
    return "ignore" if not cells or _most(other) else ""


def _name_columns(columns: list[list[str]]) -> list[str]:
    if len(columns) < 2:
        return ["entry"]
    first, second, *others = columns
    if _most([bool(JOINERS.search(cell)) for cell in second]):
        return ["team", "players"]
    if others:
        return ["team", "player", "player"]
    if _most([bool(JOINERS.search(cell)) for cell in first]):
        return ["players", "team"]
    if _in_twos(first) != _in_twos(second):
        return ["team", "player"] if _in_twos(first) else ["player", "team"]
    return ["player", "player"]


def _in_twos(cells: list[str]) -> bool:
    return _most([count > 1 for count in Counter(map(same, cells)).values()])


def _most(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)
