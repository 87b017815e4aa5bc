"""The rules that each match of a stage is played under."""

from collections.abc import Callable
from functools import cache, partial

from rules.options import Rules
from tournaments.engine.fixtures import Fixture
from tournaments.engine.planning.state import StageState
from tournaments.running.queries.snapshot import Snapshot, stage_rules
from tournaments.running.queries.titles import RoundNames


def rules_by_fixture(snapshot: Snapshot, stage: StageState) -> Callable[[Fixture], Rules]:
    rules = cache(partial(stage_rules, snapshot.tournament, snapshot.stages[stage.number - 1]))
    rounds = RoundNames(stage)
    return lambda fixture: rules(rounds.is_final(fixture), fixture.section.has_losers_rules)
