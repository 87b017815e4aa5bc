"""Places at several events in, one table out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple


class Result(NamedTuple):
    place: int
    points: int
    counted: bool


class Share(NamedTuple):
    """A player's part in an entry that came in `place`: they `played` so many of its `games`."""

    place: int
    played: int = 1
    games: int = 1
    # The entry's points in all its games.
    scored: int = 0

    def of(self, points: int) -> int:
        """The player's part of the entry's `points`, rounded half up."""
        return (2 * points * self.played + self.games) // (2 * self.games)


# One an event, oldest first, and None for an event that was missed.
Results = tuple[Result | None, ...]


class TieBreak(NamedTuple):
    label: str
    # The least ranks first.
    value: Callable[[Results], Sequence[float]]


ABSENT = float("inf")
TIE_BREAKS = {
    "best_places": TieBreak(
        "most first places, then most second places, and so on",
        lambda results: sorted(each.place if each else ABSENT for each in results),
    ),
    "all_points": TieBreak(
        "most points with dropped results included",
        lambda results: [-sum(each.points for each in results if each)],
    ),
    "latest_event": TieBreak(
        "the better place at the latest event, then the one before",
        lambda results: [each.place if each else ABSENT for each in reversed(results)],
    ),
}


@dataclass(frozen=True)
class Scheme:
    points: Sequence[int]
    # For every place that `points` does not reach.
    points_for_playing: int = 0
    best: int | None = None
    tie_break: str = "best_places"
    # An entry earns what it scored, whatever its place.
    game_points: bool = False

    def points_for(self, place: int) -> int:
        return self.points[place - 1] if place <= len(self.points) else self.points_for_playing

    def earned(self, shares: Sequence[Share]) -> int:
        """At one event. Two entries' places earn no more than the better one's full points."""
        if self.game_points:
            return sum(share.of(share.scored) for share in shares)
        for_places = sum(share.of(self.points_for(share.place)) for share in shares)
        return min(for_places, self.points_for(min(shares).place))


@dataclass(frozen=True)
class Row:
    who: str
    points: int
    results: Results
    rank: int = 0
    # Level on points with somebody whom the tie-break puts above or below.
    on_tie_break: bool = False


def season_table(
    scheme: Scheme, events: Sequence[Mapping[str, int | Sequence[Share]]]
) -> list[Row]:
    """Each event gives each competitor's shares, or the place of one who played throughout.

    Those whom nothing sets apart share a rank.
    """
    everyone = dict.fromkeys(who for places in events for who in places)
    rows = [_row(scheme, who, [places.get(who, ()) for places in events]) for who in everyone]
    tie_break = TIE_BREAKS[scheme.tie_break].value
    keys = {row.who: (-row.points, tuple(tie_break(row.results))) for row in rows}
    rows.sort(key=lambda row: keys[row.who])
    ranks: dict[object, int] = {}
    ranks_on: dict[int, set[int]] = {}
    for position, row in enumerate(rows, start=1):
        ranks_on.setdefault(row.points, set()).add(ranks.setdefault(keys[row.who], position))
    return [
        replace(row, rank=ranks[keys[row.who]], on_tie_break=len(ranks_on[row.points]) > 1)
        for row in rows
    ]


def _row(scheme: Scheme, who: str, nights: Sequence[int | Sequence[Share]]) -> Row:
    shares = [[Share(night)] if isinstance(night, int) else night for night in nights]
    earned = {at: (min(each).place, scheme.earned(each)) for at, each in enumerate(shares) if each}
    best_first = sorted(earned, key=lambda at: (-earned[at][1], earned[at][0]))
    counted = set(best_first[: scheme.best])
    results = tuple(
        Result(*earned[at], at in counted) if at in earned else None for at in range(len(nights))
    )
    return Row(who, sum(each.points for each in results if each and each.counted), results)
