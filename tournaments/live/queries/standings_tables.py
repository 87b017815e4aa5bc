"""A stage's standings as the page, the TV and the printer show them."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from django.template.defaultfilters import pluralize

from scorekeeper.wording import number
from tournaments.engine.fixtures import Side
from tournaments.engine.planning.state import StageState
from tournaments.engine.results import DONE
from tournaments.engine.standings import TIE_BREAKS
from tournaments.running.queries.snapshot import Snapshot
from tournaments.running.queries.titles import side_champions, stage_title
from tournaments.standings.queries.ranking_figures import Column
from tournaments.standings.queries.round_scores import round_scores
from tournaments.standings.queries.standings import StandingRow, by_group

WON_AND_LOST = Column("wins", "W–L", "Won and lost")
# A column's width is counted in letters. Anything longer is a phrase, and may wrap.
NARROWEST, WIDEST = 3, 10
ROOM_BESIDE_A_NAME = 10
COLUMNS_BESIDE_A_NAME = 2


class Cells(NamedTuple):
    """All that is shown of a row after its rank. `scores` is empty unless asked for."""

    name: str
    left: str
    notes: str
    why: str
    # Each with its column's width.
    figures: list[tuple[str, int]]
    # A round's name, and what happened in it.
    scores: list[tuple[str, str]]


class Line(NamedTuple):
    """One result moves hundreds of ranks, and changes the cells of a few rows."""

    id: str
    group: str
    rank: str
    cells: Cells


class StageTable:
    def __init__(
        self,
        snapshot: Snapshot,
        stage: StageState,
        rows: list[StandingRow],
        may_buy_back: Collection[Side],
        with_scores: bool,
    ) -> None:
        self.snapshot, self.stage, self.rows = snapshot, stage, by_group(rows)
        self.may_buy_back, self.with_scores = may_buy_back, with_scores
        self.title = stage_title(stage) if len(snapshot.stages) > 1 else ""
        self.ranked_by = [TIE_BREAKS[name].label for name in snapshot.state.tie_breaks(stage)]
        self.columns = self.rows[0].columns if self.rows else ()

    @cached_property
    def headings(self) -> list[tuple[Column, int]]:
        """Each column with its width, which keeps the rows in line on a phone."""
        texts = zip(*map(_figures, self.rows), strict=True)
        return [
            (column, _width(column, figures))
            for column, figures in zip((WON_AND_LOST, *self.columns), texts, strict=False)
        ]

    @property
    def stacked(self) -> bool:
        """Whether a phone must put the figures under each name."""
        widths = [width for _, width in self.headings]
        return (
            self.with_scores
            or len(widths) > COLUMNS_BESIDE_A_NAME
            or sum(widths) > ROOM_BESIDE_A_NAME
        )

    def lines(self, rows: Sequence[StandingRow]) -> list[Line]:
        widths = [width for _, width in self.headings]
        rounds, results = round_scores(self.stage, rows) if self.with_scores else ([], {})
        lines = []
        for row in rows:
            figures = list(zip(_figures(row), widths, strict=True))
            scores = zip(rounds, results.get(row.record.entrant, ()), strict=True)
            words = row.name, row.left, self._notes(row), row.why
            cells = Cells(*words, figures, [each for each in scores if each[1]])
            rank = str(row.group_rank or row.rank)
            lines.append(Line(row.record.entrant[0], row.group, rank, cells))
        return lines

    @cached_property
    def _went_through(self) -> set[str]:
        later = self.snapshot.state.stages[self.stage.number :]
        return {entry for stage in later for side in stage.entrants or () for entry in side}

    @cached_property
    def _side_events(self) -> dict[Side | None, str]:
        """What to say of those who are still playing in a side event, or have won one."""
        said: dict[Side | None, str] = {
            side: f"In the {match.fixture.section.title.lower()}"
            for match in self.stage.matches
            if match.fixture.section.apart and match.status not in DONE
            for side in match.sides
        }
        for side, title in side_champions(self.stage).items():
            said[side] = f"First place: {title}"
        return said

    def _notes(self, row: StandingRow) -> str:
        notes, byes, bonus = [], row.record.byes, row.record.bonus
        if row.record.entrant[0] in self._went_through:
            notes.append("Went through")
        elif row.record.entrant in self.may_buy_back:
            notes.append("May buy back")
        elif title := self._side_events.get(row.record.entrant):
            notes.append(title)
        elif row.still_in is False and not (row.left or self.snapshot.tournament.finished_at):
            notes.append("Out")
        if row.explanation:
            notes.append(row.explanation.capitalize())
        if byes and self.stage.format.bye == "win":
            notes.append(f"{byes} bye{pluralize(byes)}, counted as {pluralize(byes, 'a win,wins')}")
        elif byes:
            notes.append(f"Sat out {byes}")
        if row.record.missed:
            notes.append(f"Missed {row.record.missed}")
        if bonus:
            notes.append(f"{'+' * (bonus > 0)}{number(bonus)} from the director")
        return " ".join(f"{note}." for note in notes)


def _figures(row: StandingRow) -> tuple[str, ...]:
    return row.won_and_lost, *row.figures


def _width(column: Column, figures: Sequence[str]) -> int:
    # A heading is in smaller type, and may wrap.
    heading = max(map(len, column.heading.split())) * 3 // 4
    return min(WIDEST, max(NARROWEST, heading, *map(len, figures)))
