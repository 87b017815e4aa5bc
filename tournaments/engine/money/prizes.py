"""What each prize is worth, and who gets how much of it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from tournaments.engine.fixtures import EntryId
from tournaments.engine.money.contests import Contest, Ranking


@dataclass(frozen=True)
class Prize:
    """It has an `amount` or a `percent`. A side prize is first place in its own contest."""

    name: str
    amount: int = 0
    percent: Fraction = Fraction(0)
    contest: Contest = field(default_factory=Contest)
    place: int = 1
    # Empty if it is open to all.
    division: str = ""


@dataclass(frozen=True)
class Pot:
    name: str
    # What it costs to join.
    amount: int
    contest: Contest


class Award(NamedTuple):
    entry: EntryId
    amount: int
    # The prizes that were pooled to make it, or its pot.
    names: tuple[str, ...]
    shared: bool


class Purse(NamedTuple):
    """What settles a prize's worth."""

    # What the percentages are of.
    takings: int
    # The part of each fixed prize that is paid: under 1 with less than a full field.
    turnout: Fraction = Fraction(1)
    round_to: int = 1

    def worth(self, prize: Prize) -> Fraction:
        return prize.amount * self.turnout + prize.percent * self.takings / 100

    def rounded(self, amount: Fraction) -> int:
        return amount // self.round_to * self.round_to


def award_prizes(
    prizes: Sequence[Prize],
    purse: Purse,
    rankings: Mapping[Contest, Ranking],
    divisions: Mapping[EntryId, str],
) -> Iterator[Award]:
    """Share the prizes out. `divisions` lists every entry that may win."""
    together = defaultdict(list)
    for prize in prizes:
        together[prize.contest, prize.division].append(prize)
    for (contest, division), offered in together.items():
        eligible = {entry for entry, own in divisions.items() if division in ("", own)}
        yield from _by_place(offered, purse, _among(rankings[contest], eligible))


def award_pot(pot: Pot, total: int, ranking: Ranking, joined: Sequence[EntryId]) -> list[Award]:
    """Share all of it. Cents that do not divide go one each to the earliest in `joined`."""
    best = {entry for level in _among(ranking, set(joined))[:1] for side in level for entry in side}
    winners = [entry for entry in joined if entry in best]
    share, odd = divmod(total, len(winners) or 1)
    shares = ((entry, share + (at < odd)) for at, entry in enumerate(winners))
    return [
        Award(entry, amount, (pot.name,), len(winners) > 1) for entry, amount in shares if amount
    ]


def _by_place(prizes: Sequence[Prize], purse: Purse, ranking: Ranking) -> Iterator[Award]:
    """Those who are level pool the prizes of the places that they cover."""
    ahead = 0
    for level in ranking:
        pooled = [prize for prize in prizes if ahead < prize.place <= ahead + len(level)]
        ahead += len(level)
        a_place = Fraction(sum(map(purse.worth, pooled)), len(level))
        names = tuple(prize.name for prize in pooled)
        for side in level:
            if share := purse.rounded(a_place / len(side)):
                shared = len(level) > 1 or len(side) > 1
                yield from (Award(entry, share, names, shared) for entry in side)


def _among(ranking: Ranking, eligible: Collection[EntryId]) -> Ranking:
    levels = ([tuple(e for e in side if e in eligible) for side in level] for level in ranking)
    return [kept for level in levels if (kept := [side for side in level if side])]
