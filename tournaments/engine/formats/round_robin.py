from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count as count_from
from math import ceil

from tournaments.engine.fixtures import Fixture, Side
from tournaments.engine.formats.base import MAX_ENTRIES, Field, Idea, Length, SetupError
from tournaments.engine.formats.league import League
from tournaments.engine.formats.options import Between, option

MAX_GROUP = 64


@dataclass(frozen=True)
class RoundRobin(League):
    name = "round_robin"
    label = "Round robin"
    summary = "Everyone plays everyone, in one group or several."
    picture = "cross_table"
    tie_breaks = ("wins", "head_to_head", "forfeits", "point_difference", "points_for")
    absence = "dropouts_forfeit_all"

    groups: int = option(1, "Groups", Between(1, MAX_ENTRIES // 2))
    cycles: int = option(1, "Times each pair meets", Between(1, 10))

    @classmethod
    def advise(cls, count: int, minutes: int | None, match_minutes: float) -> Iterator[Idea]:
        if count <= 16:
            yield cls.label, cls(), None
        # Groups of four or five.
        if (groups := count // 4) > 1:
            top = 2 * groups
            yield f"{groups} groups, then a knockout of {top}", cls(groups=groups), top

    def check(self, count: int) -> None:
        super().check(count)
        if count < 2 * self.groups:
            raise SetupError(
                f"{self.groups} groups need at least {2 * self.groups} entries, not {count}.",
                "groups",
            )
        if count > MAX_GROUP * self.groups:
            raise SetupError(
                f"A group holds at most {MAX_GROUP} entries. Play Swiss, or split the {count} "
                f"into {ceil(count / MAX_GROUP)} groups or more.",
                "groups",
            )

    def draw(self, field: Field) -> list[Fixture]:
        if field.matches:
            return []
        # Withdrawals before the draw can leave too few for every group.
        groups = _snake(field.entrants, min(self.groups, len(field.entrants) // 2))
        drawn: Counter[int] = Counter()
        fixtures = []
        for group, members in enumerate(groups, start=1):
            shown = group if len(groups) > 1 else None
            for number, pairs in enumerate(_rounds(members, self.cycles), start=1):
                for pair in pairs:
                    drawn[number] += 1
                    fixtures.append(Fixture(number, drawn[number], pair, group=shown))
        return fixtures

    def admit(self, field: Field, entrant: Side) -> list[Fixture]:
        """Join the smallest group, in rounds that have not begun."""
        group_of = {side: m.fixture.group for m in field.matches for side in m.fixture.sources}
        sizes = Counter(group_of.values())
        group = min(sizes, key=lambda group: (sizes[group], group))
        if sizes[group] >= MAX_GROUP:
            raise SetupError(f"A group holds at most {MAX_GROUP} entries, and none has room.")
        drawn = Counter(match.fixture.round for match in field.matches)
        booked = defaultdict(set)
        for match in field.matches:
            for side in match.fixture.sources:
                booked[side].add(match.fixture.round)
        begun = max((match.fixture.round for match in field.matches if match.called), default=0)
        first = field.round_ahead or begun + 1
        fixtures = []
        members = [side for side in field.entrants if group_of[side] == group]
        for member in members * self.cycles:
            taken = booked[member] | booked[entrant]
            number = next(each for each in count_from(first) if each not in taken)
            booked[entrant].add(number)
            fixtures.append(Fixture(number, drawn[number] + 1, (member, entrant), group=group))
        return fixtures

    def length(self, count: int, tables: int | None, match_minutes: float) -> Length:
        sizes = [len(range(first, count, self.groups)) for first in range(self.groups)]
        matches = self.cycles * sum(size * (size - 1) // 2 for size in sizes)
        rounds = self.cycles * (sizes[0] - 1 + sizes[0] % 2 if sizes[0] > 2 else 1)
        sittings = max(rounds, ceil(matches / (tables or matches)))
        return Length(
            matches, sittings, self.cycles * (sizes[-1] - 1), self.cycles * (sizes[0] - 1)
        )


def _snake(entrants: Sequence[Side], count: int) -> list[list[Side]]:
    """Deal the seeds to groups A, B, C, C, B, A, A, and so on."""
    groups: list[list[Side]] = [[] for _ in range(count)]
    for seed, entrant in enumerate(entrants):
        row, place = divmod(seed, count)
        groups[-1 - place if row % 2 else place].append(entrant)
    return groups


def _rounds(members: list[Side], cycles: int) -> Iterator[list[tuple[Side, Side]]]:
    """The circle method. The top two seeds meet last, and the sides swap each cycle."""
    size = len(members) + len(members) % 2
    for cycle in range(cycles):
        circle = list(range(size))
        for _ in range(size - 1):
            seats = [sorted((circle[at], circle[-1 - at])) for at in range(size // 2)]
            pairs = [(members[one], members[other]) for one, other in seats if other < len(members)]
            yield [(other, one) for one, other in pairs] if cycle % 2 else pairs
            circle.insert(1, circle.pop())
