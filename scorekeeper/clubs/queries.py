from django.db.models import Exists, OuterRef, QuerySet

from scorekeeper import sql
from scorekeeper.access.actors import Actor, require_role
from scorekeeper.errors import or_not_found
from scorekeeper.models import Club, Event, Role, RuleSet


def find_club(actor: Actor, club_id: str, role: Role | None = None) -> Club:
    club = or_not_found(sql.row_with(Club, "id", club_id))
    if role:
        require_role(actor, role, club.pk)
    return club


def find_rule_set(club: Club, rule_set_id: str) -> RuleSet:
    rule_set = club.rule_sets.filter(pk=rule_set_id).first()
    return or_not_found(rule_set, "The club has no such rule set.")


def club_events(club: Club) -> QuerySet[Event]:
    """What happened to the club itself. Games and tournaments have histories of their own."""
    return club.events.filter(parent="").exclude(Exists(club.games.filter(pk=OuterRef("subject"))))


def rule_sets_of(actor: Actor) -> QuerySet[RuleSet]:
    """Those of every club that the actor belongs to."""
    return RuleSet.objects.filter(club__in=list(actor.roles))
