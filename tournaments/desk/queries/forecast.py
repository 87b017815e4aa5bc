"""When a running tournament will finish, going by the games that it has played."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from math import ceil
from statistics import fmean
from typing import NamedTuple

from django.utils import timezone

from scorekeeper.models import Game
from scorekeeper.rulebook.stored import stored_rules
from tournaments.engine.estimates.length import CHANGEOVER_MINUTES, HAND_MINUTES, game_minutes
from tournaments.engine.fixtures import NOBODY, Fixture
from tournaments.engine.planning.state import StageState
from tournaments.engine.results import DONE, MatchState
from tournaments.running.queries.match_rules import rules_by_fixture
from tournaments.running.queries.nights import undrawn_rounds
from tournaments.running.queries.snapshot import Snapshot
from tournaments.set_up.queries import stage_plans

# The set-up estimate counts as this many games, so that one quick game does not decide the pace.
PRIOR_GAMES = 3
RECENT_GAMES = 100
# A shorter one was not really played between its call and its result.
SHORTEST_REAL_GAME = 3


class Forecast(NamedTuple):
    finish: datetime
    game_minutes: int
    games_measured: int
    # Past the closing time. 0 when it fits, or when there is none.
    minutes_late: int


class LastNight(NamedTuple):
    minutes_away: float
    # Of the rounds that the stage has left, the part that is played then.
    share: float


def forecast(snapshot: Snapshot, used_by_others: Sequence[int] = ()) -> Forecast | None:
    """`used_by_others` is how many tables each of the others in its room is playing at."""
    tournament, stage = snapshot.tournament, snapshot.state.current_stage
    if tournament.status != tournament.Status.RUNNING or not stage.begun:
        return None
    pace, measured = _pace(snapshot)
    plans = stage_plans(tournament, snapshot.stages)
    a_game = [pace * game_minutes(plan.rules) for plan in plans]
    a_match = [p.games * m + CHANGEOVER_MINUTES for p, m in zip(plans, a_game, strict=True)]

    tables = snapshot.state.field(stage).tables
    if tables and used_by_others:
        # What they leave, or else the equal share that it will be given as their games end.
        tables = max(tables - sum(used_by_others), tables // (len(used_by_others) + 1), 1)
    rules_of, games = rules_by_fixture(snapshot, stage), plans[stage.number - 1].games

    def length_of(fixture: Fixture) -> float:
        return games * pace * game_minutes(rules_of(fixture)) + CHANGEOVER_MINUTES

    left = {match.key: _left(snapshot, match, length_of) for match in stage.matches}
    minutes = _minutes_left(snapshot, stage, a_match[stage.number - 1], left, tables)
    if last_night := _last_night(snapshot, stage):
        minutes = last_night.minutes_away + minutes * last_night.share
    # How long the tables can play on into a break at no cost. Not where a clock stops for it.
    playing = (left[match.key] for match in stage.matches if match.status == "playing")
    in_play = 0 if stage.format.minutes_limit() else max(playing, default=0)
    minutes = plans[stage.number - 1].finishes_after(0, minutes, a_match[stage.number - 1], in_play)
    count = len(stage.entrants or ())
    for later in snapshot.state.stages[stage.number :]:
        before, plan = plans[later.number - 2 : later.number]
        each = a_match[later.number - 1]
        paired_up = before.format.for_individuals and not plan.format.for_individuals
        count = max(
            min(plan.take or count, count) // (2 if paired_up else 1), plan.format.fewest_entries
        )
        lasts = plan.format.length(count, tables, each).sittings * each
        if its_night := _last_night(snapshot, later):
            minutes, lasts = max(minutes, its_night.minutes_away), lasts * its_night.share
        minutes = plan.finishes_after(minutes, lasts, each)

    # To five minutes: it is no more exact than that.
    stamp = ceil((timezone.now().timestamp() + minutes * 60) / 300) * 300
    finish = datetime.fromtimestamp(stamp, UTC)
    # A league's closing time is that of its first night.
    closes_at = None if any(row.schedule for row in snapshot.stages) else tournament.closes_at
    late = (finish - (closes_at or finish)).total_seconds() / 60
    return Forecast(finish, round(a_game[stage.number - 1]), measured, max(0, round(late)))


def _last_night(snapshot: Snapshot, stage: StageState) -> LastNight | None:
    """None unless some of the stage is waiting for its date."""
    now = snapshot.state.now
    drawn = (match for match in stage.matches if match.to_play and match.published)
    rounds = {(m.timing.at if m.timing.ahead else now, m.fixture.round) for m in drawn}
    undrawn = (each for each in undrawn_rounds(snapshot) if each.stage == stage.number)
    rounds |= {(each.at.timestamp(), each.number) for each in undrawn}
    times = [at or now for at, _ in rounds]
    if (last := max(times, default=now)) <= now:
        return None
    return LastNight((last - now) / 60, times.count(last) / len({n for _, n in rounds}))


def _pace(snapshot: Snapshot) -> tuple[float, int]:
    """How long games take as a multiple of the estimate for their rules, and from how many."""
    played = Game.objects.filter(parent=snapshot.tournament.pk).exclude(ended_by="forfeit")
    latest = played.exclude(finished_at=None).order_by("-finished_at")[:RECENT_GAMES]
    ratios = [
        minutes / game_minutes(stored_rules(rules))
        for rules, start, end in latest.values_list("rules", "clock_started_at", "finished_at")
        if end and (minutes := (end - start).total_seconds() / 60) >= SHORTEST_REAL_GAME
    ]
    return fmean(ratios + [1.0] * PRIOR_GAMES), len(ratios)


def _left(snapshot: Snapshot, match: MatchState, length_of: Callable[[Fixture], float]) -> float:
    """The minutes that a match still needs."""
    if match.status in DONE or NOBODY in match.sides:
        return 0
    if match.status != "playing":
        return length_of(match.fixture)
    now = snapshot.tournament.paused_at or timezone.now()
    elapsed = now - snapshot.games[str(match.id)][0].clock_started_at
    return max(length_of(match.fixture) - elapsed.total_seconds() / 60, HAND_MINUTES)


def _minutes_left(
    snapshot: Snapshot,
    stage: StageState,
    a_match: float,
    left: dict[str, float],
    tables: int | None,
) -> float:
    """The longest of three bounds: a chain of matches, one team's play, and the tables' work."""
    ends: dict[str, float] = {}
    minutes_by_entry: Counter[str] = Counter()
    for match in stage.matches:
        minutes = left[match.key]
        ends[match.key] = minutes + max((ends[feed.key] for feed in match.fixture.feeds), default=0)
        minutes_by_entry.update(dict.fromkeys(match.entries, round(minutes)))
    work = sum(left.values()) / (tables or len(left) or 1)
    drawn = max([*ends.values(), *minutes_by_entry.values(), work])

    if stage.stopped:
        return drawn
    if limit := stage.format.minutes_limit():
        return max(
            drawn, limit - stage.minutes_played + a_match if stage.minutes_played < limit else 0
        )
    count = len(stage.entrants or ())
    if rounds := stage.format.planned_rounds(count):
        to_draw = max(0, rounds - snapshot.state.field(stage).rounds_drawn)
        sittings = stage.format.length(
            max(count, stage.format.fewest_entries), tables, a_match
        ).sittings
        return drawn + to_draw * ceil(sittings / rounds) * a_match
    return drawn
