"""Whether what a tournament's public pages show may have changed."""

from collections.abc import Collection

from django.db.models import OuterRef, Subquery

from scorekeeper.models import Event
from tournaments.models import Tournament


def page_versions(tournament_ids: Collection[str]) -> dict[str, str]:
    """By id. Any event of its club counts, since its pages show the club's settings too."""
    latest = Event.objects.filter(club=OuterRef("club")).order_by("-pk").values("pk")[:1]
    found = Tournament.objects.filter(pk__in=tournament_ids)
    rows = found.values_list("pk", "planned_revision", Subquery(latest))
    return {pk: f"{planned} {event}" for pk, planned, event in rows}
