"""Those whom an event or a season ranks, best first, as another event could take them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.access.actors import SYSTEM
from scorekeeper.ids import ID_LENGTH, digest
from scorekeeper.models import Player
from scorekeeper.names import folded
from tournaments.engine.money.contests import left_without_playing
from tournaments.engine.standings import Standing
from tournaments.models import Entry, Season, Tournament
from tournaments.running.queries.snapshot import Snapshot, read_snapshot
from tournaments.seasons.queries.seasons import SeasonTable, table_of


class Finisher(NamedTuple):
    # The id of its entry in an event, or of its player in a season.
    id: str
    name: str
    place: int
    # Two for a team that was formed at a cut. A season's may be unsaved.
    entries: list[Entry]
    # Finishers who have one of these in common are level on every tie-break.
    levels: frozenset[object]
    left: bool = False

    @property
    def players(self) -> list[Player]:
        return [player for entry in self.entries for player in entry.players]


def has_places(source: Tournament | Season) -> bool:
    """An event has once it is finished, and a season once one of its events is."""
    if isinstance(source, Season):
        return source.tournaments.filter(status=Tournament.Status.FINISHED).exists()
    return source.status == Tournament.Status.FINISHED


def finishers_of(source: Tournament | Season, individuals: bool) -> list[Finisher]:
    """`individuals` is whether the event that would take them is for single players."""
    if isinstance(source, Season):
        return list(_of_a_season(table_of(SYSTEM, source), individuals))
    return list(_of_an_event(read_snapshot(source), individuals))


def _of_an_event(snapshot: Snapshot, individuals: bool) -> Iterator[Finisher]:
    """The last stage's ranks, then those who missed each cut.

    A team that was formed at a cut is one finisher, or two if they are to play alone again.
    """
    state, placed, ahead = snapshot.state, set[str](), 0
    # Going home early gives up no place in an event on another day.
    left = state.withdrawn | left_without_playing(state)
    for stage in reversed([stage for stage in state.stages if stage.begun]):
        ranked = state.standings(stage, share_ranks=state.ended)
        places: dict[int, int] = {}
        for row in [row for row in ranked if placed.isdisjoint(row.record.entrant)]:
            team = row.record.entrant
            placed.update(team)
            ahead += 1
            for side in [(entry,) for entry in team] if individuals else [team]:
                yield Finisher(
                    id=side[0],
                    name=snapshot.name(side),
                    place=places.setdefault(row.rank, ahead),
                    entries=[snapshot.entries[entry] for entry in side],
                    levels=_levels(stage.number, row),
                    left=not left.isdisjoint(side),
                )


def _levels(stage: int, row: Standing) -> frozenset[object]:
    """A row is compared in its own table, and with those of its place in other groups."""
    own = (stage, "in", row.record.group, row.steps)
    across = (stage, "across", row.group_rank, row.steps_across_groups)
    return frozenset([own, across] if row.steps_across_groups else [own])


def _of_a_season(table: SeasonTable, individuals: bool) -> Iterator[Finisher]:
    """Regular partners are one finisher, with the better place of the two."""
    players = Player.objects.in_bulk([row.player for row in table.rows if row.player])
    teams = {} if individuals else _regular_teams(table)
    seen: set[str | None] = set()
    for row in table.rows:
        if row.player is None:
            id, entry = digest(folded(row.name))[:ID_LENGTH], Entry(name=row.name)
        elif row.player in seen:
            continue
        elif team := teams.get(row.player):
            id, entry = min(player.pk for player in team.players), team
            seen |= {team.player_id, team.partner_id}
        else:
            id, entry = row.player, Entry(name=row.name, player=players[row.player])
        name = str(entry) if entry.partner else row.label.name
        yield Finisher(id, name, row.rank, [entry], frozenset([row.rank]))


def _regular_teams(table: SeasonTable) -> dict[str | None, Entry]:
    """By player id, the latest entry of two who each played most of their events together."""
    events = {row.player: len(row.results) for row in table.rows}
    entries = Entry.objects.filter(tournament__in=table.counted, checked_in=True)
    teams = entries.exclude(partner=None).select_related("player", "partner", "tournament")
    together: dict[frozenset[str | None], dict[str, Entry]] = defaultdict(dict)
    for entry in sorted(teams, key=lambda entry: (entry.tournament.held_at, entry.created_at)):
        together[frozenset([entry.player_id, entry.partner_id])][entry.tournament_id] = entry
    return {
        player: list(by_event.values())[-1]
        for pair, by_event in together.items()
        if all(each in events and 2 * len(by_event) > events[each] for each in pair)
        for player in pair
    }
