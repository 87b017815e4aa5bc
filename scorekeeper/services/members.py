"""Accounts, invitations and roles. There is no default password: every account starts as a link."""

import logging
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from scorekeeper.access import Actor
from scorekeeper.address import public_url
from scorekeeper.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from scorekeeper.ids import digest, new_secret
from scorekeeper.models import Club, Invitation, Membership, Role, User
from scorekeeper.services.clubs import require_manager, required_name
from scorekeeper.services.writing import club_lock

logger = logging.getLogger(__name__)

INVITATION_LIFE = timedelta(days=7)
SPENT = "This link has been used, withdrawn or has expired. Ask for a new one."


def invite(actor: Actor, club: Club | None, role: Role) -> str:
    """A link that works once."""
    return make_invitation(actor, club, role)[1]


def make_invitation(actor: Actor, club: Club | None, role: Role) -> tuple[Invitation, str]:
    require_manager(actor, club.pk if club else None, role)
    secret = new_secret()
    expires_at = timezone.now() + INVITATION_LIFE
    invitation = Invitation(digest=digest(secret), club=club, role=role, expires_at=expires_at)
    invitation.save(force_insert=True)
    return invitation, public_url(reverse("join", args=[secret]))


def withdraw_invitation(actor: Actor, club: Club, invitation_id: str) -> bool:
    """False if there was no such invitation."""
    invitation = club.invitations.filter(pk=invitation_id)
    require_manager(actor, club.pk, *invitation.values_list("role", flat=True))
    return invitation.delete()[0] > 0


def find_invitation(secret: str) -> Invitation:
    live = Invitation.objects.filter(digest=digest(secret), expires_at__gt=timezone.now())
    if invitation := live.first():
        return invitation
    raise NotFoundError(SPENT)


@transaction.atomic
def accept(invitation: Invitation, user: User) -> None:
    # Of two people who open the link together, only one deletes the row.
    if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
        raise NotFoundError(SPENT)
    if invitation.club:
        membership, _ = Membership.objects.get_or_create(
            club=invitation.club, user=user, defaults={"role": invitation.role}
        )
        membership.role = max(membership.role, invitation.role)
        membership.save()


def sign_up(invitation: Invitation | None, name: str, email: str, password: str) -> User:
    if invitation is None and not settings.OPEN_SIGN_UP:
        raise ForbiddenError("Accounts here are by invitation. Ask your club’s owner for a link.")
    user = User(name=required_name(name, "The account"), email=email.lower())
    user.set_password(password)
    try:
        with transaction.atomic():
            user.save(force_insert=True)
            if invitation:
                accept(invitation, user)
    except IntegrityError as error:
        raise InvalidError("That address already has an account. Sign in.", "email") from error
    return user


def password_link(user: User) -> str:
    """A link to choose a new password. It works once, and for three days."""
    uid = urlsafe_base64_encode(user.pk.encode())
    return public_url(reverse("new-password", args=[uid, default_token_generator.make_token(user)]))


def email_password_link(email: str) -> None:
    """Says nothing of whether the address has an account."""
    if user := User.objects.filter(email=email.lower()).first():
        text = f"To choose a new password, open this link:\n\n{password_link(user)}\n"
        try:
            send_mail("Your Scorekeeper password", text, None, [user.email])
        except OSError as error:
            logger.error("Could not send a password link: %s", error)


def change_role(actor: Actor, club: Club, membership_id: str, role: Role | None) -> None:
    """With no role, the member is removed."""
    with club_lock(club.pk):
        membership = club.memberships.filter(pk=membership_id)
        held = list(membership.values_list("role", flat=True))
        require_manager(actor, club.pk, *held, role or 0)
        if role is None:
            membership.delete()
        else:
            membership.update(role=role)
        if Role.OWNER in held and not club.memberships.filter(role=Role.OWNER).exists():
            raise ConflictError("A club needs an owner. Make somebody else one first.")
