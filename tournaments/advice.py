"""Advice for set-up: whether stages can be played, how long they take, and which ones fit."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from math import ceil, inf
from typing import Any, NamedTuple

from rules.options import Rules
from scorekeeper.rulebook.wording import counted
from tournaments.formats.base import Format, SetupError
from tournaments.formats.double_elimination import DoubleElimination
from tournaments.formats.open_play import OpenPlay
from tournaments.formats.rotating import Rotating
from tournaments.formats.round_robin import RoundRobin
from tournaments.formats.single_elimination import SingleElimination
from tournaments.formats.swiss import Swiss

# Round figures, not measurements. `assumptions` tells the organizer so.
HAND_MINUTES = 5
POINTS_A_HAND = 50
CHANGEOVER_MINUTES = 5

# A remedy stops short of making a game a single hand.
SHORTEST_CLOCK = 15
FEWEST_HANDS = 2
# The longest night of rotating partners that is offered.
MOST_ROUNDS = 8


@dataclass(frozen=True)
class StagePlan:
    format: Format
    best_of: int = 1
    take: int | None = None
    rules: Rules = field(default_factory=Rules)

    def as_json(self) -> dict[str, Any]:
        """As a new tournament takes an offered stage."""
        return {"format": self.format.name, **asdict(self.format), "take": self.take}


class Estimate(NamedTuple):
    """`fewest_each` and `most_each` are the matches that one entry may play."""

    minutes: int
    matches: int
    fewest_each: int
    most_each: int


class Offer(NamedTuple):
    """`remedy` holds rule overrides that would make an offer fit which does not."""

    title: str
    stages: tuple[StagePlan, ...]
    estimate: Estimate
    fits: bool
    remedy: dict[str, int] | None


def game_minutes(rules: Rules) -> float:
    """From the first deal to the last trick. When time is called, the hand is finished."""
    by_clock = rules.time_limit_minutes + HAND_MINUTES if rules.time_limit_minutes else inf
    return min(_hands(rules) * HAND_MINUTES, by_clock)


def assumptions(rules: Rules) -> list[str]:
    said = [f"A hand takes about {HAND_MINUTES} minutes to deal, bid and play."]
    if rules.target:
        hands = counted(ceil(rules.target / POINTS_A_HAND), "hand")
        said.append(
            f"The winners make about {POINTS_A_HAND} points a hand, "
            f"so reaching {rules.target} takes {hands}."
        )
    if rules.max_hands:
        said.append(f"A game stops after {counted(rules.max_hands, 'hand')}.")
    if rules.time_limit_minutes:
        clock = counted(rules.time_limit_minutes, "minute")
        said.append(f"Time is called after {clock}, and the hand in play is finished.")
    return [
        *said,
        f"That makes {game_minutes(rules):.0f} minutes a game, "
        f"and it takes {CHANGEOVER_MINUTES} more to change tables.",
        "Every match that might be needed is played, to its last game, and there are no breaks.",
        "These are rules of thumb: your players may be quicker or slower.",
    ]


def check_stages(stages: Sequence[StagePlan], count: int | None) -> None:
    """Raise `SetupError` for the first fault. Without a `count`, for those that need none."""
    if not stages:
        raise SetupError("A tournament needs at least one stage.", "stages")
    before = None
    for number, stage in enumerate(stages, start=1):
        try:
            _check_alone(stage)
            _check_after(before, stage, count)
            if count is not None:
                count = _entrants(before, stage, count)
                stage.format.check(count)
        except SetupError as error:
            error.stage = number
            raise
        before = stage


def estimate(stages: Sequence[StagePlan], count: int, tables: int | None) -> Estimate:
    """For stages that pass `check_stages`. `tables` is None for as many as are needed."""
    minutes, matches, fewest, most = 0.0, 0, 0, 0
    before, all_still_in = None, True
    for stage in stages:
        all_still_in &= (stage.take or count) == count
        count = _entrants(before, stage, count)
        a_match = stage.best_of * game_minutes(stage.rules) + CHANGEOVER_MINUTES
        length = stage.format.length(count, tables, a_match)
        # A match that is called just before the clock stops is played out.
        clock = stage.format.minutes_limit()
        minutes += clock + a_match if clock else length.sittings * a_match
        matches += length.matches
        fewest += length.fewest_each if all_still_in else 0
        most += length.most_each
        before = stage
    return Estimate(ceil(minutes), matches, fewest, most)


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


def _hands(rules: Rules) -> float:
    to_target = ceil(rules.target / POINTS_A_HAND) if rules.target else inf
    return min(to_target, rules.max_hands or inf)


def _check_alone(stage: StagePlan) -> None:
    kind = stage.format
    kind.check_options()
    if stage.best_of < 1 or stage.best_of % 2 == 0:
        raise SetupError("A match is the best of an odd number of games: 1, 3, 5.", "best_of")
    if stage.best_of > 1 and not kind.allows_best_of:
        raise SetupError(f"In {kind.label.lower()}, a match is always one game.", "best_of")
    if stage.rules.sides != 2:
        raise SetupError(f"A match has two sides, and these rules {stage.rules.sides}.", "rules")
    if kind.for_individuals and stage.rules.partners == 1:
        raise SetupError("Two-player Spades has no partners to rotate.", "rules")


def _check_after(before: StagePlan | None, stage: StagePlan, count: int | None) -> None:
    if before and stage.format.for_individuals and not before.format.for_individuals:
        raise SetupError("Rotating partners cannot follow a stage played by teams.", "format")
    if before and stage.rules.partners != before.rules.partners:
        raise SetupError("Two-player and partnership stages cannot be mixed.", "rules")
    if stage.take is None:
        return
    if before is None:
        raise SetupError("The first stage has everyone in it: it cannot take a top few.", "take")
    if count is not None and stage.take > count:
        raise SetupError(f"A cut of {stage.take} is larger than the field of {count}.", "take")
    if _forms_teams(before, stage) and (stage.take % 2 or stage.take < 4):
        raise SetupError("Players go on in pairs, so take an even number, at least 4.", "take")
    if stage.take < (fewest := stage.format.fewest_entries):
        raise SetupError(f"A cut must take at least {fewest} entries.", "take")


def _forms_teams(before: StagePlan | None, stage: StagePlan) -> bool:
    return before is not None and before.format.for_individuals > stage.format.for_individuals


def _entrants(before: StagePlan | None, stage: StagePlan, count: int) -> int:
    return (stage.take or count) // (2 if _forms_teams(before, stage) else 1)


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
