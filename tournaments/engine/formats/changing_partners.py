"""Formats for players who come alone, and are given a partner each round."""

from abc import abstractmethod
from dataclasses import dataclass

from tournaments.engine.fixtures import NOBODY, EntryId, Pairing, Side
from tournaments.engine.formats.base import Field
from tournaments.engine.formats.by_round import ByRound
from tournaments.engine.formats.options import Between, option

DEFAULT_ROUNDS = 5
MOST_ROUNDS_OFFERED = 8


@dataclass(frozen=True)
class ChangingPartners(ByRound):
    bye = "noted"
    absence = "missed_rounds_count"
    fewest_entries = 4
    allows_best_of = False
    for_individuals = True

    rounds: int | None = option(
        None, "Rounds", Between(1, 40), in_play=True, blank="To suit the field"
    )

    @abstractmethod
    def seat_players(self, field: Field, number: int) -> list[EntryId]:
        """Four to a table, with partners side by side. Asked only if at least four are there."""

    def pair(self, field: Field, number: int) -> list[Pairing]:
        present = [entrant[0] for entrant in field.available(number)]
        seated = self.seat_players(field, number) if len(present) >= 4 else []
        sides: list[Side] = list(zip(seated[::2], seated[1::2], strict=True))
        playing = set(seated)
        return [
            *zip(sides[::2], sides[1::2], strict=True),
            *(((player,), NOBODY) for player in present if player not in playing),
        ]


def rounds_in(minutes: int | None, match_minutes: float, kept_back: int = 0) -> int | None:
    """As many rounds as there is time for. Fewer than 3 would rank nobody fairly."""
    if minutes is None:
        return None
    return min(max(int(minutes // match_minutes) - kept_back, 3), MOST_ROUNDS_OFFERED)


def tables_to_fill(field: Field, number: int) -> int:
    """The most tables that the draw may use, besides those that the director has arranged."""
    most = len(field.entrants) // 4
    # With every table closed the round is still drawn, and waits for one to open.
    tables = most if field.tables is None else min(most, max(field.tables, 1))
    return tables - sum(all(pairing) for pairing in field.arranged.get(number, ()))
