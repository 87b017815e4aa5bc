"""How long a bracket takes when the match with the longest chain after it is called first."""

from collections.abc import Sequence
from typing import NamedTuple

from tournaments.engine.fixtures import Feed, Fixture, Source, chain_lengths
from tournaments.engine.formats.base import Length


class _Arrival(NamedTuple):
    """A side's way to a match: the last match it played, and the most that it can have played."""

    after: str | None = None
    played: int = 0


def bracket_length(fixtures: Sequence[Fixture], tables: int | None, fewest_each: int) -> Length:
    sent: dict[Source, _Arrival] = {}
    waits_for: dict[str, set[str]] = {}
    for fixture in sorted(fixtures, key=lambda fixture: fixture.order):
        arrivals = [sent[feed] for feed in fixture.feeds if feed in sent]
        arrivals += [_Arrival() for side in fixture.sources if side and not isinstance(side, Feed)]
        winner, loser = Feed(fixture.key, "winner"), Feed(fixture.key, "loser")
        if len(arrivals) == 2:
            waits_for[fixture.key] = {each.after for each in arrivals if each.after}
            # Nobody plays more in a side event than the main one can ask of them.
            played = 0 if fixture.section.apart else 1 + max(each.played for each in arrivals)
            sent[winner] = sent[loser] = _Arrival(fixture.key, played)
        elif arrivals:
            sent[winner] = arrivals[0]

    chains = chain_lengths(fixtures)
    left = sorted(waits_for, key=lambda key: -chains[key])
    done: set[str] = set()
    sittings = 0
    while left:
        done.update([key for key in left if waits_for[key] <= done][:tables])
        left = [key for key in left if key not in done]
        sittings += 1
    return Length(len(done), sittings, fewest_each, max(each.played for each in sent.values()))
