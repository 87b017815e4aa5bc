"""Changing an entry: check-in, substitutes, a pinned table, a partner for a single."""

from collections.abc import Collection, Sequence
from copy import copy
from functools import partial, reduce
from typing import Any

from django.db.models import Q

from scorekeeper.access.actors import Actor, require_role
from scorekeeper.errors import ConflictError, InvalidError, only_item
from scorekeeper.models import Player, Role
from scorekeeper.names import name_from, tidy_name
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import later, record
from tournaments.engine.planning import director_actions
from tournaments.engine.planning.state import TournamentState
from tournaments.entries.queries.identifying import staying
from tournaments.entries.services.entering import NewEntry, logged, typed_team
from tournaments.entries.services.line_ups import find_line_ups
from tournaments.models import Entry, NamesakeChoice, Tournament
from tournaments.models.entries import MAX_CONTACT
from tournaments.money.services.payments import require_paid, require_refunded
from tournaments.running.queries.snapshot import (
    Snapshot,
    entry_names,
    find_entry,
    find_tournament,
    read_snapshot,
    takes_individuals,
)
from tournaments.running.services.advancing import directed, directing, owe_work, replan
from tournaments.running.services.reseating import move_seats, reseat
from tournaments.set_up.queries import check_room_for_latecomers
from tournaments.tables.queries import table_numbers
from tournaments.waitlist.services import fill_places

NAMING = {"name", "players", "player_ids"}
AS_GIVEN = ("checked_in", "pinned_table", "contact", "external_id", "wants_partner")
TOLD = ("name", "player_names", "division", *AS_GIVEN)


@directed(Role.SCORER)
def change_entry(actor: Actor, tournament: Tournament, /, entry_id: str, **changes: Any) -> Entry:
    """Change what is given. New `players` are substitutes: finished games keep their own."""
    if changes.keys() - {"checked_in"}:
        require_role(actor, Role.DIRECTOR, tournament.club_id)
    entry = find_entry(tournament, entry_id)
    old, renaming = copy(entry), bool(changes.keys() & NAMING)
    if (table := changes.get("pinned_table")) and table not in table_numbers(tournament.hall):
        raise InvalidError(f"There is no table {table}.", "pinned_table")
    if changes.get("checked_in") is False:
        _check_not_drawn(tournament, entry)
    for name in changes.keys() & AS_GIVEN:
        setattr(entry, name, changes[name])
    if "division" in changes:
        entry.division = tidy_name(changes["division"], "division")
    namesakes = _rename(actor, tournament, entry, changes) if renaming else {}
    entry.wants_partner &= len(entry.players) == 1
    # Whoever the desk checks in has a place, whatever the cap.
    entry.waiting &= not entry.checked_in
    arrives = entry.checked_in and not old.checked_in
    check_room_for_latecomers(tournament, int(arrives))
    later(entry.save)

    if not log_change(actor, tournament, old, entry, namesakes):
        return entry
    late = [entry] if arrives and not entry.withdrawn else []
    if tournament.is_draft:
        later(partial(fill_places, tournament))
        # It may be the one that moves up.
        later(partial(entry.refresh_from_db, fields=["waiting", "checked_in"]))
    elif renaming:
        # Settling a namesake moves seats and stand-ins, so then the draw is read afterwards.
        ahead = None if namesakes else read_snapshot(tournament, unsaved=[entry])
        labels = entry_names(tournament)
        later(lambda: reseat(ahead or read_snapshot(tournament), labels, entry.pk))
        if late or tournament.room_id:
            # Planned from here, it is this match that waits for a substitute who is busy.
            later(partial(_admit, tournament, late))
        else:
            later(partial(owe_work, tournament.pk))
    elif late:
        _admit(tournament, late)
    else:
        later(partial(owe_work, tournament.pk))
    return entry


def log_change(
    actor: Actor, tournament: Tournament, old: Entry, entry: Entry, namesakes: dict[Player, bool]
) -> bool:
    """Returns whether anything has changed."""
    # Only whether each has a value, which keeps contact details out of the history.
    changed = {f: bool(new) for f in TOLD if (new := getattr(entry, f)) != getattr(old, f)}
    if changed or namesakes:
        record(
            actor,
            tournament,
            "entry.changed",
            old.name,
            *(player.name for player in namesakes),
            subject=entry.pk,
            before=logged(old),
            after=logged(entry),
            changed=changed,
            swapped=list(namesakes.values()),
        )
    return bool(changed or namesakes)


def _check_not_drawn(tournament: Tournament, entry: Entry) -> None:
    if entry.checked_in and not tournament.is_draft:
        raise ConflictError(f"{bidi_safe(entry.name)} is in the draw. Withdraw the entry instead.")


def remove_entry(actor: Actor, tournament_id: str, entry_id: str) -> None:
    with directing(actor, tournament_id) as tournament:
        _remove(actor, tournament, find_entry(tournament, entry_id))
        fill_places(tournament)


def _remove(actor: Actor, tournament: Tournament, entry: Entry) -> None:
    _check_not_drawn(tournament, entry)
    require_refunded(tournament, entry)
    record(actor, tournament, "entry.removed", entry.name, subject=entry.pk)
    if tournament.is_draft:
        entry.delete()
        return
    # A namesake of the entry loses its "(2)", in its game and as champion.
    labels = entry_names(tournament)
    entry.delete()
    reseat(read_snapshot(tournament), labels)
    owe_work(tournament.pk)


