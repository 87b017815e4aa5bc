"""What a roster's headings say, and which row holds them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.files.table import Row
from scorekeeper.files.text import words
from tournaments.entries.roster_reading.answers import is_nobody
from tournaments.entries.roster_reading.contents import (
    SAMPLED,
    Content,
    are_full_names,
    content_of,
    sample,
)
from tournaments.entries.roster_reading.statuses import is_status_heading

CONTACT = {"email", "mail", "phone", "telephone", "tel", "mobile", "cell", "contact", "whatsapp"}
TEAM = {"team", "teams", "teamname", "pair", "entry", "side"}
PLAYER = {"player", "partner", "teammate", "captain", "member", "participant", "person", "p"}
PLAYERS = {"players", "partners", "members", "participants", "teammates"}
NAME = {"name", "names", "first", "firstname", "given", "forename", "fullname", "fname"}
SURNAME = {"last", "surname", "lastname", "family", "lname"}
WHICH = {"1", "2", "3", "4", "a", "b", "one", "two", "second", "st", "nd"}
FILLER = {"what", "who", "is", "your", "s", "the", "of", "full", "and", "please", "enter", "both"}
# A cell of these words alone is a heading wherever it stands.
PLAIN = TEAM | PLAYER | PLAYERS | NAME | SURNAME | WHICH | FILLER

# These could be a name in a list, so they count only in a row of headings.
SIGNED_UP = {"attendee", "attendees", "registrant", "entrant", "holder", "competitor", "respondent"}
MORE_PLAYERS = SIGNED_UP | {"guest", "leader", "lead", "mate"}
MORE_TEAMS = {"squad", "duo", "partnership"}
NICKNAME = {"nickname", "nick", "gamertag", "username", "handle", "alias", "display", "preferred"}
BUYER = {"buyer", "purchaser", "billing", "payer", "cardholder", "contact"}
KNOWN = (
    PLAIN
    | MORE_PLAYERS
    | MORE_TEAMS
    | {"legal", "real", "spades", "tournament", "playing", "ticket"}
)
# A heading with one of these is about something, or somebody, that is not entered.
OTHER = {
    *("emergency", "parent", "guardian", "referred", "sponsor", "coach", "organizer", "host"),
    *("sub", "substitute", "alternate", "opponent", "event", "ticket", "item", "product", "file"),
    *("company", "organization", "school", "church", "club", "city", "address", "venue", "middle"),
    *("shirt", "size", "colour", "color", "logo", "motto", "skill", "level", "rating", "rank"),
    *("experience", "age", "gender", "type", "role", "id", "number", "count", "many", "seed"),
    *("date", "time", "timestamp", "year", "modified", "updated", "status", "paid", "fee", "meal"),
    *("notes", "note", "comment", "comments", "signature", "dietary", "prefix", "suffix", "score"),
}
# The words that do not tell one person's columns from another's.
ANYBODY = (KNOWN - PLAYER - WHICH - MORE_PLAYERS - {"partners"}) | SIGNED_UP | {"player", "p"}
FIRST_NAME = re.compile(r"\b((first|given|f) ?names?|forename|first$)")
LAST_NAME = re.compile(r"\b((last|family|l) ?names?|surname|last$)")
BRACKETS = re.compile(r"\((?!(first|last|middle|prefix|suffix)( name)?\)).*\)", re.IGNORECASE)
ROWS_ABOVE_HEADINGS = 30


@dataclass(frozen=True)
class Heading:
    """`role` is empty where the words say nothing, and "name" where they do not say whose."""

    role: str = ""
    # It has words that we do not know, so the cells must bear it out.
    loose: bool = False
    # A nickname, or whoever paid: it is used only if no other column names the players.
    last_resort: bool = False
    first_name: bool = False
    # Equal for one person's columns, such as {"partner"} or {"2"}.
    owner: frozenset[str] = frozenset()


def read_heading(cell: str) -> Heading:
    spoken = _words(cell)
    said, text = set(spoken), " ".join(spoken)
    if said & CONTACT and not said & (NAME | SURNAME | {"person"}) and "@" not in cell:
        return Heading("contact")
    on_ticket = "holder" in said or {"name", "on"} <= said
    if (said & OTHER and not on_ticket) or is_status_heading(cell):
        return Heading("ignore")
    first, last = bool(FIRST_NAME.search(text)), bool(LAST_NAME.search(text))
    last_resort = bool(said & (NICKNAME | BUYER)) and not said & TEAM
    return Heading(
        "surname" if last and "first" not in said else _role(said),
        loose=not said <= KNOWN | NICKNAME | BUYER,
        last_resort=last_resort,
        first_name=first and not last,
        owner=frozenset(word.removesuffix("s") for word in said - ANYBODY),
    )


def find_headings(rows: Sequence[Row]) -> int | None:
    """The position of the row that reads most like headings, if any does."""
    best, most = None, 0
    for position, row in enumerate(rows[:ROWS_ABOVE_HEADINGS]):
        headings = [heading for heading in map(read_heading, row.cells) if heading.role]
        plain = [cell for cell in row.cells if _is_plain(cell)]
        names = [heading for heading in headings if heading.role not in ("contact", "ignore")]
        # Further down, one such word is likelier a team called The Players.
        alone = position == 0 or (position < 4 and any(":" not in cell for cell in plain))
        several = len(headings) > 1 and (plain or not _has_facts(row))
        if names and len(headings) > most and (several or (plain and alone)):
            best, most = position, len(headings)
    return _above_other_content(rows) if best is None else best


def may_be_title(cell: str) -> bool:
    """Whether the first line of a list, such as "Friday's players", may be no entry."""
    said = set(_words(cell))
    return bool(said & (PLAYERS | {"teams", "names", "roster", "list", "sign", "signups"}))


def _words(cell: str) -> list[str]:
    """Without the advice that a form adds in brackets, or after its question."""
    text = BRACKETS.sub("", unicodedata.normalize("NFKC", cell[:SAMPLED]))
    return words(re.sub(r"(?<=[a-z])(?=[A-Z])(?!App)", " ", text.split("?")[0]))


def _role(said: set[str]) -> str:
    if said & PLAYERS or ("names" in said and said & (PLAYER | TEAM) == {"player"}):
        return "player" if {"partners", "name"} <= said else "players"
    if (said & (PLAYER | MORE_PLAYERS) and said != {"p"}) or {"who", "with"} <= said:
        return "player"
    if said & (TEAM | MORE_TEAMS):
        # "Team 2" is a name, and "Team or individual?" is answered with neither.
        return "" if (said & WHICH and said <= PLAIN) or said & {"individual", "solo"} else "team"
    if said & (NAME | NICKNAME | BUYER):
        return "name" if said <= {"name", "names"} else "player"
    return ""


def _is_plain(cell: str) -> bool:
    """Only known words may appear, so that "Team Awesome" is a name and not a heading."""
    said = set(_words(cell))
    if not read_heading(cell).role or ("the" in said and not said & NAME):
        return False
    return said <= PLAIN | SIGNED_UP or said <= NICKNAME | NAME


def _has_facts(row: Row) -> bool:
    return any(content_of([cell[:SAMPLED]]) is not Content.TEXT for cell in row.cells if cell)


def _above_other_content(rows: Sequence[Row]) -> int | None:
    """Headings in any language are words that stand above numbers, ticks or addresses."""
    widths = [sum(map(bool, row.cells)) for row in rows[:ROWS_ABOVE_HEADINGS]]
    position = next((at for at, width in enumerate(widths) if 2 * width > max(widths)), 0)
    row, below = rows[position], rows[position + 1 :]
    if _has_facts(row) or any(is_nobody(cell[:SAMPLED]) for cell in row.cells if cell):
        return None
    if are_full_names(sample(rows[position:], 0)[:2]):
        return None
    columns = [sample(below, column) for column, cell in enumerate(row.cells) if cell]
    unlike = [cells for cells in columns if content_of(cells) in (Content.CONTACTS, Content.FACTS)]
    return position if len(columns) > len(unlike) and any(cells[1:] for cells in unlike) else None
