"""Adding entries from a pasted list or a file."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.models import Role
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted
from scorekeeper.web.views.previews import previewing
from scorekeeper.wording import bidi_safe
from tournaments.entries.forms.rosters import RosterForm
from tournaments.entries.queries.namesakes import roster_questions, roster_warnings
from tournaments.entries.queries.rosters import roster_for
from tournaments.entries.roster_reading.roster import ROLES
from tournaments.entries.services import entering
from tournaments.models import Entry
from tournaments.running.queries.snapshot import takes_individuals
from tournaments.running.views import show_for, tournament_for_page


@page
def add(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    form = RosterForm(posted(request), request.FILES, takes_individuals(tournament))
    context: dict[str, object] = {"form": form}
    if form.is_valid() and "back" not in request.POST:
        with refusals_on(form):
            encoding = form.cleaned_data["encoding"]
            roster = roster_for(tournament, form.content, roles=form.roles, encoding=encoding)
            context |= {
                "roster": roster,
                "roles": ROLES,
                "warnings": roster.warnings,
                "questions": roster_questions(tournament, roster, request.POST),
            }
            with previewing(request, "confirmed" in request.POST) as preview:
                present = "present" in request.POST
                added = entering.import_roster(actor, id, roster, present, answers=request.POST)
                # With the count, one sent twice is shown again with its new warnings.
                preview.shown += [roster.entries, tournament.entries.count()]
                repeats = roster_warnings(tournament, roster, added, asked=True)
            if preview.saved:
                say_added(request, added)
                return redirect("tournament-desk", id)
            context |= {
                "preview": preview,
                "warnings": [*roster.warnings, *repeats],
                "effects": preview.effects[len(added) :],
            }
    return show_for(
        request,
        actor,
        tournament,
        "entries/roster.html" if "roster" in context else "entries/add.html",
        **context,
    )


def say_added(request: HttpRequest, added: Sequence[Entry]) -> None:
    what = f"{bidi_safe(added[0].name)} is" if len(added) == 1 else f"{len(added)} entries are"
    messages.success(request, f"{what} added.")