def pair_singles(actor: Actor, tournament_id: str, entry_ids: Sequence[str]) -> Entry:
    """Make one team of two entries that each came without a partner."""
    with directing(actor, tournament_id) as tournament:
        if takes_individuals(tournament):
            raise ConflictError("Everyone plays alone in this tournament.")
        if len(set(entry_ids)) != 2:
            raise InvalidError("Choose two different entries.", "entries")
        first, second = (find_entry(tournament, entry_id) for entry_id in entry_ids)
        for entry in (first, second):
            if entry.partner or entry.withdrawn or (entry.checked_in and not tournament.is_draft):
                raise ConflictError(f"{bidi_safe(entry.name)} is not waiting for a partner.")
        names = [(entry.player_names or [entry.name])[0] for entry in (first, second)]
        second.payments.update(entry=first)
        second.acceptances.update(entry=first)
        second.qualifications.update(entry=first)
        second.links.update(entry=first)
        second.push_subscriptions.update(entry=first)
        _remove(actor, tournament, second)
        team = {
            "name": "",
            "players": names,
            "player_ids": [entry.player_id or "" for entry in (first, second)],
            "contact": ", ".join(filter(None, [first.contact, second.contact]))[:MAX_CONTACT],
        }
        return change_entry(actor, tournament_id, first.pk, checked_in=True, **team)


def _rename(
    actor: Actor, tournament: Tournament, entry: Entry, changes: dict[str, Any]
) -> dict[Player, bool]:
    """Give the entry its new name and players.

    Returns the namesakes whom that settles, and whether each takes the place of a wrong one.
    """
    given = NewEntry(
        name=changes.get("name", entry.name),
        players=changes.get("players", entry.player_names),
        player_ids=changes.get("player_ids", []),
        contact=entry.contact,
        external_id=entry.external_id,
    )
    # A name that came from the players follows them.
    if given["name"] == name_from(entry.player_names) and any(given["players"]):
        given["name"] = ""
    team = typed_team(
        given, takes_individuals(tournament), stored=[entry.name, *entry.player_names]
    )
    with only_item():
        (line_up,) = find_line_ups(actor, tournament, [team], changing=entry)

    namesakes, choices = {}, entry.namesake_choices
    guesses = set(choices.filter(guessed=True).values_list("player", flat=True))
    for was, player in zip(staying(entry, team.players), line_up.players, strict=True):
        if was and was not in line_up.players:
            # The name stays, so this is no substitute: the wrong record was entered.
            later(partial(move_seats, tournament, entry, was, player))
            namesakes[player] = True
        elif player.pk in guesses and player in line_up.doubts:
            namesakes[player] = False
    later(choices.filter(~Q(player__in=line_up.players) | Q(player__in=line_up.doubts)).delete)
    later(partial(NamesakeChoice.objects.bulk_create, line_up.choices_for(entry)))
    entry.name, entry.player, entry.partner = line_up.name, line_up.player, line_up.partner
    return namesakes


def take_attendance(
    actor: Actor, tournament_id: str, present: Sequence[str], absent: Sequence[str]
) -> None:
    """Check in those `present` and check out those `absent`. Each must be an entry's id."""
    known = set(find_tournament(actor, tournament_id).entries.values_list("pk", flat=True))
    came = set(present)
    for name, ids in (("present", present), ("absent", absent)):
        for index, entry in enumerate(ids):
            if entry not in known:
                raise InvalidError("The tournament has no such entry.", name, index)
            if name == "absent" and entry in came:
                raise InvalidError("That entry is also listed as present.", name, index)
    check_in(actor, tournament_id, {*came, *absent}, came)


@directed(Role.SCORER)
def check_in(
    actor: Actor, tournament: Tournament, shown: Collection[str], present: Collection[str]
) -> None:
    """Of the entries `shown` on a list, those `present` are checked in and the rest are not."""
    listed = tournament.entries.select_related("player", "partner")
    entries = [e for e in listed if e.pk in shown and e.checked_in != (e.pk in present)]
    for entry in entries:
        _check_not_drawn(tournament, old := copy(entry))
        entry.checked_in = entry.pk in present
        log_change(actor, tournament, old, entry, {})
    came = [entry.pk for entry in entries if entry.checked_in]
    left = [entry.pk for entry in entries if not entry.checked_in]
    check_room_for_latecomers(tournament, len(came))
    # Whoever the desk checks in has a place, whatever the cap.
    later(partial(Entry.objects.filter(pk__in=came).update, checked_in=True, waiting=False))
    later(partial(Entry.objects.filter(pk__in=left).update, checked_in=False))
    if tournament.is_draft:
        later(partial(fill_places, tournament))
    elif entries:
        _admit(tournament, entries)


def _admit(tournament: Tournament, arrived: Sequence[Entry]) -> None:
    late = [entry for entry in arrived if not entry.withdrawn]

    def admitted(now: Snapshot) -> TournamentState:
        require_paid(now, late)
        return reduce(director_actions.admit, (entry.pk for entry in late), now.state)

    replan(tournament, admitted, arrived)
