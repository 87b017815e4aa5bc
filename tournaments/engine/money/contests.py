"""What a prize can be for, and how the entries rank in each."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import cycle, groupby
from typing import NamedTuple

from rules.scoring import is_boston
from rules.sheet import Sheet
from tournaments.engine.fixtures import EntryId, Side
from tournaments.engine.formats import consolation
from tournaments.engine.hand_counts import count_hands
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.results import MatchState

PLACE = "place"
# What a side prize or a pot can be for.
MEASURES = {
    "most_wins": "Most wins",
    "high_game": "High game",
    "low_game": "Low game",
    "best_average": "Best average",
    "most_bostons": "Most Bostons",
    "most_nils": "Most nils made",
    "consolation": "Consolation winner",
}
# These need the hands themselves, which a tournament's state does not hold.
COUNTED_IN_HANDS = ("most_bostons", "most_nils")

# Best first. Those in one inner list are level, and each of them covers one place.
Ranking = list[list[Side]]


class Contest(NamedTuple):
    measure: str = PLACE
    # None for the whole event.
    stage: int | None = None


def rank(state: TournamentState, contest: Contest) -> Ranking:
    """Rank any contest but those `COUNTED_IN_HANDS`."""
    stages = stages_of(state, contest)
    if contest.measure == PLACE:
        return _places(state, stages)
    if contest.measure == "most_wins":
        return by_count(_wins(state, stages))
    if contest.measure == "consolation":
        return _consolation(stages)
    scores = _scores(stages)
    if contest.measure == "high_game":
        return _greatest_first({entry: max(each) for entry, each in scores.items()})
    if contest.measure == "low_game":
        return _greatest_first({entry: -min(each) for entry, each in scores.items()})
    return _greatest_first({e: Fraction(sum(each), len(each)) for e, each in scores.items()})


def by_count(counts: Mapping[EntryId, int]) -> Ranking:
    """A count of 0 wins nothing, so it is not ranked."""
    return _greatest_first({entry: count for entry, count in counts.items() if count > 0})


def count_in_hands(contest: Contest, sheet: Sheet, side: int, entries: Side) -> Counter[EntryId]:
    """One side's Bostons or made nils in a game. Partners share a Boston, and not a nil."""
    if contest.measure == "most_bostons":
        hands = [row.hand for row in sheet.rows if row.counted and row.hand.tricks]
        return Counter(dict.fromkeys(entries, sum(is_boston(sheet.rules, h, side) for h in hands)))
    nils: Counter[EntryId] = Counter()
    # Partners who entered alone sit in the order of their entries. A team has both seats.
    for position, entry in zip(range(sheet.rules.partners), cycle(entries)):
        counts = count_hands(sheet, side, position)
        nils[entry] += counts.get("nils_made", 0) + counts.get("blind_nils_made", 0)
    return nils


def stages_of(state: TournamentState, contest: Contest) -> list[StageState]:
    return [s for s in state.stages if s.begun and contest.stage in (None, s.number)]


def played_out(stages: Sequence[StageState]) -> Iterator[tuple[MatchState, int]]:
    """Each game that counts for a side prize, as its match and its index there."""
    for match in (match for stage in stages for match in stage.matches):
        if (outcome := match.outcome) and not outcome.forfeit and match.status != "void":
            ended = [index for index, game in enumerate(match.games) if game.played_out]
            # A correction can leave a game that was played after the match was decided.
            yield from ((match, index) for index in ended[: outcome.games])


def left_without_playing(state: TournamentState) -> frozenset[EntryId]:
    played = (m for m in state.matches() if any(game.played_out for game in m.games))
    return state.left - {entry for match in played for entry in match.entries}


def _places(state: TournamentState, stages: Sequence[StageState]) -> Ranking:
    """The last stage's ranks, then those who missed each cut."""
    ranking: Ranking = []
    for stage in reversed(stages):
        placed = {entry for level in ranking for side in level for entry in side}
        rows = state.standings(stage, share_ranks=state.ended)
        rest = [row for row in rows if placed.isdisjoint(row.record.entrant)]
        levels = groupby(rest, key=lambda row: row.rank)
        ranking += [[row.record.entrant for row in level] for _, level in levels]
    return ranking


def _wins(state: TournamentState, stages: Sequence[StageState]) -> Counter[EntryId]:
    wins: Counter[EntryId] = Counter()
    for row in (row for stage in stages for row in state.standings(stage)):
        wins.update(dict.fromkeys(row.record.entrant, row.record.wins))
    return wins


def _scores(stages: Sequence[StageState]) -> dict[EntryId, list[int]]:
    scores = defaultdict(list)
    for match, index in played_out(stages):
        for side, score in zip(match.sides, match.games[index].scores, strict=True):
            for entry in side or ():
                scores[entry].append(score)
    return scores


def _consolation(stages: Sequence[StageState]) -> Ranking:
    """With flights, the winners of all their consolations are level."""
    winners = [side for stage in stages for side in consolation.champions(stage.matches)]
    return [winners] if winners else []


def _greatest_first(values: Mapping[EntryId, int | Fraction]) -> Ranking:
    best_first = sorted(values, key=values.__getitem__, reverse=True)
    return [[(e,) for e in level] for _, level in groupby(best_first, key=values.__getitem__)]
