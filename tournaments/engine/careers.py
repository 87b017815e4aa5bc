"""Games in, careers out. A career stays the same size however many games it has taken in."""

from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict

from openskill.models import PlackettLuce

# Beta is how much luck there is in one game. The default suits chess, and is far too sure of cards.
MODEL = PlackettLuce(beta=25)
TREND_EVENTS = 30
RECENT_GAMES = 10
# The counts that figures are divided by. Each also counts the games that added to it.
BASES = ("hands", "bids", "contracts", "nils", "blind_nils")


class Line(TypedDict):
    """One seat in one game. `player` is None where nobody was named."""

    player: str | None
    counts: dict[str, int]


class Played(NamedTuple):
    game: str
    tournament: str
    # None for a draw, which ranks the sides alike.
    winner: int | None
    sides: list[list[Line]]


class Night(TypedDict):
    tournament: str
    rating: float
    counts: dict[str, int]


@dataclass
class Career:
    rating: float = MODEL.mu
    uncertainty: float = MODEL.sigma
    counts: dict[str, int] = field(default_factory=dict)
    # By the other player's id, as `record_with` reads them.
    partners: dict[str, list[int]] = field(default_factory=dict)
    opponents: dict[str, list[int]] = field(default_factory=dict)
    # Both oldest first. A recent game is its id and the player's side.
    trend: list[Night] = field(default_factory=list)
    recent: list[tuple[str, int]] = field(default_factory=list)


def take_in(careers: MutableMapping[str, Career], played: Played) -> None:
    """Add one game to the careers of those who played it. Order matters to the ratings."""
    played = _without_those_on_both_sides(played)
    seated = [[_career_of(careers, line["player"]) for line in side] for side in played.sides]
    teams = [[MODEL.rating(each.rating, each.uncertainty) for each in side] for side in seated]
    rated = MODEL.rate(teams, ranks=[float(side != played.winner) for side in range(len(teams))])
    for side, lines in enumerate(played.sides):
        for line, career, rating in zip(lines, seated[side], rated[side], strict=True):
            career.rating, career.uncertainty = rating.mu, rating.sigma
            _add_game(career, played, side, line)


def record_with(met: Mapping[str, list[int]], other: str) -> tuple[int, int, int]:
    """Games, wins and draws with one partner or opponent. The first release stored no draws."""
    games, wins, *draws = met.get(other, (0, 0))
    return games, wins, sum(draws)


def _without_those_on_both_sides(played: Played) -> Played:
    """Somebody whose two entries met has neither won nor lost, so their seats go unnamed."""
    first, second = ({line["player"] for line in side} for side in played.sides)
    nobody = Line(player=None, counts={})
    sides = [
        [nobody if line["player"] in first & second else line for line in side]
        for side in played.sides
    ]
    return played._replace(sides=sides)


def _career_of(careers: MutableMapping[str, Career], player: str | None) -> Career:
    """An unnamed player counts as a newcomer, and is forgotten afterwards."""
    return careers.setdefault(player, Career()) if player else Career()


def _add_game(career: Career, played: Played, side: int, line: Line) -> None:
    won, drew = int(side == played.winner), int(played.winner is None)
    bases = {f"games_with_{name}": 1 for name in BASES if name in line["counts"]}
    counts = {"games": 1, "wins": won, "draws": drew, **line["counts"], **bases}
    career.counts = _added(career.counts, counts)
    for at, others in enumerate(played.sides):
        met = career.partners if at == side else career.opponents
        for other in others:
            if other["player"] and other["player"] != line["player"]:
                games, wins, draws = record_with(met, other["player"])
                met[other["player"]] = [games + 1, wins + won, draws + drew]

    earlier = [night for night in career.trend if night["tournament"] != played.tournament]
    so_far = next((n["counts"] for n in career.trend if n["tournament"] == played.tournament), {})
    night = Night(tournament=played.tournament, rating=career.rating, counts=_added(so_far, counts))
    career.trend = [*earlier, night][-TREND_EVENTS:]
    career.recent = [*career.recent, (played.game, side)][-RECENT_GAMES:]


def _added(first: dict[str, int], second: dict[str, int]) -> dict[str, int]:
    return first | {name: first.get(name, 0) + count for name, count in second.items()}
