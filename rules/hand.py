"""What happened in one hand: bids, tricks and rulings. Never points."""

from dataclasses import asdict, dataclass
from typing import Literal

Nil = Literal["nil", "blind_nil"]
Bid = int | Nil


@dataclass(frozen=True)
class Renege:
    side: int
    player: int | None = None


@dataclass(frozen=True)
class Adjustment:
    """A director's ruling, in points or in tricks."""

    side: int
    reason: str = ""
    points: int | None = None
    tricks: int | None = None


@dataclass(frozen=True)
class Hand:
    """`bids` and `tricks` hold a tuple a side: one value for the team, or one a partner."""

    bids: tuple[tuple[Bid, ...], ...] = ()
    tricks: tuple[tuple[int, ...], ...] = ()
    blind: tuple[int, ...] = ()
    reneges: tuple[Renege, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    time_called: bool = False
    misdeal: bool = False
    override: bool = False

    @property
    def in_play(self) -> bool:
        return not self.tricks and not self.misdeal

    def contract(self, side: int) -> int | None:
        """The sum of a side's numeric bids, or None where it made none."""
        numbers = [bid for bid in self.bids[side] if isinstance(bid, int)] if self.bids else []
        return sum(numbers) if numbers else None

    def nils(self, side: int) -> dict[int, Nil]:
        """The side's nil bids, by player."""
        bids = self.bids[side] if self.bids else ()
        return {player: bid for player, bid in enumerate(bids) if not isinstance(bid, int)}

    def reneged(self, side: int) -> bool:
        return any(renege.side == side for renege in self.reneges)

    def as_json(self) -> dict[str, object]:
        fields = {
            "bids": [side[0] if len(side) == 1 else list(side) for side in self.bids],
            "tricks": [side[0] if len(side) == 1 else list(side) for side in self.tricks],
            "blind": list(self.blind),
            "reneges": [_given(renege) for renege in self.reneges],
            "adjustments": [_given(adjustment) for adjustment in self.adjustments],
            "time_called": self.time_called,
            "misdeal": self.misdeal,
            "override": self.override,
        }
        return {name: value for name, value in fields.items() if value}


def _given(ruling: Renege | Adjustment) -> dict[str, object]:
    return {name: value for name, value in asdict(ruling).items() if value is not None}
