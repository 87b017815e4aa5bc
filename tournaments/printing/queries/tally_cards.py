"""A player's own card: each round's table, partner and score, and the total so far."""

from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.errors import NotFoundError
from scorekeeper.wording import number
from tournaments.engine.planning.state import StageState
from tournaments.engine.records import Record
from tournaments.live.queries.board import Board


class TallyLine(NamedTuple):
    """What is not known yet is left empty, for a pencil."""

    round: int
    table: int | None
    partner: str
    score: str
    total: str


class TallyCard(NamedTuple):
    name: str
    lines: list[TallyLine]


NOT_PLAYED = {"sat_out": "Sat out", "missed": "Missed"}


def tally_cards(board: Board, only: str = "") -> list[TallyCard]:
    """A to Z, for the latest stage in which partners change. `only` is an entry's id."""
    state = board.snapshot.state
    stages = [s for s in state.stages[: board.stage.number] if s.format.for_individuals]
    if not stages:
        raise NotFoundError("Tally cards are for events in which players change partners.")
    stage = stages[-1]
    records = {row.record.entrant[0]: row.record for row in state.standings(stage)}
    players = {
        entry: place.name
        for entry, place in board.places.items()
        if (entry in records if stage.begun else entry not in state.left) and only in ("", entry)
    }
    rounds = stage.format.planned_rounds(len(stage.entrants or state.entries)) or 0
    return [
        TallyCard(name, list(_lines(board, stage, records.get(entry, Record((entry,), 0)), rounds)))
        for entry, name in players.items()
    ]


def _lines(board: Board, stage: StageState, record: Record, rounds: int) -> Iterator[TallyLine]:
    """The scores are those that the standings count."""
    (player,), total = record.entrant, 0
    results = {result.fixture.round: result for result in record.results}
    cards = {c.fixture.round: c for c in board.schedules.get(player, ()) if c.stage == stage.number}
    for at in range(1, rounds + 1):
        table, partner = None, ""
        if card := cards.get(at):
            side = next(side.entries for side in card.sides if player in side.entries)
            table, partner = card.table, board.snapshot.name(tuple({*side} - {player}))
        if (result := results.get(at)) is None:
            yield TallyLine(at, table, partner, "", "")
            continue
        total += result.points_for
        score = number(result.points_for) if result.games or result.kind != "sat_out" else "–"
        yield TallyLine(at, table, NOT_PLAYED.get(result.kind, partner), score, number(total))
