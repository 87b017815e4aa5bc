"""One address that takes an organizer to tonight's work, for the double-click program's Open."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.errors import NotSignedInError
from scorekeeper.web.views.base import page
from tournaments.desk.queries.my_desk import only_running_tournament


@page
def my_desk(request: HttpRequest, actor: Actor) -> HttpResponse:
    if not actor.user:
        raise NotSignedInError("Sign in to open the desk.")
    if tournament := only_running_tournament(actor):
        return redirect("tournament-desk", tournament.pk)
    return redirect("club", *actor.roles) if len(actor.roles) == 1 else redirect("home")
