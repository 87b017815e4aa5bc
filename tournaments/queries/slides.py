"""What the TV cycles through."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tournaments.queries.board import Board
from tournaments.queries.pictures import Tree, current_round, rounds_of, trees

ROWS_A_SLIDE = 24
MATCHES_A_SLIDE = 12
TALLEST_COLUMN = 8
MOST_COLUMNS = 5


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
    starts = range(0, len(items), size)
    for page, start in enumerate(starts, start=1):
        numbered = f"{title} · {page} of {len(starts)}" if len(starts) > 1 else title
        yield Slide(kind, numbered, items[start : start + size])


def _bracket(board: Board) -> Iterator[Slide]:
    """From the round in play onward. A tall bracket is cut into parts that can be read."""
    for tree in trees(
        rounds_of([card for card in board.cards if card.stage == board.stage.number])
    ):
        rounds = [column.round for column in tree.columns]
        now = rounds.index(current_round(rounds) or rounds[0])
        first = next((at for at, each in enumerate(rounds) if len(each.cards) <= TALLEST_COLUMN), 0)
        first = min(now, max(first, len(rounds) - MOST_COLUMNS))
        columns = tree.columns[first : first + MOST_COLUMNS]
        parts = max(1, len(columns[0].round.cards) // TALLEST_COLUMN)
        for part in range(parts):
            cut = []
            for column in columns:
                if size := len(column.round.cards) // parts:
                    cards = column.round.cards[part * size : (part + 1) * size]
                    cut.append(column._replace(round=column.round._replace(cards=cards)))
            cut[-1] = cut[-1]._replace(joins="")
            title = (tree.title or "Bracket") + (f" · {part + 1} of {parts}" if parts > 1 else "")
            yield Slide("bracket", title, [Tree("", cut)])
