"""The ways in to a club: its members and invitations, and the codes that they may have copied."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from scorekeeper.errors import or_not_found
from scorekeeper.models import Club, Invitation, Membership, Role, User
from scorekeeper.models.clubs import UNKNOWN_MAKER
from scorekeeper.signals import listing_codes


class Code(NamedTuple):
    # The least role that can have seen one.
    seen_by: Role
    offer: str
    cost: str


CODES = {
    "table_cards": Code(
        Role.SCORER,
        "Replace the table cards",
        "Print them again. A phone that is scoring a game carries on.",
    ),
    "scoring_keys": Code(
        Role.SCORER,
        "Replace every game’s scoring key",
        "A phone that is scoring keeps its hands, and sends them once it scans its card again.",
    ),
    "sign_up_links": Code(
        Role.READER, "Replace the sign-up links", "Share the new ones. Entries stay as they are."
    ),
    "entry_links": Code(
        Role.DIRECTOR,
        "Stop every entry’s own link",
        "Teams cannot score or confirm from them until you give out new ones.",
    ),
    "webhook_secrets": Code(
        Role.DIRECTOR,
        "Replace the webhooks’ secrets",
        "The new ones are shown next, for you to give to each receiver.",
    ),
    "unclaimed_webhooks": Code(
        Role.DIRECTOR,
        "Switch off the webhooks with no maker on record",
        "Check each one’s address, then switch it on again.",
    ),
    "unclaimed_tokens": Code(
        Role.OWNER,
        "Revoke the API tokens with no maker on record",
        "Whatever uses one stops working until it is given a new token.",
    ),
}


def codes_to_replace(club: Club, held: int = Role.OWNER, role: Role | None = None) -> list[str]:
    """The kinds that the club has, which the role `held` can see and `role` cannot."""
    rows = {
        "scoring_keys": club.games.all(),
        "webhook_secrets": club.webhooks.all(),
        "unclaimed_webhooks": club.webhooks.filter(made_by=UNKNOWN_MAKER, disabled_because=""),
        "unclaimed_tokens": club.tokens.filter(made_by=UNKNOWN_MAKER),
    }
    in_use = {kind for kind, found in rows.items() if found.exists()}
    for _, kinds in listing_codes.send(Club, club=club):
        in_use.update(kinds or ())
    return [k for k, code in CODES.items() if k in in_use and (role or 0) < code.seen_by <= held]


def live_invitations() -> QuerySet[Invitation]:
    """Those that can be used, oldest first. A link for a first owner ends once there is one."""
    owners = Membership.objects.filter(club=OuterRef("club"), role=Role.OWNER)
    owners_then = owners.filter(created_at__lte=OuterRef("created_at"))
    return (
        Invitation.objects.filter(expires_at__gt=timezone.now())
        .exclude(Q(club=None) & Exists(User.objects.all()))
        .exclude(Q(role=Role.OWNER) & Exists(owners) & ~Exists(owners_then))
        .order_by("created_at", "pk")
    )


def find_member(club: Club, membership_id: str) -> Membership:
    member = club.memberships.select_related("user").filter(pk=membership_id).first()
    return or_not_found(member, "The club has no such member.")
