"""Formats in which each round is drawn when the one before has ended."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from tournaments.engine.fixtures import NOBODY, Fixture, Pairing, Side
from tournaments.engine.formats.base import Field, SetupError
from tournaments.engine.formats.by_standings import ByStandings


@dataclass(frozen=True)
class ByRound(ByStandings):
    picture = "rounds"
    draws_by_round = True

    @abstractmethod
    def planned_rounds(self, count: int) -> int: ...

    @abstractmethod
    def pair(self, field: Field, number: int) -> list[Pairing]:
        """The sides of round `number`. Everyone available is in it, if only with a bye."""

    def draw(self, field: Field) -> list[Fixture]:
        if len(field.active) < self.fewest_entries or not field.all_decided:
            return []
        for number in range(field.rounds_drawn + 1, self.planned_rounds(len(field.entrants)) + 1):
            if field.available(number):
                pairs = self._around_the_arranged(field, number)
                return [Fixture(number, at, pair) for at, pair in enumerate(pairs, start=1)]
        return []

    def admit(self, field: Field, entrant: Side) -> list[Fixture]:
        published = (match.fixture.round for match in field.matches if match.published)
        if max(published, default=0) >= self.planned_rounds(len(field.entrants)):
            raise SetupError("The last round has been drawn, so a late entry has none to join.")
        return []

    def _around_the_arranged(self, field: Field, number: int) -> list[Pairing]:
        """Keep the matches that the director made, where all are still there, and pair the rest."""
        there = {entry for entrant in field.available(number) for entry in entrant}
        wanted = [each for each in field.arranged.get(number, ()) if there >= {*each[0], *each[1]}]
        matches = [pairing for pairing in wanted if NOBODY not in pairing]
        pairs = self._with_the_rest(field, number, matches)
        # A bye that the director gave is kept only while the round needs one.
        needed = sum(NOBODY in pairing for pairing in pairs)
        byes = [pairing for pairing in wanted if NOBODY in pairing][:needed]
        return self._with_the_rest(field, number, matches + byes) if byes else pairs

    def _with_the_rest(self, field: Field, number: int, fixed: list[Pairing]) -> list[Pairing]:
        seated = frozenset(entry for first, second in fixed for entry in first + second)
        resting = {**field.resting, number: field.resting.get(number, frozenset()) | seated}
        rest = replace(field, resting=resting, arranged={number: tuple(fixed)})
        pairs = self.pair(rest, number) if rest.available(number) else []
        return sorted(fixed + pairs, key=lambda pairing: NOBODY in pairing)
