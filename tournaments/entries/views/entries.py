"""The list of entries, with checking in and pairing singles, and one entry's own page."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.models import Role
from scorekeeper.names import a_to_z
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted
from scorekeeper.wording import bidi_safe
from tournaments.entries.forms import entries as forms
from tournaments.entries.queries.singles import waiting_for_partners
from tournaments.entries.services import entries, withdrawals
from tournaments.live.queries.board import Board
from tournaments.running.queries.matches import rounds_published
from tournaments.running.queries.origins import origins_in_words
from tournaments.running.queries.snapshot import find_entry, read_snapshot, takes_individuals
from tournaments.running.views import show_for, tournament_for_page
from tournaments.set_up.queries import size_warnings
from tournaments.set_up.services import seeding, set_up


# Back must not show the ticks as they were before they were saved.
@never_cache
@page
def entry_list(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.SCORER)
    if request.method == "POST":
        # Only ticks that were changed here, so that two people can work the door.
        was, ticked = set(request.POST.getlist("was")), set(request.POST.getlist("present"))
        entries.check_in(actor, id, was ^ ticked, ticked)
        # The desk shows a warning above its own button to start.
        if "start" in request.POST and not size_warnings(tournament):
            try:
                set_up.start_tournament(actor, id)
            except (ConflictError, InvalidError) as error:
                messages.error(request, f"The ticks are saved, but it cannot start. {error}")
                return redirect(request.path)
        return redirect("tournament-desk", id)
    snapshot = read_snapshot(tournament)
    origins = origins_in_words(tournament, for_club=True)
    listed = [(e, snapshot.names[e.pk], origins.get(e.pk)) for e in snapshot.entries.values()]
    if tournament.check_in or not tournament.is_draft:
        listed.sort(key=lambda line: a_to_z(line[1]))
    waiting = waiting_for_partners(tournament)
    context = {"entries": listed, "singles": waiting.singles, "may_pair": waiting.may_pair}
    return show_for(request, actor, tournament, "entries/list.html", **context)


@page
def pair_singles(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    waiting, everyone = waiting_for_partners(tournament), "everyone" in request.GET
    offered = waiting.singles | waiting.bare_names if everyone else waiting.singles
    form = forms.TwoEntriesForm(posted(request), offered, ("Player", "Partner"))
    if form.is_valid():
        with refusals_on(form):
            team = entries.pair_singles(actor, id, list(form.cleaned_data.values()))
            messages.success(request, f"{bidi_safe(team.name)} are a team, and checked in.")
            return redirect("tournament-entries", id)
    context = {"form": form, "offered": offered, "waiting": waiting, "everyone": everyone}
    return show_for(request, actor, tournament, "entries/pair.html", **context)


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
        "origin": origins_in_words(tournament, for_club=True).get(entry_id),
        "place": board.places.get(entry_id),
        "resting": entry_id in board.stage.resting.get(next_round, ()),
    }
    return show_for(request, actor, tournament, "entries/entry.html", **context)
