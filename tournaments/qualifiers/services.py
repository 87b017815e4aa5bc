"""Naming an event's qualifiers, and entering those who earned a place in them."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NotRequired, TypedDict

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError, or_not_found
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import record, recording_together
from tournaments.entries.services.entering import NewEntry, add_entries
from tournaments.entries.services.entries import change_entry
from tournaments.models import Entry, Qualification, Qualifier, Season, Tournament
from tournaments.models.entries import MAX_CONTACT
from tournaments.qualifiers.queries.choosing import Choice, Line, choose
from tournaments.qualifiers.queries.finishers import has_places
from tournaments.qualifiers.queries.places import EarnedPlaces, places_in
from tournaments.running.queries.snapshot import takes_individuals
from tournaments.running.services.advancing import advance, directing
from tournaments.waitlist.services import fill_places, give_place

MAX_QUALIFIERS = 64


class Range(TypedDict):
    """Places in one `tournament` or one `season`, given by its id."""

    tournament: NotRequired[str]
    season: NotRequired[str]
    top: int
    skip: NotRequired[int]


def set_qualifier(actor: Actor, tournament_id: str, given: Range) -> Qualifier:
    """Promise places, and enter nobody yet. The same source and `skip` again changes `top`."""
    with _still_open(actor, tournament_id) as tournament:
        qualifier = _qualifier(tournament, given)
        if given["top"] < (filled := _filled(qualifier)):
            message = f"{filled} have already qualified there. Withdraw or remove some first."
            raise ConflictError(message, "top")
        _save(actor, qualifier, given["top"])
        return qualifier


def lead_to_the_same(actor: Actor, last: Tournament, copy: Tournament) -> None:
    """Make a copy a qualifier for whatever `last` leads to, if that is still to come."""
    for each in last.leads_to.filter(tournament__status=Tournament.Status.DRAFT):
        final = each.tournament
        too_late = final.starts_at and copy.starts_at and final.starts_at <= copy.starts_at
        if not too_late and final.qualifiers.count() < MAX_QUALIFIERS:
            set_qualifier(actor, final.pk, Range(tournament=copy.pk, top=each.top, skip=each.skip))


def remove_qualifier(actor: Actor, tournament_id: str, qualifier_id: str) -> None:
    with directing(actor, tournament_id) as tournament:
        found = tournament.qualifiers.filter(pk=qualifier_id).first()
        qualifier = or_not_found(found, "The tournament has no such qualifier.")
        if qualifier.qualifications.exists():
            name = bidi_safe(str(qualifier))
            raise ConflictError(f"Entries have qualified in {name}. Remove them first.")
        record(actor, tournament, "qualifier.removed", str(qualifier), subject=qualifier.pk)
        qualifier.delete()
        _note_qualifiers(tournament)
        fill_places(tournament)


def qualify(
    actor: Actor, tournament_id: str, ranges: Sequence[Range], without: Collection[str] = ()
) -> list[Choice]:
    """Enter `top` more from each range, in that order, all or none. `without` is as in `choose`."""
    with _still_open(actor, tournament_id) as tournament:
        choices = []
        for at, given in enumerate(ranges):
            qualifier = _qualifier(tournament, given, "from", at)
            _require_places(qualifier, "from", at)
            filled, choice = _filled(qualifier), choose(qualifier, given["top"], without)
            _save(actor, qualifier, max(qualifier.top, filled + len(choice.taken)))
            choices.append(_enter(actor, choice))
        return choices


def fill_open_places(
    actor: Actor, tournament_id: str, without: Collection[str] = ()
) -> list[Choice]:
    """Enter whoever is due from the qualifiers that are over. Doing it twice does nothing more."""
    with _still_open(actor, tournament_id) as tournament:
        if not tournament.has_qualifiers:
            raise InvalidError("Say which events or seasons the entries come from.", "from")
        due = [each for each in places_in(tournament) if each.open and each.ready]
        choices = []
        for places in due:
            _require_places(places.qualifier)
            choices.append(_enter(actor, choose(places.qualifier, places.open, without)))
        return choices


@contextmanager
def _still_open(actor: Actor, tournament_id: str) -> Iterator[Tournament]:
    with directing(actor, tournament_id) as tournament:
        if tournament.status == Tournament.Status.FINISHED:
            raise ConflictError("The tournament is over, so nobody can qualify for it.")
        yield tournament
        fill_places(tournament)


def _qualifier(tournament: Tournament, given: Range, *path: str | int) -> Qualifier:
    """The one that is stored for the range's source and `skip`, or else an unsaved one."""
    if ("tournament" in given) == ("season" in given):
        raise InvalidError("Give either a tournament or a season.", *path)
    club, event, season = tournament.club, None, None
    if "season" in given:
        if (season := club.seasons.filter(pk=given["season"]).first()) is None:
            raise InvalidError("The club has no such season.", *path, "season")
    elif (event := club.tournaments.filter(pk=given["tournament"]).first()) is None:
        raise InvalidError("The club has no such tournament.", *path, "tournament")
    if event == tournament:
        raise InvalidError("A tournament cannot be its own qualifier.", *path, "tournament")
    same = {"event": event, "season": season, "skip": given.get("skip", 0)}
    if stored := tournament.qualifiers.filter(**same).first():
        return stored
    if tournament.qualifiers.count() >= MAX_QUALIFIERS:
        raise InvalidError(f"A tournament has at most {MAX_QUALIFIERS} qualifiers.", *path)
    return Qualifier(tournament=tournament, top=given["top"], **same)


