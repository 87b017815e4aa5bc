"""A scored game, as immutable values."""

from dataclasses import asdict, dataclass
from typing import Literal

from rules.hand import Hand
from rules.options import Rules

EndedBy = Literal[
    "renege",
    "boston",
    "first_hand",
    "sets",
    "floor",
    "target",
    "hand_limit",
    "time",
    "totals",
    "forfeit",
]
LineKind = Literal["made", "set", "nil", "bags", "bag_penalty", "boston", "renege", "ruling"]


@dataclass(frozen=True)
class Line:
    """One reason for a side's points in a hand."""

    kind: LineKind
    text: str
    points: int = 0


@dataclass(frozen=True)
class Tally:
    """Where one side stands between hands. `all_bags` includes those already paid for."""

    score: int = 0
    bags: int = 0
    sets: int = 0
    sets_in_a_row: int = 0
    all_bags: int = 0
    reneges: int = 0
    out_for: frozenset[EndedBy] = frozenset()


@dataclass(frozen=True)
class Row:
    """A hand with its lines, and where it left each side. `counted` is false after the end."""

    number: int
    hand: Hand
    lines: tuple[tuple[Line, ...], ...]
    tallies: tuple[Tally, ...]
    counted: bool = True

    @property
    def points(self) -> list[int]:
        return [sum(line.points for line in side) for side in self.lines]

    def as_json(self) -> dict[str, object]:
        return {
            "number": self.number,
            **self.hand.as_json(),
            "points": self.points,
            "lines": [[vars(line).copy() for line in side] for side in self.lines],
            "scores": [tally.score for tally in self.tallies],
            "bags": [tally.bags for tally in self.tallies],
            "counted": self.counted,
        }


@dataclass(frozen=True)
class Note:
    """A warning about a hand that stands all the same."""

    hand: int
    code: Literal["overbid", "restriction", "not_counted"]
    message: str


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    tallies: tuple[Tally, ...]
    rows: tuple[Row, ...] = ()
    hands_played: int = 0
    time_called: bool = False
    winner: int | None = None
    ended_by: EndedBy | None = None
    warnings: tuple[Note, ...] = ()

    @property
    def scores(self) -> list[int]:
        return [tally.score for tally in self.tallies]

    @property
    def bags(self) -> list[int]:
        return [tally.bags for tally in self.tallies]

    @property
    def finished(self) -> bool:
        return self.ended_by is not None

    @property
    def drawn(self) -> bool:
        return self.finished and self.winner is None

    @property
    def awaits_tricks(self) -> bool:
        return bool(self.rows) and self.rows[-1].hand.in_play

    @property
    def next_bids_itself(self) -> bool:
        return self.rules.first_hand_bids_itself and self.hands_played == 0

    def as_json(self) -> dict[str, object]:
        return {
            "scores": self.scores,
            "bags": self.bags,
            "winner": self.winner,
            "drawn": self.drawn,
            "ended_by": self.ended_by,
            "hands": [row.as_json() for row in self.rows],
            "warnings": [asdict(note) for note in self.warnings],
        }
