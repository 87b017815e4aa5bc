"""Bringing a club's file in. All is read, compared and checked before the lock is taken."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import DataError, IntegrityError, transaction
from django.db.models import Max
from django.utils import timezone

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.services.clubs import add_club, save_settings
from scorekeeper.errors import ForbiddenError, InvalidError, StaleError
from scorekeeper.models import Club, Event, Game, Role
from scorekeeper.models.webhooks import EVENT_TYPES
from scorekeeper.signals import storing_arrival
from scorekeeper.travel.club_file import ClubFile
from scorekeeper.travel.queries.arrivals import Arrival, compare
from scorekeeper.travel.queries.checks import check_arrival
from scorekeeper.travel.queries.quotas import check_quotas
from scorekeeper.travel.services.storing import Statement, run_all, statements_for
from scorekeeper.webhooks.services.outbox import owe_deliveries
from scorekeeper.writing import changing, record

CHANGED = "The club has changed meanwhile, so nothing was brought in. Look at this again."
# Hands and calls to a table are stale by now, and a receiver might pass them on as news.
SENT_LATE = [kind for kind in EVENT_TYPES if not kind.startswith(("hand.", "match.called"))]
MOST_SENT_LATE = 10_000


def preview_arrival(actor: Actor, file: ClubFile) -> Arrival:
    """What bringing it in would do. Refuses a file that `bring_in` would refuse at sight."""
    check_arrival(arrival := compare(file, _stored_club(actor, file)))
    check_quotas(actor, arrival)
    return arrival


def bring_in(actor: Actor, file: ClubFile, fingerprint: str | None = None) -> Arrival:
    """Add the club, or make it as the file has it. All or nothing. `fingerprint` is a preview's."""
    with _held_still(actor, _stored_club(actor, file)) as stored:
        check_arrival(arrival := compare(file, stored))
        check_quotas(actor, arrival)
        if fingerprint not in (None, arrival.fingerprint):
            raise StaleError(CHANGED)
        statements = statements_for(arrival)
        try:
            with transaction.atomic():
                _store(actor, arrival, statements)
        except (DataError, IntegrityError) as error:
            raise InvalidError("The file holds rows that cannot be stored together.") from error
    return arrival


def _stored_club(actor: Actor, file: ClubFile) -> Club | None:
    stored = Club.objects.filter(pk=file.club.pk).first()
    if stored and not actor.has(Role.OWNER, stored.pk):
        raise ForbiddenError("That club is here already, and only its owner here may replace it.")
    return stored


@contextmanager
def _held_still(actor: Actor, club: Club | None) -> Iterator[Club | None]:
    """Keep the club read-only, so that it can be compared with no lock held."""
    if club is None or club.away_since:
        yield club
        return
    club.away_since, row = timezone.now(), Club.objects.filter(pk=club.pk)
    with changing(actor, club.pk, Role.OWNER):
        row.update(away_since=club.away_since)
    try:
        yield club
    finally:
        row.filter(away_since=club.away_since).update(away_since=None)


def _store(actor: Actor, arrival: Arrival, statements: list[Statement]) -> None:
    given, stored = arrival.file.club, arrival.stored
    settings = given.name, given.time_zone, given.trick_word
    club = stored or add_club(actor, Club(pk=given.pk, created_at=given.created_at), *settings)
    with changing(actor, club.pk, Role.OWNER, even_away=True) as actor:
        if stored:
            held = Club.objects.filter(pk=club.pk, away_since=stored.away_since)
            if not held.update(away_since=None):
                raise StaleError(CHANGED)
            save_settings(club, *settings)
        if arrival.lost:
            _mark_gap(club, arrival)
        newest = club.events.aggregate(newest=Max("pk", default=0))["newest"]
        storing_arrival.send(Club, arrival=arrival)
        run_all(arrival, statements)
        # Both computers may have given out the same version of a game.
        Game.objects.filter(club=club).update(restore_mark=secrets.token_hex(4))
        if club.webhooks.exists():
            news = club.events.filter(pk__gt=newest, kind__in=SENT_LATE).order_by("-pk")
            owe_deliveries([*news[:MOST_SENT_LATE]][::-1])
        if arrival.lost:
            record(actor, club, "travel.arrived:losing", lost=len(arrival.lost))
        else:
            record(actor, club, "travel.arrived")


def _mark_gap(club: Club, arrival: Arrival) -> None:
    """Have the change feed tell a reader who had seen an event that is lost."""
    placeholder = Event.objects.create(club=club)
    club.restores.create(
        backup_made_at=arrival.file.made_at,
        last_kept=min(arrival.differences[Event].last_shared, arrival.lost[0] - 1),
        resumed_at=placeholder.pk,
    )
    placeholder.delete()
