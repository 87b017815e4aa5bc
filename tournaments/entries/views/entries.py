"""One entry's own page."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.models import Role
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted
from tournaments.entries.forms import entries as forms
from tournaments.entries.services import entries, withdrawals
from tournaments.live.queries.board import Board
from tournaments.running.queries.entries import find_entry
from tournaments.running.queries.matches import rounds_published
from tournaments.running.queries.snapshot import read_snapshot, takes_individuals
from tournaments.running.views import show_for, tournament_for_page
from tournaments.set_up.services import seeding


@page
def entry(request: HttpRequest, actor: Actor, id: str, entry_id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    found, awarding = find_entry(tournament, entry_id), "wins" in request.POST
    sent = None if awarding else posted(request)
    form = forms.ChangeEntryForm(sent, takes_individuals(tournament), found)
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
            withdrawals.award_wins(actor, id, entry_id, **award.cleaned_data)
            messages.success(request, "The standings now include it.")
            return redirect(request.path)
    board = Board(read_snapshot(tournament))
    next_round = rounds_published(board.snapshot.stages[board.stage.number - 1]) + 1
    context = {"entry": found, "form": form, "award": award, "format": board.stage.format}
    context |= {
        "name": board.snapshot.names[entry_id],
        "place": board.places.get(entry_id),
        "resting": entry_id in board.stage.resting.get(next_round, ()),
    }
    return show_for(request, actor, tournament, "entries/entry.html", **context)
