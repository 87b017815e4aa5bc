"""The fixture list, and the pages that move a match or a night."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from scorekeeper.access.actors import Actor
from scorekeeper.errors import or_not_found
from scorekeeper.models import Role
from scorekeeper.web.forms import keep_untouched_fields_current, refusals_on
from scorekeeper.web.views.base import page, posted, safe_next
from tournaments.leagues import services
from tournaments.leagues.forms import MatchDateForm, NightDateForm
from tournaments.leagues.queries.fixtures import fixture_list, read_day
from tournaments.live.queries.shared_board import shared_board
from tournaments.models import Match
from tournaments.printing.queries.printouts import stamp_of
from tournaments.running.queries.matches import match_cards
from tournaments.running.queries.snapshot import find_entry, read_snapshot
from tournaments.running.views import show_for, tournament_for_page

# A year of weekly play.
NIGHTS_A_PAGE = 53


@page
def fixtures(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id)
    board, query = shared_board(tournament), request.GET
    entry = find_entry(tournament, query["entry"]).pk if query.get("entry") else ""
    feed = reverse("tournament-calendar", args=[id]) + (entry and f"?entry={entry}")
    return show_for(
        request,
        actor,
        tournament,
        "leagues/fixtures.html",
        board=board,
        entry=entry,
        entry_name=board.snapshot.names.get(entry),
        page=Paginator(fixture_list(board, entry), NIGHTS_A_PAGE).get_page(query.get("page")),
        query=query,
        feed=feed,
        stamp=stamp_of(board),
    )


@page
def move_match(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    row = or_not_found(Match.objects.filter(pk=id).first(), "There is no such match.")
    tournament = tournament_for_page(actor, row.tournament_id, Role.DIRECTOR)
    form = MatchDateForm(posted(request), initial=vars(row))
    keep_untouched_fields_current(form)
    context = _context(request, tournament.pk)
    if form.is_valid():
        with refusals_on(form):
            try:
                services.change_match(actor, id, overrule=_overrules(form), **form.cleaned_data)
            except services.NeedsOverrulingError as error:
                context["warnings"] = error.warnings
            else:
                messages.success(request, f"Match {row.number} is saved.")
                return redirect(context["onward"])
    cards = match_cards(read_snapshot(tournament), unpublished=True)
    context |= {"form": form, "card": next(card for card in cards if card.id == id)}
    return show_for(request, actor, tournament, "leagues/move_match.html", **context)


@page
def move_night(request: HttpRequest, actor: Actor, id: str, day: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    form, date = NightDateForm(posted(request)), read_day(day)
    context = _context(request, id)
    if form.is_valid():
        with refusals_on(form):
            try:
                services.move_night(actor, id, date, overrule=_overrules(form), **form.cleaned_data)
            except services.NeedsOverrulingError as error:
                context["warnings"] = error.warnings
            else:
                messages.success(request, "The night is moved.")
                return redirect(context["onward"])
    board = shared_board(tournament)
    night = next((each for each in board.nights if each.day == date), None)
    context |= {"form": form, "board": board, "day": date, "night": night}
    return show_for(request, actor, tournament, "leagues/move_night.html", **context)


def _context(request: HttpRequest, tournament_id: str) -> dict[str, Any]:
    return {"onward": safe_next(request, reverse("tournament-desk", args=[tournament_id]))}


def _overrules(form: Form) -> bool:
    """The button that overrules carries the time that was warned about, and holds for no other."""
    return bool(form.data.get("overrule") == form.data.get("scheduled_at"))
