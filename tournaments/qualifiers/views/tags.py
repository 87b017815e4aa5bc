"""What other features' pages say about qualifiers, available in every template."""

from typing import Any

from django import template

from tournaments.models import Season, Tournament
from tournaments.qualifiers.queries.places import EarnedPlaces, places_from, places_in

register = template.Library()


@register.inclusion_tag("qualifiers/_leads_to.html")
def leads_to(source: Tournament | Season, for_club: bool = False) -> dict[str, Any]:
    """It makes a query for any event, so keep it out of what is polled."""
    return {"listed": places_from(source, for_club)}


@register.simple_tag
def qualifiers_of(tournament: Tournament, for_club: bool = False) -> list[EarnedPlaces]:
    """Without a source that was deleted before anybody qualified there."""
    return [each for each in places_in(tournament, for_club) if each.open or each.held]


@register.simple_tag
def places_to_fill_from(source: Tournament) -> list[EarnedPlaces]:
    return [each for each in places_from(source, for_club=True) if each.can_be_filled]
