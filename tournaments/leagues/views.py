"""The fixture list, and the pages that move a match or a night."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from scorekeeper.access.actors import Actor
from scorekeeper.errors import or_not_found
from scorekeeper.models import Role
from scorekeeper.web.forms import keep_untouched_fields_current, refusals_on
from scorekeeper.web.views.base import asked_id, page, page_of, posted, safe_next
from tournaments.leagues import services
from tournaments.leagues.forms import MatchDateForm, MoveForm, NightDateForm
from tournaments.leagues.queries.fixtures import fixture_list, read_day
from tournaments.live.queries.shared_board import shared_board
from tournaments.models import Match, Tournament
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
    entry = asked_id(request, "entry") and find_entry(tournament, query["entry"]).pk
    feed = reverse("tournament-calendar", args=[id]) + (entry and f"?entry={entry}")
    return show_for(
        request,
        actor,
        tournament,
        "leagues/fixtures.html",
        board=board,
        entry=entry,
        entry_name=board.snapshot.names.get(entry),
        page=page_of(fixture_list(board, entry), NIGHTS_A_PAGE, query),
        query=query,
        feed=feed,
        stamp=stamp_of(board),
    )


@page
def move_match(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    row = or_not_found(Match.objects.filter(pk=id).first())
    tournament = tournament_for_page(actor, row.tournament_id, Role.DIRECTOR)
    form, onward = MatchDateForm(posted(request), initial=vars(row)), _onward(request, tournament)
    keep_untouched_fields_current(form)
    if _moved(form, partial(services.change_match, actor, id)):
        messages.success(request, f"Match {row.number} is saved.")
        return redirect(onward)
    cards = match_cards(read_snapshot(tournament), unpublished=True)
    context = {"form": form, "onward": onward, "card": next(c for c in cards if c.id == id)}
    return show_for(request, actor, tournament, "leagues/move_match.html", **context)


@page
def move_night(request: HttpRequest, actor: Actor, id: str, day: str) -> HttpResponse:
    tournament, date = tournament_for_page(actor, id, Role.DIRECTOR), read_day(day)
    form, onward = NightDateForm(posted(request)), _onward(request, tournament)
    if _moved(form, partial(services.move_night, actor, id, date)):
        messages.success(request, "The night is moved.")
        return redirect(onward)
    board = shared_board(tournament)
    night = next((each for each in board.nights if each.day == date), None)
    context = {"form": form, "onward": onward, "board": board, "day": date, "night": night}
    return show_for(request, actor, tournament, "leagues/move_night.html", **context)


def _onward(request: HttpRequest, tournament: Tournament) -> str:
    return safe_next(request, reverse("tournament-desk", args=[tournament.pk]))


def _moved(form: MoveForm, move: Callable[..., object]) -> bool:
    """Make the move, or leave on the form the refusal or the warnings that stopped it."""
    if form.is_valid():
        with refusals_on(form):
            try:
                move(overrule=form.overrules, **form.cleaned_data)
            except services.NeedsOverrulingError as error:
                form.warnings = error.warnings
            else:
                return True
    return False
