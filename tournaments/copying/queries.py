"""What carries over from a tournament to a copy of it, or to a recipe."""

from tournaments.copying.times import Settings, on_the_wall_clock
from tournaments.models import Stage, Tournament
from tournaments.money.services.settings import MONEY_SETTINGS
from tournaments.running.queries.stage_specs import stage_spec

COPIED = (
    *("rules", "tables", "private", "results_by", "venue", "description"),
    *("starts_at", "closes_at", "breaks", "no_show_minutes"),
    *("sign_up_cap", "public_sign_up", "waitlist", "terms"),
    *("sign_up_opens_at", "sign_up_closes_at"),
    *MONEY_SETTINGS,
)


def copied_settings(tournament: Tournament) -> Settings:
    """Its settings and stages, with times by the club's wall clock."""
    settings = {name: getattr(tournament, name) for name in COPIED}
    if tournament.results_by_is_usual:
        del settings["results_by"]
    settings["stages"] = list(map(_copied_stage, tournament.stages.all()))
    return on_the_wall_clock(settings, tournament.club.zone)


def _copied_stage(stage: Stage) -> Settings:
    spec = stage_spec(stage)
    if schedule := spec.get("schedule"):
        # One season's holidays are not the next one's.
        spec["schedule"] = {**schedule, "skip": []}
    return spec
