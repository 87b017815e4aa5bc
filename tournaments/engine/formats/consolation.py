"""A second knockout, for those who lose the first match that they play.

Each match of its first round belongs to one of the main second round, and takes the losers of the
two matches before that. Where one of those was a bye or a walkover, the side that it sent on has
that place instead, if it loses in the second round.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from tournaments.engine.fixtures import (
    MAIN,
    NOBODY,
    Feed,
    Fixture,
    Section,
    Side,
    Source,
    with_ancestors,
)
from tournaments.engine.formats.knockout import finals, tree
from tournaments.engine.results import MatchState

CONSOLATION = Section("consolation", 6, "Consolation", apart=True)


def draw(rounds: list[list[Fixture]]) -> list[Fixture]:
    """For a main bracket of at least two `rounds`."""
    byes = {fixture.key for fixture in rounds[0] if NOBODY in fixture.sources}
    sources = [source for second in rounds[1] for source in _sources(second, byes)]
    return [fixture for matches in tree(sources, CONSOLATION) for fixture in matches]


def redraw(matches: Sequence[MatchState]) -> list[Fixture]:
    """First-round fixtures that must change, since a bye was taken or a walkover given."""
    fixtures = [match.fixture for match in matches]
    unplayed = {match.key for match in matches if _went_unplayed(match)}
    fixed = with_ancestors(fixtures, (match.key for match in matches if match.called))
    seconds = (each for each in fixtures if (each.section, each.round) == (MAIN, 2))
    firsts = (each for each in fixtures if (each.section, each.round) == (CONSOLATION, 1))
    return [
        replace(fixture, sources=sources)
        for second, fixture in zip(seconds, firsts, strict=True)
        if {*(sources := _sources(second, unplayed))} != {*fixture.sources}
        and fixture.key not in fixed
    ]


def turned_away(fixture: Fixture, settled: Mapping[str, MatchState]) -> Side | None:
    """The side, if any, that has no place in `fixture` on losing, because it has played before."""
    if not is_conditional(fixture):
        return None
    first = min(fixture.feeds, key=lambda feed: feed.round)
    return settled[first.key].sent_on["winner"]


def is_conditional(fixture: Fixture) -> bool:
    """Whether it takes one loser from the first round, and perhaps one from the second."""
    return fixture.section == CONSOLATION and len({feed.round for feed in fixture.feeds}) == 2


def champions(matches: Sequence[MatchState]) -> list[Side]:
    """The winner of a stage's consolation, or of each flight's, once it is decided."""
    return [final.sent_on["winner"] or NOBODY for final in finals(matches, CONSOLATION)]


def _sources(second: Fixture, unplayed: Collection[str]) -> tuple[Source, Source]:
    later = Feed(second.key, "loser")
    top, bottom = (later if f.key in unplayed else Feed(f.key, "loser") for f in second.feeds)
    return top, NOBODY if bottom == top else bottom


def _went_unplayed(match: MatchState) -> bool:
    walkover = match.accepted and match.accepted.forfeit and not match.accepted.games
    return bool(walkover) or match.status == "bye"
