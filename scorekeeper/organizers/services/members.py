"""Accounts, invitations and roles. There is no default password: every account starts as a link."""

from contextlib import AbstractContextManager, nullcontext
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from scorekeeper import quotas
from scorekeeper.access.actors import Actor
from scorekeeper.clubs.services.clubs import require_manager
from scorekeeper.errors import (
    ConflictError,
    ForbiddenError,
    InvalidError,
    NotFoundError,
    or_not_found,
)
from scorekeeper.ids import digest, new_secret
from scorekeeper.models import Club, Invitation, Membership, Role, User
from scorekeeper.names import required_name
from scorekeeper.organizers.queries import live_invitations
from scorekeeper.organizers.services.revoking import end_grants, end_invitations
from scorekeeper.server.address import public_url
from scorekeeper.writing import changing, club_lock, record

INVITATION_LIFE = timedelta(days=7)
SPENT = "This link has been used, withdrawn or has expired. Ask for a new one."


def invite(actor: Actor, club: Club | None, role: Role) -> str:
    """A link that works once."""
    return make_invitation(actor, club, role)[1]


def make_invitation(actor: Actor, club: Club | None, role: Role) -> tuple[Invitation, str]:
    secret = new_secret()
    invitation = Invitation(digest=digest(secret), club=club, role=role, made_by=actor.maker_id)
    invitation.expires_at = timezone.now() + INVITATION_LIFE
    with changing(actor, club.pk, even_away=True) if club else nullcontext(actor) as actor:
        require_manager(actor, club.pk if club else None, role)
        # Of the links that the server prints for a first owner, only the latest works.
        if club is None:
            Invitation.objects.filter(club=None).delete()
        elif role == Role.OWNER and not club.memberships.filter(role=role).exists():
            end_invitations(actor, live_invitations().filter(club=club, role=role))
        if club:
            quotas.ORGANIZERS.check(club)
        invitation.save(force_insert=True)
        if club:
            record(actor, invitation, "invitation.created", role=role.word)
    return invitation, public_url(reverse("join", args=[secret]))


def withdraw_invitation(actor: Actor, club: Club, invitation_id: str) -> bool:
    """End an invitation. False if there was no such invitation."""
    with changing(actor, club.pk, even_away=True) as actor:
        found = club.invitations.filter(pk=invitation_id)
        roles = list(found.values_list("role", flat=True))
        require_manager(actor, club.pk, *roles)
        end_invitations(actor, found)
        return bool(roles)


def find_invitation(secret: str) -> Invitation:
    return or_not_found(live_invitations().filter(digest=digest(secret)).first(), SPENT)


def accept(invitation: Invitation, user: User) -> None:
    with _lock_of(invitation):
        _use_up(invitation)
        _admit(invitation, user)


def is_for_strangers(invitation: Invitation | None) -> bool:
    """Whether anybody could have come this way: by open sign-up, or by a club that did."""
    return invitation is None or bool(invitation.club and invitation.club.has_quotas)


def sign_up(invitation: Invitation | None, name: str, email: str, password: str) -> User:
    if invitation is None and not settings.OPEN_SIGN_UP:
        raise ForbiddenError("Accounts here are by invitation. Ask your club’s owner for a link.")
    user = User(name=required_name(name, "The account"), email=email.lower())
    # The server's own link, which has no club, makes its operator's account.
    is_operator = invitation is not None and invitation.club is None
    user.has_quotas = is_for_strangers(invitation) or (settings.OPEN_SIGN_UP and not is_operator)
    user.set_password(password)
    try:
        with _lock_of(invitation):
            if invitation:
                # First, because the server's first link ends as soon as there is an account.
                _use_up(invitation)
            user.save(force_insert=True)
            if invitation:
                _admit(invitation, user)
    except IntegrityError as error:
        raise InvalidError("That address already has an account. Sign in.", "email") from error
    return user


def password_link(user: User) -> str:
    """A link to choose a new password. It works once, and for three days."""
    uid = urlsafe_base64_encode(user.pk.encode())
    return public_url(reverse("new-password", args=[uid, default_token_generator.make_token(user)]))


def change_role(actor: Actor, club: Club, membership_id: str, role: Role | None) -> None:
    """Change a member's role or, with none, remove them. What they now could not make ends."""
    with changing(actor, club.pk, even_away=True) as actor:
        member = club.memberships.filter(pk=membership_id).first()
        require_manager(actor, club.pk, member.role if member else 0, role or 0)
        if member is None or member.role == role:
            return
        others, held = club.memberships.exclude(pk=member.pk), Role(member.role)
        if held == Role.OWNER and not others.filter(role=Role.OWNER).exists():
            raise ConflictError("A club needs an owner. Make somebody else one first.")
        name, before = member.user.name, {"role": held.word}
        if role is None:
            record(actor, member, "member.removed", name, before=before)
            club.memberships.filter(pk=member.pk).delete()
        else:
            record(actor, member, "member.changed", name, before=before, after={"role": role.word})
            club.memberships.filter(pk=member.pk).update(role=role)
        end_grants(actor, member, role)


def _lock_of(invitation: Invitation | None) -> AbstractContextManager[None]:
    club_id = invitation.club_id if invitation else None
    return club_lock(club_id, even_away=True) if club_id else transaction.atomic()


def _use_up(invitation: Invitation) -> None:
    # Of two people who open the link together, only one deletes the row.
    if not live_invitations().filter(pk=invitation.pk).delete()[0]:
        raise NotFoundError(SPENT)


def _admit(invitation: Invitation, user: User) -> None:
    """Give the user the invitation's role, unless they have a greater one."""
    if invitation.club is None:
        return
    actor, role = Actor(user=user), Role(invitation.role)
    member, is_new = Membership.objects.get_or_create(
        club=invitation.club, user=user, defaults={"role": role}
    )
    before, after = {"role": Role(member.role).word}, {"role": role.word}
    if is_new:
        record(actor, member, "member.joined", user.name, after=after)
    elif member.role < role:
        Membership.objects.filter(pk=member.pk).update(role=role)
        record(actor, member, "member.changed:invited", user.name, before=before, after=after)
    else:
        record(actor, invitation, "invitation.used", user.name, role=role.word)
