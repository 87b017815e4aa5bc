"""How far each entrant got in a knockout."""

from collections.abc import Sequence
from typing import NamedTuple

from tournaments.engine.fixtures import NOBODY, Feed, Side, chain_lengths
from tournaments.engine.results import MatchState


class Progress(NamedTuple):
    """Greater is better: those still in come first, then the unbeaten, then the furthest on."""

    still_in: bool
    unbeaten: bool = False
    depth: float = 0


def progress(matches: Sequence[MatchState]) -> dict[Side, Progress]:
    matches = [match for match in matches if not match.fixture.section.apart]
    chains = chain_lengths(match.fixture for match in matches)
    second_lives: dict[str, Progress] = {}
    for match in (match for match in matches if match.fixture.section.second_life):
        for source, side in zip(match.fixture.sources, match.sides, strict=True):
            if isinstance(source, Feed) and source.takes == "loser":
                # A loser who does not take up its second life is as if it had lost there.
                last = match.key if side == NOBODY else source.key
                second_lives[source.key] = Progress(side != NOBODY, depth=-chains[last])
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
            elif winner is not None and match.key in second_lives:
                reached[side] = second_lives[match.key]
            else:
                reached[side] = Progress(still_in=False, depth=depth)
    return reached
