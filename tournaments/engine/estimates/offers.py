"""The set-ups that suit a head count, a room and an evening."""

from collections.abc import Sequence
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
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.registry import FORMATS, PLAY_OFF

# A remedy stops short of making a game a single hand.
SHORTEST_CLOCK = 15
FEWEST_HANDS = 2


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
    a_match = game_minutes(rules) + CHANGEOVER_MINUTES
    kinds = (kind for kind in FORMATS.values() if kind.for_individuals == partnered)
    ideas = (idea for kind in kinds for idea in kind.advise(count, minutes, a_match))
    found = []
    # One stage before two, and last those that fit only because a clock stops them.
    for title, first, take in sorted(ideas, key=lambda i: (i[1].minutes_limit() or 0, bool(i[2]))):
        play_off = [StagePlan(PLAY_OFF, take=take, rules=rules)] if take else []
        stages = (StagePlan(first, rules=rules), *play_off)
        try:
            check_stages(stages, count)
        except SetupError:
            continue
        needs = estimate(stages, count, tables)
        late = minutes is not None and needs.minutes > minutes
        remedy = _remedy(stages, count, tables, minutes or 0) if late else None
        found.append(Offer(title, stages, needs, not late, remedy))
    return sorted(found, key=lambda offer: (not offer.fits, offer.remedy is None))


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
