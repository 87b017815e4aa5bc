"""What comes of reading a game from a file."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from rules.sheet import Sheet
from scorekeeper.names import joined


@dataclass(frozen=True)
class Side:
    name: str
    players: tuple[str, ...] = ()

    def as_json(self) -> dict[str, object]:
        return {"name": self.name, "players": list(self.players)}


@dataclass(frozen=True)
class WrongTotal:
    """A figure in the file that the hands do not come to. JSON has no `row`."""

    hand: int
    side: int
    written: int
    correct: int
    row: int | None = None


@dataclass(frozen=True)
class ScoredFile:
    """`notes` say what was assumed or passed over in reading it."""

    sheet: Sheet
    sides: tuple[Side, ...]
    start: dict[str, list[int]]
    wrong_total: WrongTotal | None = None
    notes: tuple[str, ...] = ()

    def as_json(self) -> dict[str, object]:
        return {
            **self.sheet.as_json(),
            "rules": self.sheet.rules.as_json(),
            "sides": [side.as_json() for side in self.sides],
            "start": self.start,
            "wrong_total": asdict(self.wrong_total) if self.wrong_total else None,
        }


def starting_point(blank: Sheet) -> dict[str, list[int]]:
    return {"scores": blank.scores, "bags": blank.bags}


def named(sides: Sequence[Side]) -> tuple[Side, ...]:
    """A side with no name goes by its players, or else by its number."""
    return tuple(
        Side(side.name or joined(side.players) or f"Side {number}", side.players)
        for number, side in enumerate(sides, 1)
    )
