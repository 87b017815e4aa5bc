"""The figures that placed each row of a table, and why each row is above the next."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from scorekeeper.wording import bidi_safe, listed
from tournaments.engine.fixtures import Side
from tournaments.engine.planning.state import StageState
from tournaments.engine.standings import (
    LEFT_WITHOUT_PLAYING,
    TIE_BREAKS,
    Standing,
    Step,
    first_difference,
)
from tournaments.running.queries.snapshot import Snapshot
from tournaments.running.queries.titles import RoundNames


class Column(NamedTuple):
    key: str
    heading: str
    label: str


COLUMNS = {
    column.key: column
    for column in (
        Column("progress", "Got to", "How far they got"),
        Column("match_points", "Match points", "Earned by results, as the rule sheet says"),
        Column("match_points_a_match", "Match points each", "Match points a match"),
        Column("head_to_head", "H2H", "Head to head: wins against those they were level with"),
        Column("opponents_wins", "Opp.", "Opponents’ wins, added up"),
        Column("forfeits", "Forfeits", "Matches forfeited: fewer is better"),
        Column("point_difference", "+/−", "Points for, less points against"),
        Column("points_for", "Points", "Points scored"),
        Column("win_share", "Won", "Share of games won"),
        Column("point_difference_a_game", "+/− a game", "Point difference a game"),
        Column("points_a_game", "Points a game", "Points scored a game"),
    )
}
DRAWS = Column("draws", "Drawn", "Drawn games, each of which ranks as half a win")
SIGNED = ("point_difference", "point_difference_a_game")
MOST_DECIMALS = 4


class Figures:
    def __init__(self, snapshot: Snapshot, stage: StageState, rows: Sequence[Standing]) -> None:
        self.snapshot, self.stage, self.rows = snapshot, stage, rows
        self.order = snapshot.state.tie_breaks(stage)
        tables: dict[int | None, list[Standing]] = {}
        for row in rows:
            tables.setdefault(row.record.group, []).append(row)
        self.neighbours = [pair for table in tables.values() for pair in pairwise(table)]
        self.below = {above.record.seed: below for above, below in self.neighbours}
        self.between_groups = self._at_the_cut() if len(tables) > 1 else []
        self.decimals: dict[str, int] = {}

    @cached_property
    def names(self) -> list[str]:
        """Every tie-break that can place a row, in a group or between groups."""
        across = (TIE_BREAKS[name].across_groups or name for name in self.order)
        grouped = self.rows and self.rows[0].group_rank is not None
        return list(dict.fromkeys([*self.order, *(across if grouped else ())]))

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        """Those that have placed a row, and the two that people expect. Wins has its own."""
        steps = [(above.steps, below.steps) for above, below in self.neighbours]
        steps += [(a.steps_across_groups, b.steps_across_groups) for a, b in self.between_groups]
        used = {a[at].name for a, b in steps if (at := first_difference(a, b)) is not None}
        used |= {self.order[0], *[name for name in self.order if name in SIGNED][:1]}
        placing = [COLUMNS[name] for name in self.names if name in used and name in COLUMNS]
        return (DRAWS, *placing) if any(row.record.draws for row in self.rows) else (*placing,)

    def values(self, row: Standing) -> dict[str, object]:
        found = {name: self._value(row, name) for name in self.names}
        return {
            name: round(float(value), MOST_DECIMALS) if isinstance(value, Fraction) else value
            for name, value in found.items()
        }

    def texts(self, row: Standing) -> tuple[str, ...]:
        return tuple(self._text(c.key, self._value(row, c.key)) for c in self.columns)

    def why(self, row: Standing) -> str:
        """One sentence on why the row is above the next of its table."""
        if (below := self.below.get(row.record.seed)) is None:
            return ""
        other = bidi_safe(self.snapshot.name(below.record.entrant))
        at = first_difference(row.steps, below.steps)
        if at == 0:
            never_played = below.steps[0].value == LEFT_WITHOUT_PLAYING
            how = (
                "left without playing" if never_played else "left, and so takes no place in the cut"
            )
            return f"Above {other}, who {how}."
        level = self._level_on(row.steps[1:at])
        if at is None:
            shared = (row.group_rank or row.rank) == (below.group_rank or below.rank)
            if shared:
                return f"Shares the place with {other}, being level on {level}."
            return f"Above {other} on seeding alone, being level on {level}."
        name = row.steps[at].name
        mine, theirs = (self._said(each, each.steps[at]) for each in (row, below))
        figures = f"{mine}, against {theirs}" if name == "progress" else f"{mine} to {theirs}"
        label = TIE_BREAKS[name].label
        if any(step.name == name for step in row.steps[:at]):
            label += " among those still level"
        return (
            f"Above {other} on {label} ({figures}){f', being level on {level}' if level else ''}."
        )

    def _at_the_cut(self) -> list[tuple[Standing, Standing]]:
        """Neighbours of one place in different groups, where only some of that place go through."""
        after = self.snapshot.state.after(self.stage)
        if not (after and after.take and after.take < len(self.rows)):
            return []
        place = self.rows[after.take].group_rank
        if place != self.rows[after.take - 1].group_rank:
            return []
        return list(pairwise(row for row in self.rows if row.group_rank == place))

    def _level_on(self, steps: Sequence[Step]) -> str:
        names = dict.fromkeys(step.name for step in steps)
        labels = [TIE_BREAKS[name].label.removeprefix("fewer ") for name in names]
        return listed(labels, "and") if labels else ""

    def _value(self, row: Standing, name: str) -> Any:
        if name == "progress":
            return self._reached.get(row.record.entrant, "")
        if name == DRAWS.key:
            return row.record.draws
        if name == "head_to_head":
            # It has a value only among those who were tied, and one more each time it is applied.
            return [step.value for step in row.steps if step.name == name]
        return row.record.forfeits if name == "forfeits" else TIE_BREAKS[name].value(row.record, ())

    def _said(self, row: Standing, step: Step) -> str:
        if step.name == "head_to_head":
            return _with_halves(step.value)
        text = self._text(step.name, self._value(row, step.name))
        return text[:1].lower() + text[1:]

    def _text(self, name: str, value: Any) -> str:
        if name == "progress":
            return str(value)
        if name == "head_to_head":
            return ", then ".join(map(_with_halves, value)) or "–"
        if isinstance(value, float):
            return _with_halves(value)
        text = _written(name, value, self._decimals(name) if isinstance(value, Fraction) else 0)
        return f"+{text}" if name in SIGNED and value > 0 else text

    def _decimals(self, name: str) -> int:
        """The fewest at which no two different values read alike."""
        if name not in self.decimals:
            values = {self._value(row, name) for row in self.rows}
            for places in range(MOST_DECIMALS + 1):
                self.decimals[name] = places
                if len({_written(name, value, places) for value in values}) == len(values):
                    break
        return self.decimals[name]

    @cached_property
    def _reached(self) -> dict[Side, str]:
        """Each entrant's last match of a knockout, such as "Lost the semi-final"."""
        rounds, reached = RoundNames(self.stage), {}
        two_lives = any(match.fixture.section.second_life for match in self.stage.matches)
        unbeaten = {
            row.record.entrant
            for row in self.rows
            if two_lives and row.record.progress and row.record.progress.unbeaten
        }
        for match in self.stage.matches:
            section = match.fixture.section
            if section.apart or (section.if_needed and match.status == "void"):
                continue
            name = rounds.of(match.fixture).lower()
            if section.for_a_place:
                name = f"{name.replace(' ', '-')} match"
            name = name if "round" in name else f"the {name}"
            winner = match.advanced
            for index, side in enumerate(match.sides):
                if not side:
                    continue
                if winner is not None or match.status == "bye":
                    verb = "Won" if winner in (index, None) else "Lost"
                    reached[side] = f"{verb} {name}"
                elif len(match.absent) == 2:
                    reached[side] = f"Left in {name}"
                else:
                    reached[side] = f"In {name}{', unbeaten' if side in unbeaten else ''}"
        return reached


def _with_halves(wins: float) -> str:
    return f"{wins:g}".replace("-", "−")


def _written(name: str, value: Fraction, places: int) -> str:
    return f"{float(value):z.{places}{'%' if name == 'win_share' else 'f'}}".replace("-", "−")
