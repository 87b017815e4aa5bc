"""Adding entries from a pasted list or a file."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access import Actor
from scorekeeper.forms.base import refusals_on
from scorekeeper.models import Role
from scorekeeper.services.writing import rehearsal
from scorekeeper.views.base import page, posted
from tournaments.forms.rosters import RosterForm
from tournaments.queries.rosters import roster_for
from tournaments.queries.snapshot import takes_individuals
from tournaments.services import entering
from tournaments.transfer.roster import ROLES
from tournaments.views.base import opened, show_for


@page
def add(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = opened(actor, id, Role.DIRECTOR)
    form = RosterForm(posted(request), request.FILES, takes_individuals(tournament))
    context: dict[str, object] = {"form": form}
    if form.is_valid() and "back" not in request.POST:
        with refusals_on(form):
            roster = roster_for(
                tournament, form.content, roles=request.POST.getlist("role") or None
            )
            entered = tournament.entries.count()
            context |= {"roster": roster, "roles": ROLES, "entered": entered}
            # Sent twice, or beaten by a colleague: show it again, with its new warnings.
            confirmed = "confirmed" in request.POST and request.POST.get("entered") == str(entered)
            with rehearsal(not confirmed) as effects:
                added = entering.import_roster(actor, id, roster, "present" in request.POST)
            if confirmed:
                what = f"{added[0]} is" if len(added) == 1 else f"{len(added)} entries are"
                messages.success(request, f"{what} added.")
                return redirect("tournament-desk", id)
            context["effects"] = effects[len(added) :]
    return show_for(
        request, actor, tournament, "roster" if "roster" in context else "add", **context
    )
