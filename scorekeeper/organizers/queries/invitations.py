from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from scorekeeper.models import Invitation, Membership, Role, User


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
