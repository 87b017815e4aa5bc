"""Ending access: a club's shared codes, and what a token or an organizer could no longer make."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from scorekeeper import bulk
from scorekeeper.access.actors import Actor, require_role
from scorekeeper.clubs.services.clubs import require_manager
from scorekeeper.models import ApiToken, Club, Game, Invitation, Membership, Role, Webhook
from scorekeeper.models.clubs import UNKNOWN_MAKER
from scorekeeper.models.games import new_key
from scorekeeper.organizers.queries import live_invitations
from scorekeeper.signals import replacing_codes
from scorekeeper.webhooks.services.webhooks import disable, replace_secret
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import changing, record


def revoke_token(actor: Actor, club: Club, token_id: str) -> None:
    with changing(actor, club.pk, Role.OWNER, even_away=True) as actor:
        end_tokens(actor, club.tokens.filter(pk=token_id))


def replace_codes(actor: Actor, club: Club, kinds: Collection[str]) -> list[Webhook]:
    """Replace the codes of `kinds`, keys of `CODES`. Returns the webhooks with a new secret."""
    with changing(actor, club.pk) as actor:
        require_manager(actor, club.pk)
        if "unclaimed_tokens" in kinds:
            require_role(actor, Role.OWNER, club.pk)
            end_tokens(actor, club.tokens.filter(made_by=UNKNOWN_MAKER))
        if "unclaimed_webhooks" in kinds:
            for webhook in club.webhooks.filter(made_by=UNKNOWN_MAKER, disabled_because=""):
                disable(actor, webhook, "Nobody is on record as having set it up.")
        if "scoring_keys" in kinds:
            revoke_keys(club.games.all())
            record(actor, club, "club.recoded:scoring_keys")
        replacing_codes.send(Club, actor=actor, club=club, kinds=kinds)
        renewed = club.webhooks.all() if "webhook_secrets" in kinds else ()
        return [replace_secret(actor, club, webhook.pk) for webhook in renewed]


def revoke_keys(games: QuerySet[Game]) -> None:
    """Give each game a new key, which ends every key and hand-over link to it."""
    bulk.update(Game, {pk: {"key": new_key()} for pk in games.values_list("pk", flat=True)})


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
            because = f"{bidi_safe(member.user.name)} set it up, and is no longer a director."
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
