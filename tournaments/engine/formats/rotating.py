from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from tournaments.engine.fixtures import EntryId
from tournaments.engine.formats.base import Field, Idea, Length, SetupError
from tournaments.engine.formats.changing_partners import (
    DEFAULT_ROUNDS,
    ChangingPartners,
    rounds_in,
    tables_to_fill,
)
from tournaments.engine.formats.league import League
from tournaments.engine.formats.rotation import full_schedule, schedule
from tournaments.engine.formats.seat_search import Seats


@dataclass(frozen=True)
class Rotating(ChangingPartners, League):
    name = "rotating"
    label = "Rotating partners"
    summary = "Players come alone, and have a new partner every round."
    tie_breaks = ("win_share", "forfeits", "point_difference_a_game", "points_a_game")

    @classmethod
    def advise(cls, count: int, minutes: int | None, match_minutes: float) -> Iterator[Idea]:
        for top, kept_back in ((None, 0), (4, 1), (8, 2)):
            rounds = rounds_in(minutes, match_minutes, kept_back)
            kind = cls(rounds=rounds and min(rounds, count - 1))
            if not top or count >= 2 * top:
                yield f"{cls.label}, then a play-off of {top}" if top else cls.label, kind, top

    def check(self, count: int) -> None:
        super().check(count)
        if self.planned_rounds(count) > _most_rounds(count):
            raise SetupError(
                f"{count} players run out of new partners after {_most_rounds(count)} rounds.",
                "rounds",
            )

    def planned_rounds(self, count: int) -> int:
        return self.rounds or min(DEFAULT_ROUNDS, _most_rounds(max(count, 4)))

    def seat_players(self, field: Field, number: int) -> list[EntryId]:
        players = [entrant[0] for entrant in field.entrants]
        Random(field.seed).shuffle(players)
        return [players[player] for player in self._seats(field, players, number)]

    def length(self, count: int, tables: int | None, match_minutes: float) -> Length:
        rounds = self.planned_rounds(count)
        matches = rounds * min(count // 4, tables or count)
        return Length(matches, rounds, 4 * matches // count, -(-4 * matches // count))

    def _seats(self, field: Field, players: list[EntryId], number: int) -> Seats:
        count, last = len(players), self.planned_rounds(len(players))
        if (tables := tables_to_fill(field, number)) < 1:
            return []
        index = {player: at for at, player in enumerate(players)}
        past: list[Seats] = [[] for _ in range(number - 1)]
        for match in field.matches:
            if all(match.sides):
                past[match.fixture.round - 1] += [index[player] for player in match.entries]
        rosters = [
            [index[entrant[0]] for entrant in field.available(each)]
            for each in range(number, last + 1)
        ]
        undisturbed = len(field.matches) == (number - 1) * (count - 3 * tables)
        if undisturbed and len(rosters[0]) == count:
            planned = [list(seats) for seats in full_schedule(count, tables, last)]
            if planned[: number - 1] == past and len(planned) >= number:
                return planned[number - 1]
        sat_out = {index[player]: times for player, times in _sit_outs(field, number).items()}
        return schedule(count, tables, rosters, past, sat_out, Random(field.seed + number))[0]


def _most_rounds(count: int) -> int:
    return count * (count - 1) // 2 // (count // 4 * 2)


def _sit_outs(field: Field, number: int) -> dict[EntryId, int]:
    """A round skipped by choice counts. Latecomers owe one turn, not all those they missed."""
    sat = Counter(match.entries[0] for match in field.matches if not all(match.sides))
    for each in range(1, number):
        sat.update(field.resting.get(each, ()))
    early = {
        entry for match in field.matches if match.fixture.round == 1 for entry in match.entries
    }
    players = [entrant[0] for entrant in field.active]
    level = min((sat[player] for player in players if player in early), default=0)
    return {player: max(sat[player], level) for player in players if sat[player]}
