"""What goes on paper."""

from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from tournaments.engine.planning.state import StageState
from tournaments.engine.results import DONE
from tournaments.live.queries import draw_layout
from tournaments.live.queries.board import Board
from tournaments.running.queries.matches import MatchCard
from tournaments.running.queries.titles import stage_title
from tournaments.standings.queries.standings import standing_rows


class Stamp(NamedTuple):
    """What tells a printout from an older one."""

    at: datetime
    progress: str


class PrintedDraw(NamedTuple):
    title: str
    cross_tables: list[draw_layout.CrossTable]
    rounds: list[draw_layout.Round]
    trees: list[draw_layout.Tree]


def stamp_of(board: Board) -> Stamp:
    return Stamp(timezone.now(), _progress(board))


def _progress(board: Board) -> str:
    """How far the event has got, such as "Round 2" or "After Round 2"."""
    if board.tournament.finished_at:
        return "Finished"
    now = draw_layout.current_round(_rounds(board, board.stage))
    if now is None:
        words = "Before the first round"
    elif all(card.status in DONE for card in now.cards):
        words = f"After {now.name}"
    else:
        words = now.name
    return f"Stage {board.stage.number} · {words}" if len(board.snapshot.stages) > 1 else words


def slips_wanted(board: Board) -> list[MatchCard]:
    """For the matches to be played now or, between a league's nights, on the next."""
    if night := board.idle_until:
        return night.ahead
    return board.playing + [card for card in board.cards if card.status == "ready"]


def printed_draws(board: Board) -> list[PrintedDraw]:
    """One for each stage so far."""
    return [_draw(board, stage) for stage in board.snapshot.state.stages[: board.stage.number]]


def _draw(board: Board, stage: StageState) -> PrintedDraw:
    title = stage_title(stage) if len(board.snapshot.stages) > 1 else stage.format.label
    rounds = _rounds(board, stage)
    if stage.format.picture == "bracket":
        return PrintedDraw(title, [], [], draw_layout.sheets(rounds))
    cross_tables = []
    if stage.format.picture == "cross_table":
        cards = [card for each in rounds for card in each.cards]
        cross_tables = draw_layout.cross_tables(cards, standing_rows(board.snapshot, stage))
    return PrintedDraw(title, cross_tables, rounds, [])


def _rounds(board: Board, stage: StageState) -> list[draw_layout.Round]:
    return draw_layout.rounds_of([card for card in board.cards if card.stage == stage.number])
