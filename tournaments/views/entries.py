"""The list of entries, adding to it, and each entry's own page."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access import Actor
from scorekeeper.forms.base import refusals_on
from scorekeeper.models import Role
from scorekeeper.names import a_to_z
from scorekeeper.services.writing import rehearsal
from scorekeeper.views.base import page, posted, show
from tournaments.forms import entries as forms
from tournaments.models import Tournament
from tournaments.queries.board import Board
from tournaments.queries.entries import find_entry
from tournaments.queries.rosters import roster_for
from tournaments.queries.snapshot import read_snapshot, takes_individuals
from tournaments.services import attendance, entering, entries, seeding, set_up
from tournaments.transfer.roster import ROLES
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
def add(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = opened(actor, id, Role.DIRECTOR)
    form = forms.RosterForm(posted(request), request.FILES, takes_individuals(tournament))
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


@page
def entry(request: HttpRequest, actor: Actor, id: str, entry_id: str) -> HttpResponse:
    tournament = opened(actor, id, Role.DIRECTOR)
    found, awarding = find_entry(tournament, entry_id), "wins" in request.POST
    shown = vars(found) | dict(zip(("player", "partner"), found.player_names, strict=False))
    form = forms.ChangeEntryForm(
        None if awarding else posted(request), takes_individuals(tournament), initial=shown
    )
    award = forms.AwardForm(request.POST if awarding else None)
    if not tournament.is_draft:
        del form.fields["seed"]
    if form.is_valid():
        with refusals_on(form), transaction.atomic():
            entries.change_entry(
                actor, id, entry_id, pinned_table=form.cleaned_data["pinned_table"], **form.entry
            )
            if "seed" in form.changed_data and form.cleaned_data["seed"]:
                seeding.move_seed(actor, id, entry_id, form.cleaned_data["seed"])
            return redirect("tournament-entries", id)
    if award.is_valid():
        with refusals_on(award):
            attendance.award_wins(actor, id, entry_id, **award.cleaned_data)
            messages.success(request, "The standings now include it.")
            return redirect(request.path)
    board = Board(read_snapshot(tournament))
    next_round = board.snapshot.state.field(board.stage).rounds_drawn + 1
    context = {"entry": found, "form": form, "award": award, "format": board.stage.format}
    context |= {
        "place": board.places.get(entry_id),
        "resting": entry_id in board.stage.resting.get(next_round, ()),
    }
    return show_for(request, actor, tournament, "entry", **context)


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
