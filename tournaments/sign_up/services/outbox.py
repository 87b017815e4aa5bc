"""Owing e-mail: rows written in the transaction of what they tell, so both are kept or neither."""

from collections.abc import Iterable, Sequence

from django.dispatch import receiver

from scorekeeper.models import Event
from scorekeeper.server.jobs import enqueue
from scorekeeper.signals import events_logged
from tournaments.models import Entry, Letter, Tournament
from tournaments.sign_up.queries.addresses import addresses_of

SEND_TASK = "tournaments.send_letters"


def owe_letters(kind: Letter.Kind, entries: Iterable[Entry]) -> None:
    """To those that can be e-mailed. Each replaces any of its kind that has not gone yet."""
    if reachable := [entry for entry in entries if addresses_of(entry)]:
        Letter.objects.filter(kind=kind, entry__in=reachable).delete()
        Letter.objects.bulk_create(Letter(kind=kind, entry=entry) for entry in reachable)
        enqueue(SEND_TASK)


@receiver(events_logged)
def owe_news(events: Sequence[Event], **_: object) -> None:
    if moved := [event.subject for event in events if event.kind == "entry.moved_up"]:
        owe_letters(Letter.Kind.MOVED_UP, Entry.objects.filter(pk__in=moved))
    for event in events:
        if event.kind == "tournament.changed" and "starts_at" in (event.after or ()):
            owe_letters(Letter.Kind.NEW_DATE, _told_of_dates(event.parent))


def _told_of_dates(tournament_id: str) -> Iterable[Entry]:
    """Where there is no sign-up, as on a plain club night, only those who were given a link."""
    tournament = Tournament.objects.get(pk=tournament_id)
    if not tournament.is_draft:
        return []
    coming = tournament.entries.filter(withdrawn=False)
    return coming if tournament.sign_up_key else coming.exclude(links=None)
