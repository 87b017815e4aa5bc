"""New entries: from the organizer, or by the sign-up link."""

from collections.abc import Sequence
from datetime import timedelta
from functools import reduce
from hmac import compare_digest
from typing import Any, NotRequired, TypedDict

from django.db.models import Max
from django.utils import timezone

from scorekeeper.access import SYSTEM, Actor
from scorekeeper.errors import ConflictError, InvalidError, NotFoundError
from scorekeeper.models import Event
from scorekeeper.names import MAX_NAME, folded, tidy_name
from scorekeeper.services.players import find_or_add_players
from scorekeeper.services.writing import log
from tournaments.formats.base import MAX_ENTRIES
from tournaments.models import Entry, Tournament
from tournaments.models.entries import MAX_CONTACT
from tournaments.planning import direction
from tournaments.queries.entries import entered_players
from tournaments.queries.snapshot import takes_individuals
from tournaments.services.advancing import directing, replan
from tournaments.transfer.roster import Roster


class NewEntry(TypedDict):
    name: NotRequired[str]
    players: NotRequired[list[str]]
    contact: NotRequired[str]
    external_id: NotRequired[str]


def add_entries(
    actor: Actor, tournament_id: str, given: Sequence[NewEntry], present: bool = False
) -> list[Entry]:
    """All are added, or none. After the start they are late entries. `present` checks them in."""
    with directing(actor, tournament_id) as tournament:
        return _add(actor, tournament, given, present)


def import_roster(
    actor: Actor, tournament_id: str, roster: Roster, present: bool = False
) -> list[Entry]:
    if not roster.entries:
        raise InvalidError("No names were found. Say which columns hold teams and players.")
    given = [
        NewEntry(name=each.name, players=list(each.players), contact=each.contact[:MAX_CONTACT])
        for each in roster.entries
    ]
    try:
        return add_entries(actor, tournament_id, given, present)
    except InvalidError as error:
        row = f"Row {roster.entries[int(error.path[0])].row}: " if error.path else ""
        raise InvalidError(row + error.message) from error


def sign_up(tournament_id: str, key: str, given: NewEntry) -> Entry:
    """An entry made by its own players. The same one sent again is found, not added."""
    with directing(SYSTEM, tournament_id) as tournament:
        check_sign_up_link(tournament, key)
        name, players = entry_names(given, takes_individuals(tournament), 0)
        entries = list(
            tournament.entries.filter(withdrawn=False).select_related("player", "partner")
        )
        mine = (folded(name), list(map(folded, players)), given.get("contact", ""))
        for entry in entries:
            if (folded(entry.name), list(map(folded, entry.player_names)), entry.contact) == mine:
                return entry
        if len(entries) >= (tournament.sign_up_cap or MAX_ENTRIES):
            raise ConflictError("Sorry, every place is taken.")
        return _add(SYSTEM, tournament, [given])[0]


def check_sign_up_link(tournament: Tournament, key: str) -> None:
    if not (
        tournament.is_draft
        and tournament.sign_up_key
        and compare_digest(tournament.sign_up_key, key)
    ):
        raise NotFoundError("Sign-up is closed. Ask at the desk.")


def entry_names(given: NewEntry, individuals: bool, *path: int) -> tuple[str, list[str]]:
    """An entry with no name of its own goes by its players' names."""
    players = [tidy_name(name, *path, "players") for name in given.get("players", [])]
    players = list(filter(None, players))
    name = tidy_name(given.get("name", ""), *path, "name") or " & ".join(players)[:MAX_NAME]
    if not name:
        raise InvalidError("An entry needs a name, or its players’ names.", *path, "name")
    if len(players) > (1 if individuals else 2):
        limit = "Here an entry is one player" if individuals else "A team is two players"
        raise InvalidError(f"{limit}, and “{name}” has {len(players)}.", *path, "players")
    return name, players or ([name] if individuals else [])


def logged(entry: Entry) -> dict[str, Any]:
    """For the history, which never holds contact details."""
    names = {"name": entry.name, "players": entry.player_names}
    return {**names, "checked_in": entry.checked_in, "pinned_table": entry.pinned_table}


def _add(
    actor: Actor, tournament: Tournament, given: Sequence[NewEntry], present: bool = False
) -> list[Entry]:
    if tournament.entries.count() + len(given) > MAX_ENTRIES:
        raise InvalidError(f"A tournament holds at most {MAX_ENTRIES:,} entries.")
    individuals = takes_individuals(tournament)
    named = [entry_names(each, individuals, index) for index, each in enumerate(given)]
    everyone = [name for _, players in named for name in players]
    found = iter(find_or_add_players(tournament.club_id, everyone, entered_players(tournament)))
    last_seed = tournament.entries.aggregate(last=Max("seed"))["last"] or 0
    now = timezone.now()
    entries = [
        Entry(
            tournament=tournament,
            name=name,
            player=next(found) if players else None,
            partner=next(found) if players[1:] else None,
            contact=each.get("contact", ""),
            external_id=each.get("external_id", ""),
            seed=last_seed + index + 1,
            checked_in=present or not (tournament.check_in and tournament.is_draft),
            # Distinct, so that the order of entry outlives any change of seeds.
            created_at=now + timedelta(microseconds=index),
        )
        for index, (each, (name, players)) in enumerate(zip(given, named, strict=True))
    ]
    Entry.objects.bulk_create(entries, batch_size=500)
    where = {"club_id": tournament.club_id, "parent": tournament.pk, "actor": actor.name}
    log(
        [
            Event(
                kind="entry.added",
                subject=e.pk,
                summary=f"{e} is entered",
                after=logged(e),
                **where,
            )
            for e in entries
        ]
    )
    if not tournament.is_draft:
        ids = [entry.pk for entry in entries]
        replan(tournament, lambda now: reduce(direction.admit, ids, now.state))
    return entries