def _filled(qualifier: Qualifier) -> int:
    return 0 if qualifier._state.adding else EarnedPlaces(qualifier).filled


def _require_places(qualifier: Qualifier, *path: str | int) -> None:
    if qualifier.event and not qualifier.event.settled:
        # Its last result, or a correction, is still waiting for the job.
        advance(qualifier.event.pk)
        qualifier.event.refresh_from_db()
    if qualifier.source and not has_places(qualifier.source):
        why = "has no finished event" if isinstance(qualifier.source, Season) else "is not finished"
        raise ConflictError(f"{bidi_safe(str(qualifier))} {why}, so it has no places yet.", *path)


def _save(actor: Actor, qualifier: Qualifier, top: int) -> None:
    if qualifier._state.adding or top != qualifier.top:
        qualifier.top = top
        qualifier.save()
        tournament, after = qualifier.tournament, {"top": top, "skip": qualifier.skip}
        _note_qualifiers(tournament)
        record(
            actor, tournament, "qualifier.set", str(qualifier), subject=qualifier.pk, after=after
        )


def _note_qualifiers(tournament: Tournament) -> None:
    tournament.has_qualifiers = tournament.qualifiers.exists()
    tournament.save(update_fields=["has_qualifiers"])


def _enter(actor: Actor, choice: Choice) -> Choice:
    """Make the entries of those who are taken. As at the desk, the cap does not hold them back."""
    tournament, taken = choice.qualifier.tournament, choice.taken
    individuals = takes_individuals(tournament)
    wanted = [_new_entries(line, individuals) for line in taken]
    given = [each for of_line in wanted for each in of_line]
    added = iter(add_entries(actor, tournament.pk, given) if given else ())
    entered = [
        (line, entry)
        for line, of_line in zip(taken, wanted, strict=True)
        for entry in [
            *(next(added) for _ in of_line),
            *(_move_up(actor, tournament, each) for each in line.waiting),
        ]
    ]
    _remember(actor, choice, entered)
    choice.entries = [entry for _, entry in entered]
    return choice


def _new_entries(line: Line, individuals: bool) -> list[NewEntry]:
    """One for a team or, where everybody plays alone, one for each of its players."""
    finisher, first = line.finisher, line.finisher.entries[0]
    if line.waiting and not line.newcomers:
        return []
    if individuals and not finisher.players:
        name = bidi_safe(finisher.name)
        raise ConflictError(f"Here an entry is one player, and {name} has no players named.")
    if individuals:
        return [
            NewEntry(
                players=[player.name],
                player_ids=[player.pk],
                contact=first.contact,
                division=first.division,
            )
            for player in line.newcomers
        ]
    contacts = filter(None, (entry.contact for entry in finisher.entries))
    divisions = {entry.division for entry in finisher.entries}
    own_name = first.name if finisher.players else finisher.name
    team = NewEntry(
        name=own_name if len(finisher.entries) == 1 else "",
        players=[player.name for player in finisher.players],
        player_ids=[player.pk for player in finisher.players],
        contact=", ".join(contacts)[:MAX_CONTACT],
        division=first.division if len(divisions) == 1 else "",
        wants_partner=first.player_names == [first.name],
    )
    return [team]


def _move_up(actor: Actor, tournament: Tournament, waiting: Entry) -> Entry:
    if tournament.is_draft:
        return give_place(actor, tournament.pk, waiting.pk)
    return change_entry(actor, tournament.pk, waiting.pk, checked_in=True)


def _remember(actor: Actor, choice: Choice, entered: Sequence[tuple[Line, Entry]]) -> None:
    qualifier = choice.qualifier
    Qualification.objects.bulk_create(
        Qualification(
            qualifier=qualifier, entry=entry, place=line.finisher.place, finisher=line.finisher.id
        )
        for line, entry in entered
    )
    with recording_together():
        for line, entry in entered:
            # The rival is not named: anonymising looks for a player in their own events.
            tied = choice.rival and line is entered[-1][0]
            record(
                actor,
                qualifier.tournament,
                "entry.qualified",
                entry.name,
                str(qualifier),
                subject=entry.pk,
                place=line.finisher.place,
                decided=choice.decided if tied else "",
            )
