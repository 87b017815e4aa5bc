"""What rounds and matches are called."""

from string import ascii_uppercase

from tournaments.engine.fixtures import Fixture
from tournaments.engine.planning.state import StageState


class RoundNames:
    def __init__(self, stage: StageState) -> None:
        self.format = stage.format
        # Matches are in order, so each section's last one stays.
        self.last = {match.fixture.section: match.fixture.round for match in stage.matches}

    def of(self, fixture: Fixture) -> str:
        return self.format.round_name(fixture, self.last.get(fixture.section, fixture.round))

    def is_final(self, fixture: Fixture) -> bool:
        last = fixture.section.ends_in_final and fixture.round == self.last[fixture.section]
        return last and self.format.picture == "bracket"


def stage_title(stage: StageState) -> str:
    return f"Stage {stage.number}: {stage.format.label}"


def group_name(group: int | None) -> str:
    if group is None:
        return ""
    return f"Group {ascii_uppercase[group - 1] if group <= 26 else group}"
