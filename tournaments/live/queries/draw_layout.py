"""A stage laid out for drawing: as a bracket, a cross-table, or round by round."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from math import inf
from typing import NamedTuple

from tournaments.engine.fixtures import NOBODY
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.engine.results import DONE
from tournaments.running.queries.matches import MatchCard, SideCard
from tournaments.standings.queries.standings import StandingRow

# Rounds with more matches than this are listed, and left out of the drawn bracket.
TALLEST_COLUMN = 32
WIDEST_CROSS_TABLE = 16


class SheetSize(NamedTuple):
    longest_name: float
    columns: int
    matches: int


# The longer the names, the less of a bracket goes on a sheet.
SHEET_SIZES = (SheetSize(18, 4, 16), SheetSize(50, 4, 8), SheetSize(inf, 3, 4))


class Round(NamedTuple):
    key: str
    name: str
    cards: list[MatchCard]

    @property
    def title(self) -> str:
        """Its name, with its flight's where it has one."""
        return _in_flight(self.cards[0], self.name)


class Column(NamedTuple):
    round: Round
    # How its matches join the next column's: "pairs", "straight", or "" for the last.
    joins: str


class Tree(NamedTuple):
    title: str
    columns: list[Column]


class Meeting(NamedTuple):
    card: MatchCard
    mine: SideCard
    theirs: SideCard


class CrossTable(NamedTuple):
    title: str
    # For each row, its meetings with each of the others. None on the diagonal.
    rows: list[tuple[StandingRow, list[list[Meeting] | None]]]


def rounds_of(cards: Sequence[MatchCard]) -> list[Round]:
    """Cards grouped by round. Neighbouring draws with one name, as in open play, are one round."""
    rounds = []
    by_flight = sorted(cards, key=lambda card: (card.fixture.group or 0) if card.flight else 0)
    for (flight, name), together in groupby(by_flight, lambda card: (card.flight, card.round_name)):
        listed = list(together)
        first = listed[0].fixture
        key = f"{first.section.name}-{first.round}"
        rounds.append(Round(f"{key}-{first.group}" if flight else key, name, listed))
    return rounds


def current_round(rounds: Sequence[Round]) -> Round | None:
    for wanted in (("playing",), ("held", "ready", "waiting"), DONE):
        found = [each for each in rounds if any(card.status in wanted for card in each.cards)]
        if found:
            return found[-1] if wanted == DONE else found[0]
    return None


def trees(rounds: Sequence[Round], tallest: int = TALLEST_COLUMN) -> list[Tree]:
    parts: defaultdict[str, list[Round]] = defaultdict(list)
    for each in rounds:
        first = each.cards[0]
        unneeded = first.fixture.section.if_needed and first.status == "void"
        if len(each.cards) <= tallest and not unneeded:
            parts[_in_flight(first, first.fixture.section.title)].append(each)
    # A bracket of nothing but byes is one that nobody has bought back into.
    return [
        Tree(title, _columns(listed))
        for title, listed in parts.items()
        if any(NOBODY not in card.made_from.sides for each in listed for card in each.cards)
    ]


def pieces(title: str, columns: Sequence[Column], tallest: int) -> list[Tree]:
    """Columns cut across into parts that fit on a screen or a sheet, and can still be read."""
    count = max(1, len(columns[0].round.cards) // tallest)
    found = []
    for part in range(count):
        cut = []
        for each, joins in columns:
            if size := len(each.cards) // count:
                cards = each.cards[part * size : (part + 1) * size]
                cut.append(Column(each._replace(cards=cards), joins))
        cut[-1] = cut[-1]._replace(joins="")
        found.append(Tree(f"{title} · {part + 1} of {count}" if count > 1 else title, cut))
    return found


def longest_name(columns: Sequence[Column]) -> int:
    sides = (side for column in columns for card in column.round.cards for side in card.sides)
    return max((len(side.name) for side in sides if side.entries), default=0)


def sheets(rounds: Sequence[Round]) -> list[Tree]:
    """Every match of a bracket, in pieces for the printer."""
    found = []
    for title, columns in trees(rounds, tallest=MAX_ENTRIES):
        size = next(each for each in SHEET_SIZES if longest_name(columns) <= each.longest_name)
        for first in range(0, len(columns), size.columns):
            heading = f"{title or 'Bracket'}{', continued' if first else ''}"
            found += pieces(heading, columns[first : first + size.columns], size.matches)
    return found


def cross_tables(cards: Sequence[MatchCard], standings: Sequence[StandingRow]) -> list[CrossTable]:
    meetings = defaultdict(list)
    for card in cards:
        for mine, theirs in (card.sides, card.sides[::-1]):
            meetings[mine.entries, theirs.entries].append(Meeting(card, mine, theirs))
    groups = defaultdict(list)
    for row in standings:
        groups[row.record.group or 0].append(row)

    def met(row: StandingRow, others: list[StandingRow]) -> list[list[Meeting] | None]:
        mine = row.record.entrant
        return [None if row is other else meetings[mine, other.record.entrant] for other in others]

    return [
        CrossTable(rows[0].group, [(row, met(row, rows)) for row in rows])
        for _, rows in sorted(groups.items())
        if len(rows) <= WIDEST_CROSS_TABLE
    ]


def _in_flight(card: MatchCard, heading: str) -> str:
    return " · ".join(filter(None, [card.flight, heading]))


def _columns(rounds: list[Round]) -> list[Column]:
    sizes = [len(each.cards) for each in rounds]
    joins = ["pairs" if size > after else "straight" for size, after in pairwise(sizes)]
    return list(map(Column, rounds, [*joins, ""]))
