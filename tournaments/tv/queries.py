"""What the TV cycles through.

Long names take more slides, by an estimate of the lines that they fill. The browser then shrinks
whatever still does not fit.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby
from math import ceil
from typing import NamedTuple, TypeVar

from django.utils import timezone

from scorekeeper.access.actors import Actor
from scorekeeper.wording import bidi_safe
from tournaments.live.queries.board import Board, Place
from tournaments.live.queries.draw_layout import (
    current_round,
    longest_name,
    pieces,
    rounds_of,
    trees,
)
from tournaments.live.queries.shared_board import shared_board
from tournaments.live.queries.standings_tables import Line, StageTable
from tournaments.models import Tournament
from tournaments.money.queries.prize_list import PrizeLine
from tournaments.rooms.queries import RoomTable, room_tables
from tournaments.running.queries.matches import MatchCard
from tournaments.running.queries.rooms import (
    SAME_DAY,
    current_events,
    is_on_today,
    speaks_for_the_room,
)
from tournaments.running.queries.timetables import in_words
from tournaments.tables.queries import Hall

T = TypeVar("T")

# What fits on a slide when every name takes one line.
PLACES_A_SLIDE = 24
MATCHES_A_SLIDE = 12
DATED_A_SLIDE = 8
STANDINGS_A_SLIDE = 13
PRIZES_A_SLIDE = 8
TALLEST_COLUMN = 8
MOST_COLUMNS = 3
# The letters on a line in half of the screen's width, and in a third of it.
HALF_LINE = 28
THIRD_LINE = 22


class Slide(NamedTuple):
    kind: str
    title: str
    items: Sequence[object]
    # It holds enough to take another column.
    split: bool = False
    table: StageTable | None = None


class Showing(NamedTuple):
    slide: Slide
    # Whose announcement and break go with it. A room's tables have those that its events share.
    tournament: Tournament | None = None
    board: Board | None = None


def slides(board: Board, with_scores: bool = False) -> list[Slide]:
    standings = [
        slide
        for table in reversed(board.every_table(with_scores))
        if any(row.record.played for row in table.rows)
        for slide in _standings(table)
    ]
    title = "Prize winners" if board.tournament.finished_at else "Prizes"
    prizes = _paged("prizes", title, board.prizes, _prize_size, PRIZES_A_SLIDE)
    if board.podium:
        podium = Slide("podium", "Final results", board.podium)
        return [each for slide in prizes + standings for each in (podium, slide)] or [podium]
    if board.tournament.finished_at:
        return standings or [Slide("waiting", "The tournament is over", ())]
    if not board.stage.begun:
        entered = _paged("entries", "Who is playing", board.seating, _place_size, PLACES_A_SLIDE)
        return entered + prizes or [Slide("waiting", "Starting soon", ())]
    if night := board.idle_until:
        title = f"Next: {in_words(night.next_at)}"
        to_come = _paged("matches", title, night.ahead, _match_size, DATED_A_SLIDE)
        return to_come + standings + prizes
    moving = board.stage.format.moves_tables and board.latest
    seating = "Where to move" if moving else "Find your table"
    found = [
        *_paged("seating", seating, board.seating, _place_size, PLACES_A_SLIDE),
        *_paged("matches", "Live scores", board.playing, _match_size, MATCHES_A_SLIDE),
        *standings,
    ]
    if board.stage.format.picture == "bracket":
        found += _bracket(board)
    return (found or [Slide("waiting", "Waiting for the director", ())]) + prizes


def hall_slides(actor: Actor, hall: Hall, with_scores: bool) -> list[Showing]:
    """A tournament's slides or, for a room, its tables in use and then each event's slides."""
    if isinstance(hall, Tournament):
        board = shared_board(hall)
        return [Showing(slide, hall, board) for slide in slides(board, with_scores)]
    in_use = [table for table in room_tables(actor, hall) if table.in_use]
    boards = {e: shared_board(e) for e in current_events(actor, hall) if is_on_today(e)}
    # A league between nights has the screen only while nothing else is on.
    events = [event for event in boards if not _between_nights(boards[event])] or list(boards)
    found = [
        Showing(slide, speaks_for_the_room(events))
        for slide in _paged("tables", "At the tables", in_use, _table_size, MATCHES_A_SLIDE)
    ]
    found += [
        Showing(slide._replace(title=f"{bidi_safe(event.name)} · {slide.title}"), event, board)
        for event, board in boards.items()
        if event in events
        for slide in slides(board, with_scores)
        # Live scores are at the tables. A league's next matches are not.
        if slide.kind != "matches" or board.idle_until
    ]
    return found or [Showing(Slide("waiting", "Nothing is on just now", ()))]


def _between_nights(board: Board) -> bool:
    """Whether it has dates, none of them today, and no match that can be played now."""
    if not board.has_dates or board.tournament.status != Tournament.Status.RUNNING:
        return False
    now = timezone.now().timestamp()
    return not any(
        abs((card.timing.opened_at or card.timing.at or 0) - now) <= SAME_DAY.total_seconds()
        or (card.made_from.to_play and card.timing.due and None not in card.made_from.sides)
        for card in board.cards
    )


def _paged(
    kind: str, title: str, items: Sequence[T], size: Callable[[T], float], room: int
) -> list[Slide]:
    parts = _spread(items, size, room)
    return [
        Slide(kind, _numbered(title, at, len(parts)), part, split=len(part) > room / 2)
        for at, part in enumerate(parts, start=1)
    ]


def _spread(items: Sequence[T], size: Callable[[T], float], room: int) -> list[list[T]]:
    """Cut `items` into even parts, so that the last slide never holds one name alone."""
    *starts, total = accumulate(map(size, items), initial=0.0)
    count = ceil(total / room)
    parts = groupby(zip(starts, items, strict=True), key=lambda pair: pair[0] * count // total)
    return [[item for _, item in part] for _, part in parts]


def _numbered(title: str, at: int, count: int) -> str:
    return f"{title} · {at} of {count}" if count > 1 else title


def _more_lines(text: str, letters_a_line: int) -> int:
    return (len(text) - 1) // letters_a_line


def _place_size(place: Place) -> float:
    text = f"{place.name} with {place.partner}" if place.partner else place.name
    # "Stay at table 2" leaves less of the line than "Table 2" does.
    longer = len(place.headline) - len(f"Table {place.table}") if place.table else 0
    return 1 + 0.7 * _more_lines(text, HALF_LINE - longer)


def _prize_size(line: PrizeLine) -> float:
    return 1 + 0.7 * _more_lines(f"{line.name} {line.detail}", 2 * THIRD_LINE)


def _match_size(card: MatchCard) -> float:
    return 1 + 0.25 * sum(_more_lines(side.name, THIRD_LINE) for side in card.sides)


def _table_size(table: RoomTable) -> float:
    if not (table.card and table.event):
        return 1
    return _match_size(table.card) + 0.2 * _more_lines(table.event.name, THIRD_LINE)


def _line_size(line: Line) -> float:
    text = f"{line.cells.name} {line.cells.left} {line.cells.notes}"
    return 1 + 0.6 * (_more_lines(text, 2 * THIRD_LINE) + ceil(len(line.cells.scores) / 5))


def _standings(table: StageTable) -> Iterator[Slide]:
    """Small groups share a slide, each under its own heading."""
    parts: list[list[Line]] = []
    room = 0.0
    for _, group in groupby(table.lines(table.rows), key=lambda line: line.group):
        for part in _spread(list(group), _line_size, STANDINGS_A_SLIDE):
            size = sum(map(_line_size, part))
            if size > room:
                parts.append([])
                room = STANDINGS_A_SLIDE
            parts[-1] += part
            # The next group's headings take a row's room, and more.
            room -= size + 2
    title = f"Standings · {table.title}" if table.title else "Standings"
    for at, part in enumerate(parts, start=1):
        yield Slide("standings", _numbered(title, at, len(parts)), part, table=table)


def _bracket(board: Board) -> Iterator[Slide]:
    """From the round in play onward."""
    cards = [card for card in board.cards if card.stage == board.stage.number]
    for title, columns in trees(rounds_of(cards)):
        rounds = [column.round for column in columns]
        now = rounds.index(current_round(rounds) or rounds[0])
        first = max(0, min(now, len(columns) - MOST_COLUMNS))
        shown = columns[first:][:MOST_COLUMNS]
        tallest = TALLEST_COLUMN if longest_name(shown) <= THIRD_LINE else TALLEST_COLUMN // 2
        for piece in pieces(title or "Bracket", shown, tallest):
            yield Slide("bracket", piece.title, [piece._replace(title="")])
