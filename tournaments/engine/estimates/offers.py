"""The set-ups that suit a head count, a room and an evening."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.options import Rules
from tournaments.engine.estimates.length import (
    CHANGEOVER_MINUTES,
    HAND_MINUTES,
    Estimate,
    estimate,
    game_minutes,
)
from tournaments.engine.estimates.stages import StagePlan, check_stages
from tournaments.engine.formats.base import Format, SetupError
from tournaments.engine.formats.double_elimination import DoubleElimination
from tournaments.engine.formats.open_play import OpenPlay
from tournaments.engine.formats.rotating import Rotating
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.formats.single_elimination import SingleElimination
from tournaments.engine.formats.swiss import Swiss

# A remedy stops short of making a game a single hand.
SHORTEST_CLOCK = 15
FEWEST_HANDS = 2
# The longest night of rotating partners that is offered.
MOST_ROUNDS = 8


class Offer(NamedTuple):
    """`remedy` holds rule overrides that would make an offer fit which does not."""

    title: str
    stages: tuple[StagePlan, ...]
    estimate: Estimate
    fits: bool
    remedy: dict[str, int] | None


def offers(
    count: int, tables: int | None, minutes: int | None, rules: Rules, individuals: bool
) -> list[Offer]:
    """Set-ups for this head count: those that fit, then those with a remedy, then the rest."""
    partnered = individuals and rules.partners > 1
    ideas = _for_individuals if partnered else _for_teams
    found = []
    for title, stages in ideas(count, minutes, rules):
        try:
            check_stages(stages, count)
        except SetupError:
            continue
        needs = estimate(stages, count, tables)
        late = minutes is not None and needs.minutes > minutes
        remedy = _remedy(stages, count, tables, minutes or 0) if late else None
        found.append(Offer(title, stages, needs, not late, remedy))
    return sorted(found, key=lambda offer: (not offer.fits, offer.remedy is None))


Ideas = Iterator[tuple[str, tuple[StagePlan, ...]]]


def _for_teams(count: int, minutes: int | None, rules: Rules) -> Ideas:
    def alone(kind: Format) -> tuple[str, tuple[StagePlan, ...]]:
        return kind.label, (StagePlan(kind, rules=rules),)

    def knockout_after(kind: Format, take: int) -> tuple[StagePlan, ...]:
        return StagePlan(kind, rules=rules), StagePlan(SingleElimination(), take=take, rules=rules)

    yield alone(SingleElimination())
    yield alone(DoubleElimination())
    if count <= 16:
        yield alone(RoundRobin())
    if count >= 6:
        yield alone(Swiss())
    if count >= 8:
        # Groups of four or five.
        groups = count // 4
        title = f"{groups} groups, then a knockout of {2 * groups}"
        yield title, knockout_after(RoundRobin(groups=groups), 2 * groups)
        top = 8 if count >= 24 else 4
        yield f"Swiss, then a knockout of {top}", knockout_after(Swiss(), top)
    if minutes is None:
        yield alone(OpenPlay())
    else:
        yield alone(OpenPlay(minutes=int(minutes - game_minutes(rules) - CHANGEOVER_MINUTES)))


def _for_individuals(count: int, minutes: int | None, rules: Rules) -> Ideas:
    """As many rounds as there is time for. Fewer than 3 would rank nobody fairly."""

    def rotating(kept_back: int) -> StagePlan:
        if minutes is None:
            return StagePlan(Rotating(), rules=rules)
        time_for = int(minutes // (game_minutes(rules) + CHANGEOVER_MINUTES)) - kept_back
        rounds = min(max(time_for, 3), MOST_ROUNDS, count - 1)
        return StagePlan(Rotating(rounds=rounds), rules=rules)

    yield Rotating.label, (rotating(0),)
    for top, sittings in ((4, 1), (8, 2)):
        if count >= 2 * top:
            play_off = StagePlan(SingleElimination(), take=top, rules=rules)
            yield f"Rotating partners, then a play-off of {top}", (rotating(sittings), play_off)


def _remedy(
    stages: Sequence[StagePlan], count: int, tables: int | None, minutes: int
) -> dict[str, int] | None:
    """The longest clock that fits. Where none does, a hand limit might."""

    def fits(rules: Rules) -> bool:
        shorter = [replace(stage, rules=rules) for stage in stages]
        return estimate(shorter, count, tables).minutes <= minutes

    rules = stages[0].rules
    clock = None
    for each in range(SHORTEST_CLOCK, int(game_minutes(rules)), 5):
        if not fits(replace(rules, time_limit_minutes=each)):
            break
        clock = each
    if clock:
        return {"time_limit_minutes": clock}
    for hands in range(SHORTEST_CLOCK // HAND_MINUTES, FEWEST_HANDS - 1, -1):
        if fits(replace(rules, max_hands=hands)):
            return {"max_hands": hands}
    return None
