"""Setting matches up again, without making two teams replay a match that they have had."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace

from tournaments.engine.fixtures import EntryId
from tournaments.engine.planning.slots import settle
from tournaments.engine.planning.state import StageState
from tournaments.engine.results import MatchState


def redraw(
    stage: StageState, earlier: Iterable[MatchState], withdrawn: frozenset[EntryId]
) -> tuple[StageState, list[MatchState]]:
    """Settle a stage that has new, unplayed matches in place of the `earlier` ones.

    An earlier match whose two teams would meet again takes the new one's place, with its games.
    Returns the stage, and the earlier matches that had been called and have no place in it.
    """
    spare: defaultdict[Hashable, list[MatchState]] = defaultdict(list)
    earlier = list(earlier)
    for match in earlier:
        if match.called:
            spare[_meeting(stage, match)].append(match)
    # Each match that is put back decides who meets in the round after it.
    while True:
        stage = settle(stage, withdrawn)
        back = [
            _in_place_of(match, same.pop(0))
            for match in stage.matches
            if not match.called and (same := spare.get(_meeting(stage, match)))
        ]
        if not back:
            stage = stage.with_matches(_with_dates_and_venues(stage, earlier))
            return stage, [match for matches in spare.values() for match in matches]
        stage = stage.with_matches(back)


def _with_dates_and_venues(stage: StageState, earlier: list[MatchState]) -> Iterator[MatchState]:
    """A new match is played when and where its two teams were to meet, or else as its place was."""
    by_place = {match.key: match for match in earlier}
    by_teams = {_meeting(stage, match): match for match in earlier if all(match.sides)}
    if stage.format.picture == "cross_table":
        # Two teams may meet in each cycle, and so have several dates.
        by_teams.clear()
    for match in stage.matches:
        if match.key in by_place and not match.called:
            was = by_teams.get(_meeting(stage, match), by_place[match.key])
            yield replace(match, timing=was.timing, venue=was.venue)


def _meeting(stage: StageState, match: MatchState) -> Hashable:
    """Who meets and when. Where all play all, it does not matter when."""
    when = None if stage.format.picture == "cross_table" else match.fixture.order[:2]
    return frozenset(frozenset(side or ()) for side in match.sides), when


def _in_place_of(new: MatchState, earlier: MatchState) -> MatchState:
    """The earlier match keeps the order of its sides, which is that of its games' scores."""
    first, second = new.fixture.sources
    same_order = set(new.sides[0] or ()) == set(earlier.sides[0] or ())
    fixture = replace(new.fixture, sources=(first, second) if same_order else (second, first))
    return replace(earlier, fixture=fixture)
