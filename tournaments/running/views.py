from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from scorekeeper.access.actors import Actor, require_role
from scorekeeper.models import Role
from scorekeeper.web.views.base import show
from tournaments.models import Room, Tournament
from tournaments.running.queries.rooms import find_room
from tournaments.running.queries.snapshot import find_tournament


def tournament_for_page(actor: Actor, tournament_id: str, role: Role | None = None) -> Tournament:
    """The tournament, for somebody with `role`. Times are then shown in its club's zone."""
    tournament = find_tournament(actor, tournament_id, role)
    timezone.activate(tournament.club.time_zone)
    return tournament


def room_for_page(actor: Actor, room_id: str, role: Role | None = None) -> Room:
    """The same, for a room."""
    room = find_room(room_id)
    if role:
        require_role(actor, role, room.club_id)
    timezone.activate(room.club.time_zone)
    return room


def tournament_context(actor: Actor, tournament: Tournament) -> dict[str, Any]:
    return {
        "tournament": tournament,
        "is_staff": actor.has(Role.SCORER, tournament.club_id),
        "is_director": actor.has(Role.DIRECTOR, tournament.club_id),
    }


def show_for(
    request: HttpRequest, actor: Actor, tournament: Tournament, template: str, **context: Any
) -> HttpResponse:
    return show(request, template, **tournament_context(actor, tournament), **context)
