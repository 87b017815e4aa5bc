from dataclasses import dataclass

from tournaments.engine.fixtures import MAIN, Feed, Fixture, Section
from tournaments.engine.formats.base import Field
from tournaments.engine.formats.knockout import Knockout, seeded_tree
from tournaments.engine.formats.options import option

THIRD_PLACE = Section("third_place", 5, "Third place", for_a_place=True)


@dataclass(frozen=True)
class SingleElimination(Knockout):
    name = "single_elimination"
    label = "Knockout"
    summary = "One loss and you are out. The quickest way to a champion."
    sections = (MAIN, THIRD_PLACE)

    third_place: bool = option(False, "Play for third place")

    def draw(self, field: Field) -> list[Fixture]:
        if field.matches:
            return []
        rounds = seeded_tree(field.entrants, MAIN)
        fixtures = [fixture for matches in rounds for fixture in matches]
        if self.third_place and len(field.entrants) >= 4:
            top, bottom = (Feed(semi_final.key, "loser") for semi_final in rounds[-2])
            fixtures.append(Fixture(len(rounds), 1, (top, bottom), THIRD_PLACE))
        return fixtures

    def round_name(self, fixture: Fixture, last_round: int) -> str:
        if fixture.section == THIRD_PLACE:
            return THIRD_PLACE.title
        names = {0: "Final", 1: "Semi-final", 2: "Quarter-final"}
        return names.get(last_round - fixture.round, f"Round {fixture.round}")
