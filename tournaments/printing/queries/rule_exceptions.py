"""The parts of an event that play by other rules than it starts with."""

from collections.abc import Iterator
from zoneinfo import ZoneInfo

from django.utils.formats import date_format

from rules.options import Rules
from tournaments.models import Stage, Tournament
from tournaments.running.queries.snapshot import stage_rules


def rules_and_exceptions(tournament: Tournament) -> tuple[Rules, dict[str, Rules]]:
    """The first stage's rules, and each part that differs under words that follow "in"."""
    stages = list(tournament.stages.all())
    parts = {}
    for stage in stages:
        usual, final = stage_rules(tournament, stage), stage_rules(tournament, stage, final=True)
        name = f"stage {stage.number} ({str(stage).lower()})"
        if final == usual:
            parts[name] = usual
        else:
            parts[f"{name} before its final"] = usual
            parts["the final" if stage == stages[-1] else f"the final of {name}"] = final
        if (losers := stage_rules(tournament, stage, losers=True)) != usual:
            bracket = "the losers’ bracket"
            parts[bracket if len(stages) == 1 else f"{bracket} of {name}"] = losers
    first = stage_rules(tournament, stages[0])
    return first, {name: rules for name, rules in parts.items() if rules != first}


def ways_to_play(tournament: Tournament) -> list[str]:
    """What each stage does that players would not take for granted, in sentences."""
    stages, zone = list(tournament.stages.all()), tournament.club.zone
    return [
        f"Stage {stage.number}: {sentence}" if len(stages) > 1 else sentence
        for stage in stages
        for sentence in _explained(stage, zone)
    ]


def _explained(stage: Stage, zone: ZoneInfo) -> Iterator[str]:
    yield from stage.kind.explained()
    if games := stage.aggregate:
        yield (
            f"A match is {games} games, and the larger sum of points wins. If the sums are level, "
            "the side that won more games wins, and failing that one more game decides."
        )
    if stage.ends_at:
        when = date_format(stage.ends_at.astimezone(zone), r"g:i a \o\n l j F")
        yield f"No games are called after {when}. Those in play then are finished, and count."
