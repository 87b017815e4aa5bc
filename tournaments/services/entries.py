"""Changing an entry: check-in, substitutes, a pinned table, a partner for a single."""

from collections.abc import Collection, Sequence
from typing import Any

from scorekeeper.access import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.models import Game, Role, Seat
from scorekeeper.names import MAX_NAME
from scorekeeper.services.players import find_or_add_players
from tournaments.models import Entry, Tournament
from tournaments.models.entries import MAX_CONTACT
from tournaments.planning import direction
from tournaments.queries.entries import entered_players, find_entry
from tournaments.queries.snapshot import read_snapshot, takes_individuals
from tournaments.queries.tables import table_numbers
from tournaments.services.advancing import directing, note, owe_work, replan
from tournaments.services.entering import entry_names, logged
from tournaments.services.match_games import seat_players


def change_entry(actor: Actor, tournament_id: str, entry_id: str, **changes: Any) -> Entry:
    """New `players` are substitutes: games already finished keep those who played them."""
    role = Role.SCORER if changes.keys() <= {"checked_in"} else Role.DIRECTOR
    with directing(actor, tournament_id, role) as tournament:
        entry = find_entry(tournament, entry_id)
        before = logged(entry)
        if "name" in changes or "players" in changes:
            _rename(tournament, entry, changes)
        if (table := changes.get("pinned_table")) and table not in table_numbers(tournament):
            raise InvalidError(f"There is no table {table}.", "pinned_table")
        if before["checked_in"] and changes.get("checked_in") is False and not tournament.is_draft:
            raise ConflictError(f"{entry.name} is in the draw. Withdraw the entry instead.")
        for name in changes.keys() & {"contact", "external_id", "checked_in", "pinned_table"}:
            setattr(entry, name, changes[name])
        entry.save()

        if (after := logged(entry)) != before:
            summary = _summary(before, after)
            note(
                actor,
                tournament,
                "entry.changed",
                summary,
                subject=entry.pk,
                before=before,
                after=after,
            )
            if tournament.is_draft:
                return entry
            _reseat(tournament, entry)
            if entry.checked_in and not before["checked_in"] and not entry.withdrawn:
                replan(tournament, lambda now: direction.admit(now.state, entry.pk))
            else:
                owe_work(tournament.pk)
        return entry


def remove_entry(actor: Actor, tournament_id: str, entry_id: str) -> None:
    with directing(actor, tournament_id) as tournament:
        entry = find_entry(tournament, entry_id)
        if entry.checked_in and not tournament.is_draft:
            raise ConflictError(f"{entry.name} is in the draw. Withdraw the entry instead.")
        note(actor, tournament, "entry.removed", f"{entry.name} is removed", subject=entry.pk)
        entry.delete()


def pair_singles(actor: Actor, tournament_id: str, entry_ids: Sequence[str]) -> Entry:
    """Make one team of two entries that each came without a partner."""
    with directing(actor, tournament_id) as tournament:
        if takes_individuals(tournament):
            raise ConflictError("Everyone plays alone in this tournament.")
        if len(set(entry_ids)) != 2:
            raise InvalidError("Choose two different entries.", "entries")
        first, second = (find_entry(tournament, entry_id) for entry_id in entry_ids)
        for entry in (first, second):
            if entry.partner or (entry.checked_in and not tournament.is_draft):
                raise ConflictError(f"{entry.name} is not waiting for a partner.")
        names = [(entry.player_names or [entry.name])[0] for entry in (first, second)]
        remove_entry(actor, tournament_id, second.pk)
        team = {
            "name": "",
            "players": names,
            "contact": ", ".join(filter(None, [first.contact, second.contact]))[:MAX_CONTACT],
        }
        return change_entry(actor, tournament_id, first.pk, checked_in=True, **team)


def _rename(tournament: Tournament, entry: Entry, changes: dict[str, Any]) -> None:
    individuals = takes_individuals(tournament)
    name = changes.get("name", entry.name)
    players = changes.get("players", entry.player_names)
    # A name that came from the players follows them.
    if name == " & ".join(entry.player_names)[:MAX_NAME] and any(players):
        name = ""
    entry.name, players = entry_names({"name": name, "players": players}, individuals)
    staying = {player.name: player for player in entry.players}
    kept = [staying.pop(name, None) for name in players]
    new_names = [name for name, player in zip(players, kept, strict=True) if player is None]
    taken = entered_players(tournament) - {player.pk for player in staying.values()}
    found = iter(find_or_add_players(tournament.club_id, new_names, taken))
    entry.player, entry.partner, *_ = *(player or next(found) for player in kept), None, None


def _reseat(tournament: Tournament, entry: Entry) -> None:
    """The game that the entry is playing now takes its new names."""
    snapshot = read_snapshot(tournament)
    for match in snapshot.state.matches():
        if entry.pk in match.entries and match.games and match.games[-1].winner is None:
            game = Game.objects.get(pk=snapshot.games[str(match.id)][-1].id)
            sides, seats = game.sides, seat_players(snapshot, match, game)
            if game.sides != sides:
                game.seats.all().delete()
                Seat.objects.bulk_create(seats)
                game.version += 1
                game.save(update_fields=["sides", "version"])


def _summary(before: dict[str, Any], after: dict[str, Any]) -> str:
    said = {
        "name": f"is now called {after['name']}",
        "players": f"is now played by {' and '.join(after['players']) or 'unnamed players'}",
        "checked_in": "has checked in" if after["checked_in"] else "is not checked in",
        "pinned_table": f"stays at table {after['pinned_table']}"
        if after["pinned_table"]
        else "may sit anywhere",
    }
    return f"{before['name']} {', and '.join(said[n] for n in said if before[n] != after[n])}"


def check_in(
    actor: Actor, tournament_id: str, shown: Collection[str], present: Collection[str]
) -> None:
    """Of the entries `shown` on a list, those `present` are checked in and the rest are not."""
    with directing(actor, tournament_id, Role.SCORER) as tournament:
        for entry in tournament.entries.all():
            if entry.pk in shown and entry.checked_in != (entry.pk in present):
                change_entry(actor, tournament_id, entry.pk, checked_in=entry.pk in present)
