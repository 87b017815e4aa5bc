"""What rounds and matches are called."""

from string import ascii_uppercase

from tournaments.engine.fixtures import NOBODY, Fixture, Side
from tournaments.engine.planning.state import StageState


class RoundNames:
    def __init__(self, stage: StageState) -> None:
        self.format = stage.format
        # Matches are in order, so the last one of each section and group stays.
        self.last = {_part(match.fixture): match.fixture.round for match in stage.matches}

    def of(self, fixture: Fixture) -> str:
        return self.format.round_name(fixture, fixture.round + self.rounds_after(fixture))

    def rounds_after(self, fixture: Fixture) -> int:
        return self.last.get(_part(fixture), fixture.round) - fixture.round

    def is_final(self, fixture: Fixture) -> bool:
        last = fixture.section.ends_in_final and not self.rounds_after(fixture)
        return last and self.format.picture == "bracket"


def _part(fixture: Fixture) -> tuple[str, int | None]:
    return fixture.section.name, fixture.group


def side_champions(stage: StageState) -> dict[Side, str]:
    """The winners of a lower flight or a consolation, each with the name of what it won."""
    found = {}
    for final in stage.format.side_finals(stage.matches):
        flight = group_name(final.fixture.group, stage.format.group_word)
        part = final.fixture.section.title
        title = f"{flight} {part.lower()}".strip() if flight else part
        found[final.sent_on["winner"] or NOBODY] = title
    return found


def stage_title(stage: StageState) -> str:
    return f"Stage {stage.number}: {stage.format.label}"


def group_name(group: int | None, word: str) -> str:
    if group is None:
        return ""
    return f"{word} {ascii_uppercase[group - 1] if group <= 26 else group}"
