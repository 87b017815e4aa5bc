"""What Swiss and rotating partners share: each round is drawn when the one before has ended."""

from abc import abstractmethod
from dataclasses import dataclass

from tournaments.fixtures import Fixture, Side
from tournaments.formats.base import Field, Format, SetupError


@dataclass(frozen=True)
class ByRound(Format):
    picture = "rounds"
    draws_by_round = True

    @abstractmethod
    def planned_rounds(self, count: int) -> int: ...

    @abstractmethod
    def pair(self, field: Field, number: int) -> list[tuple[Side, Side]]:
        """The sides of round `number`. Everyone available is in it, if only with a bye."""

    def draw(self, field: Field) -> list[Fixture]:
        if len(field.active) < self.fewest_entries or not field.all_decided:
            return []
        for number in range(field.rounds_drawn + 1, self.planned_rounds(len(field.entrants)) + 1):
            if field.available(number):
                pairs = self.pair(field, number)
                return [Fixture(number, at, pair) for at, pair in enumerate(pairs, start=1)]
        return []

    def admit(self, field: Field, entrant: Side) -> list[Fixture]:
        published = (match.fixture.round for match in field.matches if match.published)
        if max(published, default=0) >= self.planned_rounds(len(field.entrants)):
            raise SetupError("The last round has been drawn, so a late entry has none to join.")
        return []
