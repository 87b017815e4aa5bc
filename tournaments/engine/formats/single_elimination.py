from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tournaments.engine.fixtures import MAIN, NOBODY, Feed, Fixture, Section, Side
from tournaments.engine.formats import consolation, flights
from tournaments.engine.formats.base import Field, SetupError, Sides
from tournaments.engine.formats.consolation import CONSOLATION
from tournaments.engine.formats.flights import MAX_FLIGHTS
from tournaments.engine.formats.group_mates import keep_apart
from tournaments.engine.formats.knockout import Knockout, finals, seeded_tree
from tournaments.engine.formats.options import Between, option
from tournaments.engine.results import MatchState

THIRD_PLACE = Section("third_place", 5, "Third place", for_a_place=True)


@dataclass(frozen=True)
class SingleElimination(Knockout):
    name = "single_elimination"
    label = "Knockout"
    summary = "One loss and you are out. The quickest way to a champion."
    sections = (MAIN, THIRD_PLACE, CONSOLATION)
    group_word = "Flight"
    groups_in_order = True

    third_place: bool = option(False, "Play for third place")
    consolation: bool = option(
        False, "A consolation, for those who lose their first match", rare=True
    )
    flights: int = option(
        1, "Flights: separate knockouts, by seed", Between(1, MAX_FLIGHTS), rare=True
    )

    def check(self, count: int) -> None:
        super().check(count)
        if count < 2 * self.flights:
            message = (
                f"{self.flights} flights need at least {2 * self.flights} entries, not {count}."
            )
            raise SetupError(message, "flights")

    def check_tie_breaks(self, chosen: tuple[str, ...]) -> None:
        if self.consolation and chosen not in ((), self.tie_breaks):
            message = "A consolation changes no rank, so its knockout cannot have other tie-breaks."
            raise SetupError(message, "tie_breaks")

    def arrange(self, seeds: Sequence[Side], groups: Mapping[Side, int]) -> list[Side]:
        return [
            side for each in flights.split(seeds, self.flights) for side in keep_apart(each, groups)
        ]

    def draw(self, field: Field) -> list[Fixture]:
        if field.matches:
            return consolation.redraw(field.matches) if self.consolation else []
        knockouts = list(map(self._knockout, flights.split(field.entrants, self.flights)))
        return flights.side_by_side(knockouts)

    def _knockout(self, entrants: tuple[Side, ...]) -> list[Fixture]:
        rounds = seeded_tree(entrants, MAIN)
        fixtures = [fixture for matches in rounds for fixture in matches]
        if self.third_place and len(entrants) >= 4:
            top, bottom = (Feed(semi_final.key, "loser") for semi_final in rounds[-2])
            fixtures.append(Fixture(len(rounds), 1, (top, bottom), THIRD_PLACE))
        if self.consolation and len(rounds) > 1:
            fixtures += consolation.draw(rounds)
        return fixtures

    def seat(self, fixture: Fixture, settled: Mapping[str, MatchState]) -> Sides:
        first, second = super().seat(fixture, settled)
        if away := consolation.turned_away(fixture, settled):
            return NOBODY if first == away else first, NOBODY if second == away else second
        return first, second

    def fewest_matches(self, count: int) -> int:
        return 2 if self.consolation and count // self.flights >= 4 else 1

    def side_finals(self, matches: Sequence[MatchState]) -> list[MatchState]:
        lower = [match for match in finals(matches, MAIN) if (match.fixture.group or 1) > 1]
        return lower + finals(matches, CONSOLATION)

    def round_name(self, fixture: Fixture, last_round: int) -> str:
        if fixture.section == THIRD_PLACE:
            return THIRD_PLACE.title
        names = {0: "final", 1: "semi-final", 2: "quarter-final"}
        name = names.get(last_round - fixture.round, f"round {fixture.round}")
        return f"{fixture.section.title} {name}".strip().capitalize()

    def proviso(self, fixture: Fixture, earlier: Fixture) -> str:
        in_doubt = consolation.is_conditional(fixture) and earlier.round == 2
        return "if it is their first" if in_doubt else ""

    def explained(self) -> Iterator[str]:
        if self.flights > 1:
            yield (
                f"The entries are split by seed into {self.flights} flights, "
                "each a knockout with a champion of its own."
            )
        if self.consolation:
            yield "Whoever loses the first match that they play goes into a consolation."
