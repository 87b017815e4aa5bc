"""Sending the e-mail that is owed. No transaction is open while the mail server takes its time."""

import logging
from contextlib import suppress
from datetime import timedelta
from smtplib import SMTPRecipientsRefused, SMTPResponseException
from urllib.parse import urlsplit

from django.conf import settings
from django.core import mail
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone

from scorekeeper.access.actors import SYSTEM
from scorekeeper.errors import TooManyError
from scorekeeper.server.address import public_url
from scorekeeper.server.jobs import enqueue
from scorekeeper.writing import club_lock, record
from tournaments.models import Entry, Letter
from tournaments.quotas import EMAILS_A_DAY
from tournaments.sign_up.queries.addresses import addresses_of
from tournaments.sign_up.services.links import new_link
from tournaments.sign_up.services.outbox import SEND_TASK

logger = logging.getLogger(__name__)

# After so many, the job goes to the back of the queue.
BATCH = 20
# Longer than one message can take. If its sender is killed, it is owed again after this.
LEASE = timedelta(minutes=3)
SHORTEST_WAIT, LONGEST_WAIT = timedelta(seconds=5), timedelta(hours=1)
GIVE_UP_AFTER = timedelta(days=3)
UNSIGNED = "The link says which event it is. If you entered none, ignore this."
SUBJECTS = {
    Letter.Kind.LINK: "Your entry",
    Letter.Kind.MOVED_UP: "You have a place",
    Letter.Kind.NEW_DATE: "New date or time",
}


def owed() -> QuerySet[Letter]:
    """A letter holds a new link, so it waits while its club is away."""
    return Letter.objects.filter(entry__tournament__club__away_since=None)


def due() -> QuerySet[Letter]:
    ready = owed().filter(due_at__lte=timezone.now())
    return ready.select_related("entry__tournament__club").order_by("due_at", "created_at")


def send_letters() -> None:
    """Send what is due, oldest first. Two jobs at once never take the same letter."""
    if not due().exists():
        return
    server = mail.get_connection()
    try:
        server.open()
    except OSError as error:
        logger.warning("Could not reach the mail server: %s", error)
        for letter in filter(_claim, due()):
            _try_later(letter)
    else:
        for letter in filter(_claim, due()[:BATCH]):
            # A failure may have ended the connection, so the next job opens another.
            if not _send(letter, server):
                break
    finally:
        with suppress(OSError):
            server.close()
    if due().exists():
        enqueue(SEND_TASK)


def _claim(letter: Letter) -> bool:
    unclaimed = Letter.objects.filter(pk=letter.pk, due_at=letter.due_at)
    return bool(unclaimed.update(due_at=timezone.now() + LEASE))


def _send(letter: Letter, server: BaseEmailBackend) -> bool:
    club = letter.entry.tournament.club
    try:
        if club.has_quotas:
            EMAILS_A_DAY.spend(club.made_by)
    except TooManyError as refusal:
        _try_later(letter, timedelta(seconds=refusal.wait))
        return True
    if (message := _message(letter)) is None:
        return True
    try:
        server.send_messages([message])
    except (OSError, ValueError) as error:
        # Not the server's own words, which quote the address.
        logger.warning("Could not send an e-mail: %s", type(error).__name__)
        if _is_for_good(error):
            _settle(letter, "entry.unreached")
        else:
            _try_later(letter)
        return False
    _settle(letter, f"entry.mailed:{letter.kind}")
    return True


def _message(letter: Letter) -> mail.EmailMessage | None:
    """With a new link. None if the letter is not owed now, or the entry now has no address."""
    with club_lock(letter.entry.tournament.club_id, even_away=True):
        row = owed().filter(pk=letter.pk)
        current = row.select_related("entry__tournament__club").first()
        if current is None or not (addresses := addresses_of(current.entry)):
            row.delete()
            return None
        entry, link = current.entry, public_url(new_link(current.entry))
    tournament = entry.tournament
    context = {"kind": letter.kind, "entry": entry, "tournament": tournament, "link": link}
    names = _names(entry)
    with timezone.override(tournament.club.time_zone):
        body = render_to_string("sign_up/letter.txt", context | names)
    subject = f"{SUBJECTS[Letter.Kind(letter.kind)]}: {names['event']}"
    # The same on every try, so that an inbox can drop a copy whose answer never reached us.
    headers = {"Message-ID": f"<{letter.pk}@{urlsplit(link).hostname}>"}
    # Singles whom the desk paired gave their addresses to the desk, and not to each other.
    to, bcc = ([], addresses) if addresses[1:] else (addresses, [])
    return mail.EmailMessage(subject, body, to=to, bcc=bcc, headers=headers)


def _names(entry: Entry) -> dict[str, str]:
    """The typed text in a letter. None that a stranger typed, since they choose the address too."""
    event = entry.tournament
    if event.club.has_quotas:
        return {"who": "", "event": "a Spades event", "venue": "", "sender": UNSIGNED}
    who = "" if settings.OPEN_SIGN_UP else str(entry)
    return {"who": who, "event": event.name, "venue": event.venue, "sender": event.club.name}


def _is_for_good(error: Exception) -> bool:
    """Whether the address cannot be encoded, or the server refused with a code from 500 up."""
    if not isinstance(error, OSError):
        return True
    if isinstance(error, SMTPRecipientsRefused):
        return all(code >= 500 for code, _ in error.recipients.values())
    return isinstance(error, SMTPResponseException) and error.smtp_code >= 500


def _try_later(letter: Letter, at_least: timedelta = SHORTEST_WAIT) -> None:
    """The older the letter, the longer the wait."""
    now = timezone.now()
    if (age := now - letter.created_at) > GIVE_UP_AFTER:
        _settle(letter, "entry.unreached")
    else:
        wait = max(min(age / 4, LONGEST_WAIT), at_least)
        Letter.objects.filter(pk=letter.pk).update(due_at=now + wait)


def _settle(letter: Letter, kind: str) -> None:
    tournament = letter.entry.tournament
    # It has been sent, even if the club left meanwhile.
    with club_lock(tournament.club_id, even_away=True):
        row = Letter.objects.filter(pk=letter.pk)
        # The name is read again, in case the entry was anonymised while the server answered.
        for name in row.values_list("entry__name", flat=True):
            record(SYSTEM, tournament, kind, name, subject=letter.entry_id)
        row.delete()
