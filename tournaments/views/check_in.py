"""The list of entries: checking in, and pairing singles."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access import Actor
from scorekeeper.forms.base import refusals_on
from scorekeeper.models import Role
from scorekeeper.names import a_to_z
from scorekeeper.views.base import page, posted, show
from tournaments.forms import entries as forms
from tournaments.models import Tournament
from tournaments.queries.snapshot import read_snapshot, takes_individuals
from tournaments.services import entries, set_up
from tournaments.views.base import opened, show_for


@page
def entry_list(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = opened(actor, id, Role.SCORER)
    if request.method == "POST":
        # Only ticks that were changed here, so that two people can work the door.
        was, ticked = set(request.POST.getlist("was")), set(request.POST.getlist("present"))
        entries.check_in(actor, id, was ^ ticked, ticked)
        if "start" in request.POST:
            set_up.start_tournament(actor, id)
        return redirect("tournament-desk", id)
    snapshot = read_snapshot(tournament)
    listed = [(entry, snapshot.names[entry.pk]) for entry in snapshot.entries.values()]
    if tournament.check_in or not tournament.is_draft:
        listed.sort(key=lambda pair: a_to_z(pair[1]))
    singles = _singles(tournament)
    # The desk warns of these, so the start must go through it.
    unpartnered = any(entry.player and entry.pk in singles for entry, _ in listed)
    context = {"entries": listed, "singles": singles, "unpartnered": unpartnered}
    return show_for(request, actor, tournament, "entries", **context)


@page
def pair_singles(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = opened(actor, id, Role.DIRECTOR)
    form = forms.TwoEntriesForm(posted(request), _singles(tournament), ("Player", "Partner"))
    if form.is_valid():
        with refusals_on(form):
            team = entries.pair_singles(actor, id, list(form.cleaned_data.values()))
            messages.success(request, f"{team} are a team, and checked in.")
            return redirect("tournament-entries", id)
    return show(
        request,
        "form.html",
        back=tournament,
        title="Pair two singles",
        form=form,
        action="Make them a team",
    )


def _singles(tournament: Tournament) -> dict[str, str]:
    """Entries with no partner that are not in the draw. A bare name may be one player's."""
    if takes_individuals(tournament) or not tournament.entries.exclude(player=None).exists():
        return {}
    alone = tournament.entries.filter(partner=None, withdrawn=False)
    waiting = alone if tournament.is_draft else alone.filter(checked_in=False)
    return dict(waiting.values_list("pk", "name"))
