"""What the TV cycles through."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from tournaments.queries.board import Board
from tournaments.queries.pictures import current_round, pieces, rounds_of, trees

ROWS_A_SLIDE = 24
MATCHES_A_SLIDE = 12
TALLEST_COLUMN = 8
MOST_COLUMNS = 3


class Slide(NamedTuple):
    kind: str
    title: str
    items: Sequence[object]


def slides(board: Board) -> list[Slide]:
    if board.podium:
        return [Slide("podium", "Final results", board.podium)]
    if not board.stage.begun:
        entered = list(_paged("entries", "Who is playing", board.seating, ROWS_A_SLIDE))
        return entered or [Slide("waiting", "Starting soon", ())]
    found = [
        *_paged("seating", "Find your table", board.seating, ROWS_A_SLIDE),
        *_paged("matches", "Live scores", board.playing, MATCHES_A_SLIDE),
    ]
    if any(row.record.played for row in board.standings):
        found += _paged("standings", "Standings", board.standings, ROWS_A_SLIDE)
    if board.stage.format.picture == "bracket":
        found += _bracket(board)
    return found or [Slide("waiting", "Waiting for the director", ())]


def _paged(kind: str, title: str, items: Sequence[object], size: int) -> Iterator[Slide]:
    """Spread evenly, so that the last slide never holds one name alone."""
    pages = ceil(len(items) / size)
    for page in range(pages):
        start, end = (ceil(at * len(items) / pages) for at in (page, page + 1))
        numbered = f"{title} · {page + 1} of {pages}" if pages > 1 else title
        yield Slide(kind, numbered, items[start:end])


def _bracket(board: Board) -> Iterator[Slide]:
    """From the round in play onward."""
    cards = [card for card in board.cards if card.stage == board.stage.number]
    for title, columns in trees(rounds_of(cards)):
        rounds = [column.round for column in columns]
        now = rounds.index(current_round(rounds) or rounds[0])
        first = max(0, min(now, len(columns) - MOST_COLUMNS))
        for piece in pieces(title or "Bracket", columns[first:][:MOST_COLUMNS], TALLEST_COLUMN):
            yield Slide("bracket", piece.title, [piece._replace(title="")])
