"""How far each entrant got in a knockout."""

from collections.abc import Sequence
from typing import NamedTuple

from tournaments.engine.fixtures import NOBODY, Side, chain_lengths
from tournaments.engine.results import MatchState


class Progress(NamedTuple):
    """Greater is better: those still in come first, then the unbeaten, then the furthest on."""

    still_in: bool
    unbeaten: bool = False
    depth: float = 0


def progress(matches: Sequence[MatchState]) -> dict[Side, Progress]:
    chains = chain_lengths(match.fixture for match in matches)
    second_chances = {
        feed.key
        for match in matches
        if match.fixture.section.second_life and match.sides != (NOBODY, NOBODY)
        for feed in match.fixture.feeds
        if feed.takes == "loser"
    }
    reached: dict[Side, Progress] = {}
    for match in sorted(matches, key=lambda match: match.fixture.order):
        section, depth = match.fixture.section, -chains[match.key]
        if section.if_needed and match.status == "void":
            continue
        winner = match.advanced
        if winner is None and match.outcome:
            winner = match.outcome.winner
        for index, side in enumerate(match.sides):
            if not side:
                continue
            before = reached.get(side, Progress(still_in=True, unbeaten=True))
            if section.for_a_place:
                won = winner == index or match.status == "bye"
                reached[side] = before._replace(depth=before.depth + won / 2)
            elif winner == index:
                reached[side] = before._replace(depth=depth + 1)
            elif winner is None and not (match.status == "void" and match.absent):
                reached[side] = before._replace(depth=depth)
            else:
                plays_on = winner is not None and match.key in second_chances
                reached[side] = Progress(still_in=plays_on, depth=depth)
    return reached
