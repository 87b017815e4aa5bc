"""A tournament's entries in the order of their season points."""

from typing import NamedTuple

from scorekeeper.access.actors import SYSTEM
from scorekeeper.names import folded
from tournaments.models import Entry, Season, Tournament
from tournaments.seasons.queries.seasons import table_of


class Seed(NamedTuple):
    entry: Entry
    # Each player's name and points. A team of unnamed players has its own.
    parts: list[tuple[str, int]]

    @property
    def points(self) -> int:
        return sum(points for _, points in self.parts)


def by_season_points(tournament: Tournament, season: Season) -> list[Seed]:
    """Partners' points are added, a newcomer has none, and level entries go by order of entry."""
    rows = table_of(SYSTEM, season).rows
    of_player = {row.player: row.points for row in rows if row.player}
    of_team = {folded(row.name): row.points for row in rows if not row.player}
    seeds = [
        Seed(
            entry,
            [(str(player), of_player.get(player.pk, 0)) for player in entry.players]
            or [(str(entry), of_team.get(folded(entry.name), 0))],
        )
        for entry in tournament.entries.select_related("player", "partner")
    ]
    return sorted(seeds, key=lambda seed: (-seed.points, seed.entry.created_at))


def seasons_to_seed_from(tournament: Tournament) -> list[Season]:
    """The club's, newest first, but led by those that the event is in or takes entries from."""
    own = {*tournament.seasons.all(), *Season.objects.filter(leads_to__tournament=tournament)}
    return sorted(tournament.club.seasons.order_by("-created_at"), key=lambda each: each not in own)
