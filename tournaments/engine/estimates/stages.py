"""Whether a series of stages can be played."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from math import inf
from typing import Any

from rules.options import Rules
from tournaments.engine.formats.base import Format, SetupError
from tournaments.engine.standings import NEED_MATCH_POINTS


@dataclass(frozen=True)
class StagePlan:
    format: Format
    best_of: int = 1
    take: int | None = None
    rules: Rules = field(default_factory=Rules)
    aggregate: int | None = None
    # Whether it has overrides for a losers' bracket.
    losers_rules: bool = False
    tie_breaks: tuple[str, ...] = ()
    # Those of its final and of its losers' bracket.
    other_rules: tuple[Rules, ...] = ()
    # Minutes until its `ends_at`, from the moment that an estimate starts at.
    ends_after: float = inf
    # In minutes: the breaks set for a time, each from that same moment and with its length.
    timed_breaks: tuple[tuple[float, float], ...] = ()
    # The minutes of the breaks that follow it or its rounds.
    other_breaks: float = 0

    @property
    def games(self) -> int:
        """In a match, unless it ends early or level."""
        return self.aggregate or self.best_of

    def finishes_after(
        self, begins_after: float, lasts: float, a_match: float, in_play: float = 0
    ) -> float:
        """All in minutes. A match that is called just before its `ends_at` is played out.

        No break delays the first `in_play` minutes, whose matches are already called.
        """
        ends, free_from = begins_after + lasts, begins_after + in_play
        for starts, minutes in sorted(self.timed_breaks) if lasts - in_play >= 1 else ():
            if starts < ends and starts + minutes > free_from:
                ends += starts + minutes - max(starts, free_from)
                free_from = starts + minutes
        return min(ends, max(begins_after, self.ends_after) + a_match) + self.other_breaks

    def as_json(self) -> dict[str, Any]:
        """As a new tournament takes an offered stage."""
        return {"format": self.format.name, **asdict(self.format), "take": self.take}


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
                count = entrant_count(before, stage, count)
                stage.format.check(count)
            elif stage.take and stage.format.groups_in_order:
                # Whatever the head count, the cut must fill every flight.
                stage.format.check(entrant_count(before, stage, stage.take))
        except SetupError as error:
            error.stage = number
            raise
        before = stage


def entrant_count(before: StagePlan | None, stage: StagePlan, count: int) -> int:
    return (stage.take or count) // (2 if _forms_teams(before, stage) else 1)


def _check_alone(stage: StagePlan) -> None:
    kind = stage.format
    kind.check_options()
    if stage.best_of < 1 or stage.best_of % 2 == 0:
        raise SetupError("A match is the best of an odd number of games: 1, 3, 5.", "best_of")
    if stage.aggregate is not None and stage.aggregate < 2:
        raise SetupError("A total is of at least 2 games.", "aggregate")
    if stage.aggregate and stage.best_of > 1:
        raise SetupError("A match is won on games or on total points, not both.", "aggregate")
    if stage.games > 1 and not kind.allows_best_of:
        setting = "aggregate" if stage.aggregate else "best_of"
        raise SetupError(f"In {kind.label.lower()}, a match is always one game.", setting)
    if stage.losers_rules and not kind.has_losers_bracket:
        raise SetupError(f"{kind.label} has no losers’ bracket.", "losers_rules")
    kind.check_tie_breaks(stage.tie_breaks)
    if not kind.awards.match_points and {*stage.tie_breaks} & {*NEED_MATCH_POINTS}:
        raise SetupError("The stage has no match points to rank by.", "tie_breaks")
    _check_draws(stage)
    if stage.rules.sides != 2:
        raise SetupError(f"A match has two sides, and these rules {stage.rules.sides}.", "rules")
    if kind.for_individuals and stage.rules.partners == 1:
        raise SetupError("Two-player Spades has no partners to rotate.", "rules")


def _check_draws(stage: StagePlan) -> None:
    if all(rules.level_game != "draw" for rules in (stage.rules, *stage.other_rules)):
        return
    if where := "a match of several games" if stage.games > 1 else stage.format.no_draws_in:
        raise SetupError(
            f"Every game of {where} needs a winner. Settle level scores another way in that stage.",
            "rules.level_game",
        )


def _check_after(before: StagePlan | None, stage: StagePlan, count: int | None) -> None:
    if before and stage.format.for_individuals and not before.format.for_individuals:
        raise SetupError(f"{stage.format.label} cannot follow a stage played by teams.", "format")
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
