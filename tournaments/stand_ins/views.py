"""The desk's pages for stand-ins: every entry's count, and one entry's own."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.models import Role
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, posted_id
from tournaments.models import Entry
from tournaments.running.queries.matches import MatchCard
from tournaments.running.queries.snapshot import Snapshot, find_entry, read_snapshot
from tournaments.running.views import show_for, tournament_for_page
from tournaments.stand_ins.forms import StandInForm
from tournaments.stand_ins.queries import (
    allowances,
    allowances_by_name,
    find_card,
    has_played,
    matches_of,
)
from tournaments.stand_ins.services import add_stand_in, remove_stand_in


@page
def every_entry(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.SCORER)
    snapshot = read_snapshot(tournament)
    card = find_card(snapshot, request.GET["match"]) if "match" in request.GET else None
    rows = allowances_by_name(snapshot, card)
    return show_for(request, actor, tournament, "stand_ins/every_entry.html", rows=rows, card=card)


@page
def one_entry(request: HttpRequest, actor: Actor, id: str, entry_id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.SCORER)
    if "take_back" in request.POST:
        remove_stand_in(actor, posted_id(request, "match"), posted_id(request, "take_back"))
        messages.success(request, "Taken back.")
        return redirect(request.path)
    snapshot, entry = read_snapshot(tournament), find_entry(tournament, entry_id)
    cards = matches_of(snapshot, entry.pk)
    form = StandInForm(posted(request), entry, cards, request.GET.get("match", ""))
    form.ask_which_player(snapshot)
    if form.is_valid():
        with refusals_on(form):
            match_id, out, name = form.given
            add_stand_in(actor, match_id, entry.pk, out, name, form.chosen)
            messages.success(request, "Saved.")
            return redirect(request.path)
    context = entry_context(snapshot, entry, cards)
    return show_for(request, actor, tournament, "stand_ins/at_the_desk.html", form=form, **context)


def entry_context(snapshot: Snapshot, entry: Entry, cards: list[MatchCard]) -> dict[str, Any]:
    """What "stand_ins/_entry.html" shows beside its form."""
    return {
        "entry": entry,
        "allowance": allowances(snapshot, snapshot.state.current_stage.number)[entry.pk],
        "stand_ins": [
            (card, each, has_played(card, each.first_game))
            for card in cards
            for each in card.stand_ins
            if each.entry == entry.pk
        ],
    }
