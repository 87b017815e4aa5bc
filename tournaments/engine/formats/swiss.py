from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from tournaments.engine.fixtures import NOBODY, Pairing, Side
from tournaments.engine.formats.base import Field, Idea, Length, SetupError
from tournaments.engine.formats.by_round import ByRound
from tournaments.engine.formats.league import League
from tournaments.engine.formats.options import Between, option
from tournaments.engine.formats.swiss_pairing import Team, pair_round
from tournaments.engine.records import tally


@dataclass(frozen=True)
class Swiss(ByRound, League):
    name = "swiss"
    label = "Swiss"
    summary = "Everyone plays every round, against a team with as many wins. Suits a large field."
    tie_breaks = ("wins", "opponents_wins", "forfeits", "point_difference", "points_for")
    bye = "win"
    pairs_by_wins = True

    rounds: int | None = option(
        None, "Rounds", Between(1, 63), in_play=True, blank="To suit the field"
    )

    @classmethod
    def advise(cls, count: int, minutes: int | None, match_minutes: float) -> Iterator[Idea]:
        if count >= 6:
            yield cls.label, cls(), None
        if count >= 8:
            top = 8 if count >= 24 else 4
            yield f"Swiss, then a knockout of {top}", cls(), top

    def check(self, count: int) -> None:
        super().check(count)
        # An odd field has one round more, in which each team has its bye.
        most = count - 1 + count % 2
        if (rounds := self.planned_rounds(count)) > most:
            raise SetupError(
                f"{rounds} rounds are more than the opponents there are: with {count} entries, "
                f"play at most {most}.",
                "rounds",
            )

    def planned_rounds(self, count: int) -> int:
        """By default, enough rounds to leave at most one team unbeaten."""
        return self.rounds or (count - 1).bit_length()

    def pair(self, field: Field, number: int) -> list[Pairing]:
        records = tally(field.entrants, field.matches, self.bye, field.bonus_wins)
        # Pairing needs whole numbers, so once there is a draw it counts in halves.
        scale = 2 if any(record.draws for record in records) else 1
        wins = {record.entrant: int(scale * record.ranked_wins) for record in records}
        met: defaultdict[Side, Counter[Side]] = defaultdict(Counter)
        for match in field.matches:
            first, second = (side or NOBODY for side in match.sides)
            met[first][second] += 1
            met[second][first] += 1
        teams = [Team(side, wins[side], met[side]) for side in field.available(number)]
        return pair_round(teams, self.planned_rounds(len(field.entrants)) - number + 1)

    def length(self, count: int, tables: int | None, match_minutes: float) -> Length:
        rounds, a_round = self.planned_rounds(count), count // 2
        sittings = rounds * ceil(a_round / (tables or a_round))
        return Length(rounds * a_round, sittings, rounds - count % 2, rounds)
