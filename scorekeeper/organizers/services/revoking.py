"""Ending what a token or an organizer made, once they could no longer make it."""

from django.db.models import Q, QuerySet

from scorekeeper.access.actors import Actor
from scorekeeper.models import ApiToken, Club, Invitation, Membership, Role
from scorekeeper.models.clubs import UNKNOWN_MAKER
from scorekeeper.organizers.queries import live_invitations
from scorekeeper.webhooks.services.webhooks import disable
from scorekeeper.writing import changing, record


def revoke_token(actor: Actor, club: Club, token_id: str) -> None:
    with changing(actor, club.pk, Role.OWNER) as actor:
        end_tokens(actor, club.tokens.filter(pk=token_id))


def end_grants(actor: Actor, member: Membership, role: Role | None) -> None:
    """End what `member` made and `role` could not. Call it under the club's lock.

    Their scoring keys need nothing: each works only while the membership exists.
    """
    club, theirs = member.club, Q(made_by=member.user_id)
    if member.role == Role.OWNER and role != Role.OWNER:
        # An invitation with no maker on record may be theirs, and is easily made again.
        suspect = theirs | Q(made_by=UNKNOWN_MAKER)
        end_invitations(actor, live_invitations().filter(suspect, club=club))
        end_tokens(actor, club.tokens.filter(theirs))
    if role is None or role < Role.DIRECTOR:
        for webhook in club.webhooks.filter(theirs):
            because = f"{member.user.name} set it up, and is no longer a director."
            disable(actor, webhook, because)
        club.webhooks.filter(theirs).update(made_by=UNKNOWN_MAKER)


def end_tokens(actor: Actor, tokens: QuerySet[ApiToken]) -> None:
    """Revoke them, with their invitations. Their webhooks pass to whoever made the token."""
    for token in tokens.order_by("created_at"):
        record(actor, token, "token.revoked", token.name)
        if token.can_write:
            suspect = Q(made_by=token.pk) | Q(made_by=UNKNOWN_MAKER, role__lt=Role.OWNER)
            end_invitations(actor, live_invitations().filter(suspect, club=token.club_id))
            token.club.webhooks.filter(made_by=token.pk).update(made_by=token.made_by)
        token.delete()


def end_invitations(actor: Actor, invitations: QuerySet[Invitation]) -> None:
    for invitation in invitations:
        record(actor, invitation, "invitation.withdrawn", role=Role(invitation.role).word)
        invitation.delete()
