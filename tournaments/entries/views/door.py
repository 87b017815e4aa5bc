"""The door: checking in and taking money, one tap an entry."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.cache import get_conditional_response
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from scorekeeper.access.actors import Actor
from scorekeeper.ids import digest
from scorekeeper.models import Role
from scorekeeper.sentences import sentence
from scorekeeper.web.views.base import fragment, page
from scorekeeper.writing import watching
from tournaments.entries.queries.door import read_door
from tournaments.entries.services.door import take_at_the_door
from tournaments.live.queries.shared_board import version_of
from tournaments.models import Payment
from tournaments.money.forms.payments import DoorTapForm
from tournaments.running.views import show_for, tournament_for_page


@never_cache
@page
def door(request: HttpRequest, actor: Actor, id: str, live: bool = False) -> HttpResponse:
    if live:
        return _rows(request, actor, id)
    tournament = tournament_for_page(actor, id, Role.SCORER)
    context = {"door": read_door(tournament), "methods": Payment.Method.choices}
    return show_for(request, actor, tournament, "entries/door.html", **context)


def _rows(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    """Polled by each phone on the door. A long list is drawn again only if something changed."""
    tournament = tournament_for_page(actor, id, Role.SCORER)
    etag = f'"{digest(repr(version_of(tournament)))}"'
    if unchanged := get_conditional_response(request, etag):
        return unchanged
    # Read again, or a fee from before the latest change would be shown as if after it.
    tournament = tournament_for_page(actor, id)
    context = {"tournament": tournament, "door": read_door(tournament)}
    response = fragment("entries/_door_rows.html", context)
    response["ETag"] = etag
    return response


@require_POST
@page
def door_tap(request: HttpRequest, actor: Actor, id: str, entry_id: str) -> HttpResponse:
    """The button's address holds the amount, and its form the method."""
    tournament_for_page(actor, id, Role.SCORER)
    tap = DoorTapForm.read(request.GET.dict() | request.POST.dict())
    with watching() as events:
        take_at_the_door(actor, id, entry_id, **tap)
    told = [f"{sentence(event)}." for event in events if event.subject == entry_id]
    messages.success(request, " ".join(told) or "They had already checked in.")
    return redirect(reverse("tournament-door", args=[id], query={"method": tap["method"]}))
