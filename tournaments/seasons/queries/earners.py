"""Who earns season points at one finished event, and for how much of it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from scorekeeper.models import Player
from scorekeeper.names import folded, spelling, told_apart
from tournaments.engine.season_table import Share
from tournaments.models import Entry
from tournaments.running.queries.seats import sittings
from tournaments.running.queries.snapshot import Snapshot
from tournaments.standings.queries.standings import final_places


class Earner(NamedTuple):
    """`who` is the same at every event. `player` is None for a team of unnamed players."""

    who: str
    player: str | None
    name: str
    share: Share


def earners(snapshot: Snapshot) -> Iterator[Earner]:
    """Those who played an entry's games share its points. One that left before any earns none."""
    line_ups: dict[str, list[list[Player]]] = defaultdict(list)
    for sitting in sittings(snapshot):
        if sitting.game.result.played_out:
            line_ups[sitting.entry].append([seat.player for seat in sitting.seats])
    left, teams = _left(snapshot), _team_names(snapshot, folded)
    scored = _points_scored(snapshot)
    for entry_id, place in final_places(snapshot).items():
        games = line_ups[entry_id]
        if not games and entry_id in left:
            continue
        # One that won only by byes and forfeits is taken to have been there throughout.
        games = games or [[]]
        played = _games_played(snapshot.entries[entry_id], games)
        whole = Share(place, len(games), len(games), scored[entry_id])
        for player, count in played.items():
            yield Earner(player.pk, player.pk, player.name, whole._replace(played=count))
        if not played:
            yield Earner(f"team {folded(teams[entry_id])}", None, teams[entry_id], whole)


def earners_under_first_rules(snapshot: Snapshot) -> Iterator[Earner]:
    """As in version 0.1: an entry's last players each earn all its points, played or not."""
    teams, scored = _team_names(snapshot, spelling), _points_scored(snapshot)
    for entry_id, place in final_places(snapshot).items():
        players, whole = snapshot.entries[entry_id].players, Share(place, scored=scored[entry_id])
        for player in players:
            yield Earner(player.pk, player.pk, player.name, whole)
        if not players:
            yield Earner(f"team {spelling(teams[entry_id])}", None, teams[entry_id], whole)


def _points_scored(snapshot: Snapshot) -> Counter[str]:
    """By entry id: its points for, as the standings of every stage have them."""
    scored: Counter[str] = Counter()
    for stage in (stage for stage in snapshot.state.stages if stage.begun):
        for row in snapshot.state.standings(stage):
            scored.update(dict.fromkeys(row.record.entrant, row.record.points_for))
    return scored


def _games_played(entry: Entry, games: Sequence[Sequence[Player]]) -> Counter[Player]:
    """A player who was named only later, and replaced nobody, is taken to have played."""
    return Counter(
        player
        for seated in games
        for player in (entry.players if {*seated} <= {*entry.players} else seated)
    )


def _left(snapshot: Snapshot) -> set[str]:
    """Entries that withdrew, went home, or forfeited a match."""
    left = {entry.pk for entry in snapshot.entries.values() if entry.withdrawn or entry.gone_home}
    for match in snapshot.state.matches():
        if match.outcome and match.outcome.forfeit:
            left.update(match.sides[int(match.outcome.winner == 0)] or ())
    return left


def _team_names(snapshot: Snapshot, key: Callable[[str], str]) -> dict[str, str]:
    """Two teams of one event stay two, even if their names match."""
    in_order = sorted(snapshot.entries.values(), key=lambda entry: entry.created_at)
    return told_apart({entry.pk: entry.name for entry in in_order}, key)
