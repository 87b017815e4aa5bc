"""Who sat for each entry, game by game."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.models import Seat
from tournaments.running.queries.rows import GameRow
from tournaments.running.queries.snapshot import Snapshot


class Sitting(NamedTuple):
    """One entry in one game. `seats` is empty where its players were not named."""

    entry: str
    game: GameRow
    side: int
    seats: list[Seat]


def sittings(snapshot: Snapshot) -> Iterator[Sitting]:
    """Each entry's sitting in each game of every match that is not void."""
    seats: dict[tuple[str, int], list[Seat]] = defaultdict(list)
    ours = Seat.objects.filter(game__parent=snapshot.tournament.pk)
    for seat in ours.select_related("player").order_by("position"):
        seats[seat.game_id, seat.side].append(seat)
    for match in snapshot.state.matches():
        for game in snapshot.games.get(str(match.id), ()) if match.status != "void" else ():
            for side, entries in enumerate(match.sides):
                yield from _of_a_side(entries or (), game, side, seats[game.id, side])


def _of_a_side(
    entries: tuple[str, ...], game: GameRow, side: int, seats: list[Seat]
) -> Iterator[Sitting]:
    for position, entry in enumerate(entries):
        # Individuals who partner each other sit in the order of their entries.
        own = [seats[position]] if len(seats) == len(entries) else []
        yield Sitting(entry, game, side, seats if len(entries) == 1 else own)
