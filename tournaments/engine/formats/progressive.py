"""Winners move up a table, losers stay, and everybody changes partners."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count as count_from
from itertools import islice
from random import Random

from tournaments.engine.fixtures import NOBODY, EntryId, Fixture, Side
from tournaments.engine.formats.base import Field, Idea, Length
from tournaments.engine.formats.changing_partners import (
    DEFAULT_ROUNDS,
    ChangingPartners,
    rounds_in,
    tables_to_fill,
)
from tournaments.engine.results import MatchState


@dataclass(frozen=True)
class Progressive(ChangingPartners):
    """A match's `position` is its table's place in the room: 1 is the head table."""

    name = "progressive"
    label = "Progressive"
    summary = "Players come alone. Winners move up a table, losers stay, and partners change."
    tie_breaks = ("points_a_game", "win_share")
    pairs_by_wins = True
    moves_tables = True

    @classmethod
    def advise(cls, count: int, minutes: int | None, match_minutes: float) -> Iterator[Idea]:
        if count >= 8:
            yield cls.label, cls(rounds=rounds_in(minutes, match_minutes)), None

    def planned_rounds(self, count: int) -> int:
        return self.rounds or DEFAULT_ROUNDS

    def draw(self, field: Field) -> list[Fixture]:
        if not (fixtures := super().draw(field)):
            return []
        line = {player: at for at, player in enumerate(_Room(field, fixtures[0].round).line)}

        def place(fixture: Fixture) -> int:
            """By its middle two, so that a table with a swapped seat keeps its place."""
            sides = (side for side in fixture.sources if isinstance(side, tuple))
            return sum(sorted(line.get(e, len(line)) for side in sides for e in side)[1:3])

        matches = sorted((each for each in fixtures if NOBODY not in each.sources), key=place)
        tables = _open_tables(field)
        placed = [replace(m, position=at, table=next(tables)) for at, m in enumerate(matches, 1)]
        return placed + fixtures[len(matches) :]

    def seat_players(self, field: Field, number: int) -> list[EntryId]:
        room = _Room(field, number)
        players = room.players()
        fours = (players[at : at + 4] for at in range(0, len(players), 4))
        return [player for four in fours for player in room.partnered(four)]

    def next_tables(self, field: Field) -> dict[EntryId, int]:
        number = field.rounds_drawn + 1
        if number > self.planned_rounds(len(field.entrants)):
            return {}
        room = _Room(field, number)
        finished = {e for m in room.last_round if m.status == "finished" for e in m.entries}
        tables = list(islice(_open_tables(field), room.tables))
        return {p: tables[at // 4] for at, p in enumerate(room.sure_of_a_seat()) if p in finished}

    def length(self, count: int, tables: int | None, match_minutes: float) -> Length:
        rounds, seats = self.planned_rounds(count), 4 * min(count // 4, tables or count)
        # At worst a player sits out whenever there is somebody to come in.
        fewest = rounds // -(-count // seats)
        most = rounds if count < 2 * seats else -(-rounds * seats // count)
        return Length(rounds * seats // 4, rounds, fewest, most)

    def explained(self) -> Iterator[str]:
        yield (
            "Winners move up a table and losers stay. At table 1 the winners stay, and the losers "
            "go to the last table. Each who stayed partners one who arrived."
        )
        yield from super().explained()


class _Room:
    """Who sits where in round `number`, going by the round before."""

    def __init__(self, field: Field, number: int) -> None:
        self.field, self.chance = field, Random(f"{field.seed} round {number}")
        self.seated = [match for match in field.matches if all(match.sides)]
        latest = self.seated[-1].fixture.round if self.seated else 0
        self.last_round = [match for match in self.seated if match.fixture.round == latest]
        self.partnerships = Counter(side for match in self.seated for side in _teams(match))
        self.last_partners = {side for match in self.last_round for side in _teams(match)}

        present = {entrant[0]: None for entrant in field.available(number)}
        self.tables = max(0, min(len(present) // 4, tables_to_fill(field, number)))
        # From the head table down. Those behind somebody who has gone close up.
        self.line = [player for side in self._moved() for player in side if player in present]
        in_line = set(self.line)
        spares = [player for player in present if player not in in_line]
        self.chance.shuffle(spares)
        games = Counter(player for match in self.seated for player in match.entries)
        self.incoming = sorted(spares, key=games.__getitem__)[: 4 * self.tables]
        self.kept = 4 * self.tables - len(self.incoming)

    def players(self) -> list[EntryId]:
        """Spares take seats from the last table upward, from those who have sat out least."""
        sat_out = Counter(m.entries[0] for m in self.field.matches if not all(m.sides))
        sat_out.update(
            player
            for number, resting in self.field.resting.items()
            if number <= self.field.rounds_drawn
            for player in resting
        )
        claims = {
            player: (min(at // 4, self.tables - 1), -sat_out[player], self.chance.random())
            for at, player in enumerate(self.line)
        }
        keep_a_seat = set(sorted(self.line, key=claims.__getitem__)[: self.kept])
        return [player for player in self.line if player in keep_a_seat] + self.incoming

    def sure_of_a_seat(self) -> list[EntryId]:
        """The head of the line, down to the first table at which somebody must sit out."""
        if len(self.line) == self.kept:
            return self.line
        return self.line[: 4 * max(0, min(self.tables - 1, self.kept // 4))]

    def partnered(self, four: Sequence[EntryId]) -> list[EntryId]:
        """Last round's partners are split up. After that, the fewer repeats the better."""

        def repeats(seats: list[EntryId]) -> tuple[int, int]:
            teams = frozenset(seats[:2]), frozenset(seats[2:])
            return len(self.last_partners & {*teams}), sum(self.partnerships[t] for t in teams)

        first, *others = four
        ways = [[first, each, *(o for o in others if o != each)] for each in others]
        return min(self.chance.sample(ways, len(ways)), key=repeats)

    def _moved(self) -> Iterator[Side]:
        """From the head table down: the pair that arrives at each, then the pair that stays."""
        if not self.last_round:
            return
        winners, losers = zip(*map(self._winners_and_losers, self.last_round), strict=True)
        for pair in zip([*winners[1:], losers[0]], [winners[0], *losers[1:]], strict=True):
            yield from pair

    def _winners_and_losers(self, match: MatchState) -> tuple[Side, Side]:
        """With no winner, the pair that moves as winners do is drawn by lot."""
        won = match.advanced
        if won is None:
            won = Random(f"{self.field.seed} lot {match.key}").randrange(2)
        return match.sides[won] or NOBODY, match.sides[1 - won] or NOBODY


def _teams(match: MatchState) -> Iterator[frozenset[EntryId]]:
    return (frozenset(side or ()) for side in match.sides)


def _open_tables(field: Field) -> Iterator[int]:
    return (table for table in count_from(1) if table not in field.closed_tables)
