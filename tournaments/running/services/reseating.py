"""Keeping games in step with entries whose names or players have changed."""

from collections.abc import Mapping

from scorekeeper.games.services.versions import save_new_version
from scorekeeper.models import Game, Player, Seat
from tournaments.engine.results import DONE, MatchState
from tournaments.models import Entry, StandIn, Tournament
from tournaments.running.queries.seats import sittings
from tournaments.running.queries.snapshot import Snapshot, read_snapshot
from tournaments.running.services.match_games import seat_players
from tournaments.running.services.stand_in_events import lapse


def reseat(snapshot: Snapshot, old_names: Mapping[str, str], entry_id: str = "") -> None:
    """Games in play take the entry's new players, and every name that is not as in `old_names`.

    Renaming one entry can give or take another's "(2)".
    """
    changed = {entry_id, *(pk for pk, name in snapshot.names.items() if name != old_names.get(pk))}
    for match in snapshot.state.matches():
        if entry_id in match.entries and match.status not in (*DONE, "held"):
            lapse(snapshot, _overtaken(snapshot, match))
        if changed & {*match.entries} and match.games and not match.games[-1].ended:
            game = Game.objects.get(pk=snapshot.games[str(match.id)][-1].id)
            seated = game.seats.order_by("side", "position").values_list("player", flat=True)
            sides, seats = game.sides, seat_players(snapshot, match, game)
            if game.sides != sides or [seat.player_id for seat in seats] != list(seated):
                game.seats.all().delete()
                Seat.objects.bulk_create(seats)
                save_new_version(game, "sides")


def move_seats(tournament: Tournament, entry: Entry, wrong: Player, right: Player) -> None:
    """The games that the entry has played pass from one record to another."""
    for sitting in sittings(read_snapshot(tournament)):
        for seat in sitting.seats:
            if sitting.entry == entry.pk and seat.player == wrong:
                pass_seat(seat, right)
    entry.stand_ins.filter(out=wrong).update(out=right)


def pass_seat(seat: Seat, player: Player) -> None:
    seat.player = player
    seat.save(update_fields=["player"])
    seat.game.sides[seat.side]["players"][seat.position] = player.name
    save_new_version(seat.game, "sides")


def _overtaken(snapshot: Snapshot, match: MatchState) -> list[StandIn]:
    """Stand-ins for a player who has left the entry, or who now have a seat of their own."""
    seated = {player for entry in match.entries for player in snapshot.entries[entry].players}
    return [
        each
        for each in snapshot.stand_ins.get(str(match.id), ())
        if each.player in seated or each.out not in snapshot.entries[each.entry_id].players
    ]
