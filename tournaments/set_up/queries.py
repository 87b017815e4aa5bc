"""A tournament's stages in the form that set-up advice takes."""

from collections.abc import Sequence

from rules.errors import inside
from scorekeeper.errors import InvalidError
from tournaments.engine.estimates.length import Estimate, estimate
from tournaments.engine.estimates.stages import StagePlan, check_stages
from tournaments.engine.formats.base import SetupError
from tournaments.models import Stage, Tournament
from tournaments.running.queries.snapshot import stage_rules


def stage_plans(tournament: Tournament, stages: Sequence[Stage]) -> list[StagePlan]:
    plans = []
    for index, stage in enumerate(stages):
        with inside("stages", index, "rules"):
            rules = stage_rules(tournament, stage)
        with inside("stages", index, "final_rules"):
            final = stage_rules(tournament, stage, final=True)
        with inside("stages", index, "losers_rules"):
            losers = stage_rules(tournament, stage, losers=True)
        if "draw" in (rules.level_game, final.level_game, losers.level_game):
            message = "A game in an event needs a winner: settle a level game some other way."
            raise InvalidError(message, "stages", index, "rules", "level_game")
        if final.layout != rules.layout:
            message = "The final is played by as many players as the rounds before it."
            raise InvalidError(message, "stages", index, "final_rules")
        if losers.layout != rules.layout:
            message = "The losers’ bracket is played by as many players as the winners’."
            raise InvalidError(message, "stages", index, "losers_rules")
        plans.append(
            StagePlan(
                stage.kind,
                stage.best_of,
                stage.take,
                rules,
                aggregate=stage.aggregate,
                losers_rules=bool(stage.losers_rules),
                tie_breaks=tuple(stage.tie_breaks),
            )
        )
    return plans


def check_set_up(tournament: Tournament, stages: Sequence[Stage], count: int | None = None) -> None:
    """Refuse stages that cannot be played. Without a head count, only for faults that need none."""
    try:
        check_stages(stage_plans(tournament, stages), count)
    except SetupError as error:
        if not error.stage:
            raise InvalidError(str(error), "stages") from error
        option = [error.option] if error.option else []
        raise InvalidError(str(error), "stages", error.stage - 1, *option) from error


def estimate_length(tournament: Tournament, entries: int) -> Estimate:
    """How long it takes with so many entries. Raises `InvalidError` if it could not start."""
    stages = list(tournament.stages.all())
    check_set_up(tournament, stages, entries)
    return estimate(stage_plans(tournament, stages), entries, tournament.tables)
