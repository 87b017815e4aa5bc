"""Each entrant's score in each round of a stage."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.wording import number
from tournaments.engine.fixtures import Side
from tournaments.engine.planning.state import StageState
from tournaments.engine.records import Result
from tournaments.running.queries.titles import RoundNames
from tournaments.standings.queries.standings import StandingRow

WORDS = {
    "won": "Won",
    "drew": "Drew",
    "lost": "Lost",
    "won_by_forfeit": "Won by forfeit",
    "forfeited": "Forfeited",
    "bye": "Bye",
    "sat_out": "Sat out",
    "missed": "Missed",
}


class RoundScores(NamedTuple):
    headings: list[str]
    # A text for each heading. It is empty where the entrant has no result in that round.
    by_entrant: dict[Side, list[str]]


def round_scores(stage: StageState, rows: Sequence[StandingRow]) -> RoundScores:
    """Each row's score in each round, from the very results that it was ranked by."""
    names, cells = RoundNames(stage), {}
    for row in rows:
        own = {}
        for count, result in enumerate(row.record.results, start=1):
            # Open play has no rounds, so each entrant's games are counted.
            timed = stage.format.minutes_limit() is not None
            name = f"Game {count}" if timed else names.of(result.fixture)
            section, at = result.fixture.order[:2]
            if stage.format.groups_in_order:
                # Flights differ in length, so their rounds are lined up from the final.
                at = -names.rounds_after(result.fixture)
            key = (0, count, name) if timed else (section, at, name)
            own[key] = _in_words(result)
        cells[row.record.entrant] = own
    keys = sorted({key for own in cells.values() for key in own})
    return RoundScores(
        [name for _, _, name in keys],
        {entrant: [own.get(key, "") for key in keys] for entrant, own in cells.items()},
    )


def _in_words(result: Result) -> str:
    words = WORDS[result.kind]
    score = f"{number(result.points_for)} to {number(result.points_against)}"
    if result.kind in ("won", "drew", "lost"):
        return f"{words} {score}"
    return f"{words}, {score}" if result.points_for or result.points_against else words
