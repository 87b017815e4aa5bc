"""Where an entry's own link leads once play has begun: its games, stand-ins and calendar."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.games.queries.games import find_game
from scorekeeper.games.views.pad import SESSION_SIDES
from scorekeeper.models import Game
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, posted_id, remember_key, secret_address
from tournaments.flyer.calendar import write_calendar
from tournaments.live.queries.shared_board import shared_board
from tournaments.models import Entry, Tournament
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.views import show_for, tournament_for_page
from tournaments.sign_up.queries.links import entry_opened_by
from tournaments.sign_up.queries.own_matches import keeps_score, key_from_link, own_matches
from tournaments.sign_up.services.own_stand_ins import add_own_stand_in, remove_own_stand_in
from tournaments.stand_ins.forms import StandInForm
from tournaments.stand_ins.queries import matches_of, names_its_own
from tournaments.stand_ins.views import entry_context


def matches_context(tournament: Tournament, entry: Entry, secret: str) -> dict[str, Any]:
    """What "sign_up/_own_matches.html" shows, which before the start is nothing."""
    if tournament.is_draft:
        return {}
    board = shared_board(tournament)
    cards = board.schedules.get(entry.pk, [])
    return {
        "entry": entry,
        "secret": secret,
        "matches": own_matches(board, entry.pk),
        "keeps_score": keeps_score(entry),
        "has_dates": any(card.scheduled_at for card in cards),
        "takes_stand_ins": any(names_its_own(board.snapshot, card) for card in cards),
    }


def let_in(request: HttpRequest, secret: str, game: Game) -> None:
    """Let this phone score the game for the link's side, if it has one there."""
    if key := key_from_link(secret, game):
        remember_key(request, game, key)
        own_page = {game.parent: reverse("own-entry", args=[secret])}
        request.session[SESSION_SIDES] = request.session.get(SESSION_SIDES, {}) | own_page


@never_cache
@secret_address
@page
def game(request: HttpRequest, actor: Actor, secret: str, id: str) -> HttpResponse:
    """Opens the pad. Without a side in that game, the link is only one more watcher."""
    let_in(request, secret, found := find_game(SYSTEM, id))
    return redirect(found)


@never_cache
@page
def calendar(request: HttpRequest, actor: Actor, secret: str) -> HttpResponse:
    """A private event's own calendar takes an organizer's account."""
    entry = entry_opened_by(secret)
    content = write_calendar(tournament_for_page(SYSTEM, entry.tournament_id), entry.pk)
    return HttpResponse(content, "text/calendar; charset=utf-8")


@never_cache
@secret_address
@page
def stand_ins(request: HttpRequest, actor: Actor, secret: str) -> HttpResponse:
    if "take_back" in request.POST:
        remove_own_stand_in(secret, posted_id(request, "match"), posted_id(request, "take_back"))
        messages.success(request, "Taken back.")
        return redirect(request.path)
    entry = entry_opened_by(secret)
    tournament = tournament_for_page(SYSTEM, entry.tournament_id)
    snapshot = read_snapshot(tournament)
    cards = matches_of(snapshot, entry.pk)
    to_play = [card for card in cards if names_its_own(snapshot, card)]
    form = StandInForm(posted(request), entry, to_play)
    if form.is_valid():
        with refusals_on(form):
            add_own_stand_in(secret, *form.given)
            messages.success(request, "Saved.")
            return redirect(request.path)
    context = {"form": form, "secret": secret, **entry_context(snapshot, entry, cards)}
    return show_for(request, actor, tournament, "sign_up/own_stand_ins.html", **context)
