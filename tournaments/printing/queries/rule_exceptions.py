"""The parts of an event that play by other rules than it starts with."""

from rules.options import Rules
from tournaments.models import Tournament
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
    first = stage_rules(tournament, stages[0])
    return first, {name: rules for name, rules in parts.items() if rules != first}
