"""Same as last week."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from scorekeeper.access.actors import Actor
from scorekeeper.web.views.base import page
from tournaments.copying import services as copying


@require_POST
@page
def copy(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    return redirect("tournament-entries", copying.copy_tournament(actor, id).pk)
