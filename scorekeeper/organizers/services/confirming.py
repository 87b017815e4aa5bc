"""Links sent to an inbox: to make an account with that address, or to choose a new password.

Nothing is stored until a link's form is sent, so an address cannot be held by somebody who does
not read it, and a mail scanner that opens the link changes nothing. No message holds typed text.
"""

import logging
import re
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.urls import reverse

from scorekeeper.access.rate_limits import NEW_ACCOUNTS, PASSWORD_RESETS, Limit
from scorekeeper.errors import ConflictError, NotFoundError, or_not_found
from scorekeeper.models import Invitation, User
from scorekeeper.organizers.queries import live_invitations
from scorekeeper.organizers.services.members import SPENT, is_for_strangers, password_link
from scorekeeper.server.address import public_url

logger = logging.getLogger(__name__)

LINK_LIFE = timedelta(days=1)
SALT = "scorekeeper.organizers.confirming"
LAPSED = "This link has expired, or part of it is missing. Ask for a new one."
# A stranger who uses these up has sent the inbox's owner links that work.
FOR_AN_INBOX = (
    Limit("emails to that address", 3, 3600),
    Limit("emails to that address today", 10, 24 * 3600),
)


class Confirmed(NamedTuple):
    email: str
    invitation: Invitation | None


def needs_confirming(invitation: Invitation | None) -> bool:
    return bool(settings.SENDS_EMAIL) and is_for_strangers(invitation)


def email_sign_up_link(email: str, invitation: Invitation | None, network: str) -> None:
    """Write to the address whether or not it has an account, so that only its reader can tell."""
    NEW_ACCOUNTS.spend(network)
    _spend_for(email)
    if not _send(email, invitation):
        raise ConflictError("The email could not be sent. Check the address, or try again later.")


def email_password_link(email: str, network: str) -> None:
    """Says nothing of whether the address has an account.

    Under open sign-up one that has none is written to as well, so the wait tells nothing either.
    """
    PASSWORD_RESETS.spend(network)
    _spend_for(email)
    if settings.OPEN_SIGN_UP or User.objects.filter(email=email.lower()).exists():
        _send(email, None)


def sign_up_link(email: str, invitation: Invitation | None) -> str:
    """Whoever holds it may make the account, so it goes nowhere but to that address."""
    token = signing.dumps([email, invitation and invitation.pk], salt=SALT)
    return public_url(reverse("welcome", args=[token]))


def read_link(token: str) -> Confirmed:
    try:
        email, invitation_id = signing.loads(token, salt=SALT, max_age=LINK_LIFE)
    except signing.BadSignature as error:
        raise NotFoundError(LAPSED) from error
    if User.objects.filter(email=email).exists():
        raise ConflictError("That link has been used, and the account is made.")
    if invitation_id is None:
        return Confirmed(email, None)
    invitation = live_invitations().filter(pk=invitation_id).first()
    return Confirmed(email, or_not_found(invitation, SPENT))


def _spend_for(email: str) -> None:
    # Most mail servers deliver ann+1@, ann+2@ and a.nn@ to one inbox.
    inbox = re.sub(r"\+[^@]*|\.", "", email.lower())
    for limit in FOR_AN_INBOX:
        limit.spend(inbox)


def _send(email: str, invitation: Invitation | None) -> bool:
    email = email.lower()
    if user := User.objects.filter(email=email).first():
        subject, link = "Your Scorekeeper password", password_link(user)
    else:
        subject, link = "Make your Scorekeeper account", sign_up_link(email, invitation)
    context = {"link": link, "has_account": bool(user), "is_invited": bool(invitation)}
    try:
        send_mail(subject, render_to_string("organizers/letter.txt", context), None, [email])
    except (OSError, ValueError) as error:
        # Not the server's own words, which quote the address.
        logger.error("Could not send a link by e-mail: %s", type(error).__name__)
        return False
    return True
