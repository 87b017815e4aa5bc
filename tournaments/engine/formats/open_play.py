from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import ceil, inf

from tournaments.engine.fixtures import NOBODY, Fixture, Pairing, Side
from tournaments.engine.formats.base import Field, Idea, Length, SetupError
from tournaments.engine.formats.by_standings import ByStandings
from tournaments.engine.formats.matching import cheapest
from tournaments.engine.formats.options import Between, option
from tournaments.engine.results import DONE, MatchState


@dataclass(frozen=True)
class OpenPlay(ByStandings):
    """There are no rounds to wait for: a fixture's `round` only counts the draws."""

    name = "open_play"
    label = "Open play"
    summary = "Most wins before the clock stops. Free teams take the next free table."
    picture = "rounds"
    tie_breaks = ("wins", "opponents_wins", "forfeits", "point_difference", "points_for")
    allows_best_of = False

    minutes: int = option(120, "Minutes of play", Between(1, 24 * 60), in_play=True)
    winner_stays: bool = option(False, "Winners keep the table")

    @classmethod
    def advise(cls, count: int, minutes: int | None, match_minutes: float) -> Iterator[Idea]:
        kind = cls() if minutes is None else cls(minutes=int(minutes - match_minutes))
        yield cls.label, kind, None

    @property
    def no_draws_in(self) -> str:
        return "a stage whose winners keep the table" if self.winner_stays else ""

    def check_options(self) -> None:
        super().check_options()
        if self.bye_score:
            raise SetupError("Open play has no byes to score.", "bye_score")

    def draw(self, field: Field) -> list[Fixture]:
        if self.is_over(field):
            return []
        hall = _Hall(field)
        room = len(hall.line) // 2
        if field.free_tables is not None:
            uncalled = (match for match in field.matches if match.status in ("ready", "waiting"))
            promised = sum(field.away.isdisjoint(match.entries) for match in uncalled)
            room = min(room, field.free_tables - promised)
        if room < 1:
            return []
        winners = hall.holders() if self.winner_stays else {}
        # Winners whose table went to another event wait in line, and displace no other winners.
        holders = {side: at for side, at in winners.items() if at not in field.taken_tables}
        pairs = hall.challenges(holders)[:room] or hall.fresh_pairs(room)
        number = field.rounds_drawn + 1
        return [
            Fixture(number, position, pair, table=holders.get(pair[0]))
            for position, pair in enumerate(pairs, start=1)
        ]

    def waiting_line(self, field: Field) -> list[Side]:
        return [] if self.is_over(field) else _Hall(field).line

    def is_over(self, field: Field) -> bool:
        return field.minutes_played >= self.minutes or len(field.active) < 2

    def minutes_limit(self) -> int:
        return self.minutes

    def admit(self, field: Field, entrant: Side) -> list[Fixture]:
        if field.minutes_played >= self.minutes:
            raise SetupError("The clock has stopped, so a late entry has no game to join.")
        return []

    def length(self, count: int, tables: int | None, match_minutes: float) -> Length:
        sittings = ceil(self.minutes / match_minutes)
        at_once = min(count // 2, tables or count)
        matches = sittings * at_once
        if self.winner_stays and count > 2 * at_once:
            # At worst a team loses every game, and waits behind all who hold no table.
            return Length(matches, sittings, matches // (count - at_once), sittings)
        return Length(matches, sittings, 2 * matches // count, ceil(2 * matches / count))

    def round_name(self, fixture: Fixture, last_round: int) -> str:
        return "Open play"


class _Hall:
    """Who is free, who has met whom, and the ways to pair them."""

    def __init__(self, field: Field) -> None:
        self.met: defaultdict[Side, Counter[Side]] = defaultdict(Counter)
        self.latest: dict[Side, MatchState] = {}
        self.busy: set[Side] = set()
        for match in field.matches:
            first, second = (side or NOBODY for side in match.sides)
            self.met[first][second] += 1
            self.met[second][first] += 1
            self.latest[first] = self.latest[second] = match
            if match.status not in DONE:
                self.busy |= {first, second}
        here = (side for side in field.active if field.away.isdisjoint(side))
        self.line = sorted((side for side in here if side not in self.busy), key=self._turn)

    def _turn(self, side: Side) -> tuple[float, int, int]:
        """Those who have not played come first, and then the rest as their games ended."""
        if (match := self.latest.get(side)) is None:
            return -inf, 0, 0
        ended = inf if match.ended_at is None else match.ended_at
        return ended, match.fixture.round, self.met[side].total()

    def holders(self) -> dict[Side, int]:
        """The free teams that won their last match, and the table where they did."""
        return {
            side: match.table
            for side in self.line
            if (match := self.latest.get(side)) and match.table and match.sent_on["winner"] == side
        }

    def challenges(self, holders: dict[Side, int]) -> list[Pairing]:
        """Each holder against the head of the line, rematch or not."""
        return list(zip(holders, (side for side in self.line if side not in holders), strict=False))

    def fresh_pairs(self, room: int) -> list[Pairing]:
        """Each team from the front of the line, with the first of those it has met least."""
        line = self.line.copy()
        pairs: list[Pairing] = []
        while len(line) > 1 and len(pairs) < room:
            side = line.pop(0)
            met = self.met[side]
            other = next((o for o in line if o not in met), None) or min(line, key=met.__getitem__)
            line.remove(other)
            pairs.append((side, other))
        if any(self.met[side][other] for side, other in pairs):
            pairs = self._repaired(pairs)
        return [pair for pair in pairs if not self._worth_waiting(*pair)]

    def _repaired(self, pairs: list[Pairing]) -> list[Pairing]:
        """Taking the line in order can leave a rematch at its end that another pairing avoids."""
        sides = [side for pair in pairs for side in pair]
        costs = {
            (at, to): self.met[sides[at]].get(sides[to], 0)
            for at, to in combinations(range(len(sides)), 2)
        }
        return [(sides[at], sides[to]) for at, to in cheapest(len(sides), costs)]

    def _worth_waiting(self, first: Side, second: Side) -> bool:
        """Whether each of the two has a fresher opponent who is at a table now."""
        times = self.met[first][second]
        return times > 0 and all(
            any(self.met[side][other] < times for other in self.busy) for side in (first, second)
        )
