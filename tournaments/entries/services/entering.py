"""Making new entries."""

from collections.abc import Collection, Mapping, Sequence
from datetime import timedelta
from functools import reduce
from typing import Any, NotRequired, TypedDict

from django.db.models import Max
from django.utils import timezone

from scorekeeper import sql
from scorekeeper.access.actors import Actor
from scorekeeper.errors import InvalidError
from scorekeeper.names import name_from, tidy_name
from scorekeeper.server.right_of_way import between_saves
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import later, record
from tournaments import quotas
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.engine.planning import director_actions
from tournaments.entries.queries.identifying import Team
from tournaments.entries.queries.namesakes import roster_answers
from tournaments.entries.roster_reading.roster import Roster
from tournaments.entries.services.line_ups import find_line_ups
from tournaments.models import Entry, NamesakeChoice, Tournament
from tournaments.models.entries import MAX_CONTACT
from tournaments.running.queries.snapshot import takes_individuals
from tournaments.running.services.advancing import directed, replan
from tournaments.set_up.queries import check_room_for_latecomers


class NewEntry(TypedDict):
    name: NotRequired[str]
    players: NotRequired[list[str]]
    # For each of `players`, as in `Team.chosen`.
    player_ids: NotRequired[list[str]]
    contact: NotRequired[str]
    external_id: NotRequired[str]
    division: NotRequired[str]
    wants_partner: NotRequired[bool]


def import_roster(
    actor: Actor,
    tournament_id: str,
    roster: Roster,
    present: bool = False,
    answers: Mapping[str, object] | None = None,
) -> list[Entry]:
    """Add a roster's entries. `answers` are those to `roster_questions`, by key."""
    if not roster.entries:
        raise InvalidError("No names were found. Say which columns hold teams and players.")
    given = [
        NewEntry(
            name=each.name,
            players=list(each.players),
            player_ids=roster_answers(each, answers or {}),
            contact=each.contact[:MAX_CONTACT],
        )
        for each in roster.entries
    ]
    try:
        return add_entries(actor, tournament_id, given, present)
    except InvalidError as error:
        row = f"Row {roster.entries[int(error.path[0])].row}: " if error.path else ""
        raise InvalidError(row + error.message) from error


def typed_team(
    given: NewEntry, individuals: bool, *path: int, stored: Collection[str] = ()
) -> Team:
    """Checked and tidied, but for names already `stored`. Its name is by default its players'."""

    def tidy(name: str, field: str) -> str:
        return name if name in stored else tidy_name(name, *path, field)

    names = [tidy(name, "players") for name in given.get("players", [])]
    ids = given.get("player_ids", [])
    players = list(filter(None, names))
    name = tidy(given.get("name", ""), "name") or name_from(players)
    if not name:
        raise InvalidError("An entry needs a name, or its players’ names.", *path, "name")
    if len(players) > (1 if individuals else 2):
        limit = "Here an entry is one player" if individuals else "A team is two players"
        raise InvalidError(
            f"{limit}, and “{bidi_safe(name)}” has {len(players)}.", *path, "players"
        )
    chosen = [id for at, id in enumerate(ids) if at >= len(names) or names[at]]
    contacts = (given.get("contact", ""), given.get("external_id", ""))
    return Team(name, players or ([name] if individuals else []), contacts, chosen)


def logged(entry: Entry) -> dict[str, Any]:
    """For the history, which never holds contact details."""
    names = {"name": entry.name, "players": entry.player_names}
    if entry.division:
        names["division"] = entry.division
    return {**names, "checked_in": entry.checked_in, "pinned_table": entry.pinned_table}


def log_added(actor: Actor, tournament: Tournament, entries: Sequence[Entry]) -> None:
    for each in entries:
        kind = "entry.added:waiting" if each.waiting else "entry.added"
        record(actor, tournament, kind, each.name, subject=each.pk, after=logged(each))


def enter(
    actor: Actor,
    tournament: Tournament,
    given: Sequence[NewEntry],
    present: bool = False,
    waiting: bool = False,
) -> list[Entry]:
    """Add all or none. After the start they are late entries.

    `present` checks them in, and `waiting` puts them on the waitlist.
    """
    if tournament.entries.count() + len(given) > MAX_ENTRIES:
        raise InvalidError(f"A tournament holds at most {MAX_ENTRIES:,} entries.")
    quotas.ENTRIES.check(tournament.club, len(given), in_play=not tournament.is_draft)
    individuals = takes_individuals(tournament)
    teams = [
        typed_team(each, individuals, index) for index, each in enumerate(between_saves(given))
    ]
    line_ups = find_line_ups(actor, tournament, teams)
    last_seed = tournament.entries.aggregate(last=Max("seed"))["last"] or 0
    now = timezone.now()
    if tournament.is_draft:
        checked_in = present or not (tournament.check_in or waiting)
    else:
        # A latecomer who must pay first is checked in at the door.
        checked_in = not (tournament.paid_only and tournament.fee and tournament.fee["amount"])
    entries = [
        Entry(
            tournament=tournament,
            name=line_up.name,
            player=line_up.player,
            partner=line_up.partner,
            contact=each.get("contact", ""),
            external_id=each.get("external_id", ""),
            division=tidy_name(each.get("division", ""), index, "division"),
            seed=last_seed + index + 1,
            checked_in=checked_in,
            waiting=waiting,
            wants_partner=each.get("wants_partner", False) and len(line_up.players) == 1,
            # Distinct, so that the order of entry outlives any change of seeds.
            created_at=now + timedelta(microseconds=index),
        )
        for index, (each, line_up) in enumerate(zip(between_saves(given), line_ups, strict=True))
    ]
    check_room_for_latecomers(tournament, len(entries) if checked_in else 0)
    later(sql.Insertion(Entry, entries).run)
    lined_up = zip(entries, line_ups, strict=True)
    choices = [choice for entry, line_up in lined_up for choice in line_up.choices_for(entry)]
    later(sql.Insertion(NamesakeChoice, choices).run)
    log_added(actor, tournament, entries)
    if checked_in and not tournament.is_draft:
        ids = [entry.pk for entry in entries]
        replan(tournament, lambda now: reduce(director_actions.admit, ids, now.state), entries)
    return entries


add_entries = directed()(enter)
