"""The director's desk, paper slips, one match in detail, and the history."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse

from scorekeeper.access.actors import Actor
from scorekeeper.errors import NotFoundError, or_not_found
from scorekeeper.games.queries.games import etags
from scorekeeper.history.views import show_history
from scorekeeper.models import Event, Game, Role
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import fragment, page, posted, show_form
from tournaments.desk.forms import SlipForm, setting_labels
from tournaments.desk.queries.checklist import read_checklist
from tournaments.desk.queries.desk import (
    calls_by_game,
    game_for_slip,
    read_desk,
    rematches,
    with_clocks,
)
from tournaments.desk.services import rounds
from tournaments.entries.forms.entries import TwoEntriesForm
from tournaments.live.queries.board import Board
from tournaments.models import Match
from tournaments.money.queries.warnings import money_warnings
from tournaments.running.queries.matches import draft_fingerprint, match_cards
from tournaments.running.queries.nights import has_dates
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.views import show_for, tournament_context, tournament_for_page
from tournaments.standings.queries.standings import missed_a_cut

# What a director looks for: not every hand, nor every call to a table.
ROUTINE = ("hand.recorded", "match.called", "game.begun")


@page
def desk(request: HttpRequest, actor: Actor, id: str, live: bool = False) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.SCORER)
    if tournament.is_draft:
        checklist = read_checklist(tournament)
        return show_for(request, actor, tournament, "desk/checklist.html", **checklist)
    # Read first, so that a version is never newer than the score shown beside it.
    awaited = Game.objects.filter(parent=id, awaits_confirmation=True)
    versions = {game_id: etag.strip('"') for game_id, etag in etags(awaited).items()}
    board = Board(read_snapshot(tournament))
    now = read_desk(board)
    seen = {(game := c.current_game.id): f"{game}-{versions.get(game)}" for c in now.unconfirmed}
    context = {
        "desk": now,
        "board": board,
        "calls": calls_by_game(now, seen),
        "at_tables": with_clocks(now.playing),
        "unconfirmed": [(card, seen[card.current_game.id]) for card in now.undisputed],
        "rematches": rematches(now),
        "money_warnings": money_warnings(tournament),
        "missed_a_cut": bool(missed_a_cut(board.snapshot)),
        "draft": draft_fingerprint(board.snapshot.state),
        # The page tells its polls, so that those of other events make no query for it.
        "is_qualifier": "qualifier" in request.GET if live else tournament.leads_to.exists(),
    }
    if live:
        return fragment("desk/live.html", tournament_context(actor, tournament) | context)
    return show_for(request, actor, tournament, "desk/desk.html", **context)


@page
def slip(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    """Finds the slip's game, and passes the totals on to that game's own result page."""
    tournament = tournament_for_page(actor, id, Role.SCORER)
    form = SlipForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            game_id = game_for_slip(tournament, form.cleaned_data["number"])
            url = f"{reverse('game-result', args=[game_id])}?next={request.path}"
            return HttpResponseRedirect(url, preserve_request=True)
    form.fields["number"].widget.attrs["autofocus"] = True
    return show_for(request, actor, tournament, "desk/slip.html", form=form)


@page
def match(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    row = or_not_found(Match.objects.filter(pk=id).first())
    tournament = tournament_for_page(actor, row.tournament_id)
    snapshot = read_snapshot(tournament)
    cards = {card.id: card for card in match_cards(snapshot)}
    if id not in cards:
        raise NotFoundError("That match has not been published.")
    affected = [cards[each] for each in cards[id].affected if each in cards]
    context = {"card": cards[id], "affected": affected, "has_dates": has_dates(snapshot)}
    return show_for(request, actor, tournament, "desk/match.html", **context)


@page
def swap_seats(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    snapshot = read_snapshot(tournament)
    under_review = (match for match in snapshot.state.matches() if not match.published)
    seated = {entry: snapshot.names[entry] for match in under_review for entry in match.entries}
    form = TwoEntriesForm(posted(request), seated, ("Swap", "With"))
    if form.is_valid():
        with refusals_on(form):
            rounds.swap_seats(actor, id, *form.cleaned_data.values())
            return redirect("tournament-desk", id)
    return show_form(request, form, "Swap two seats", "Swap them", back=tournament)


@page
def history(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.SCORER)
    changes = Event.objects.filter(parent=id).exclude(kind__in=ROUTINE)
    return show_history(request, tournament, changes, setting_labels())
