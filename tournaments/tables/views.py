"""Tables, and what their cards open."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from scorekeeper.access.actors import Actor
from scorekeeper.access.rate_limits import network_of
from scorekeeper.errors import NotFoundError
from scorekeeper.games.views.offline_copies import kept_for_a_second_scan
from scorekeeper.games.views.pad import SESSION_CALL, SESSION_TABLE
from scorekeeper.models import Role
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, remember_key, secret_address, show
from tournaments.live.queries.board import Board
from tournaments.models import RoomCode, Tournament
from tournaments.running.queries.rooms import current_events, speaks_for_the_room
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.views import show_for, tournament_for_page
from tournaments.tables.forms import ShortCodeForm
from tournaments.tables.queries import find_table, game_at_table, tournament_of
from tournaments.tables.services.calls import call_to_table
from tournaments.tables.services.short_codes import try_short_code
from tournaments.tables.services.tables import table_codes


@secret_address
@kept_for_a_second_scan
@page
def table(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    """What a table's card opens: the game being played there, and nothing else."""
    card = find_table(code)
    game = game_at_table(card)
    if (tournament := tournament_of(card, game)) is None:
        assert isinstance(card, RoomCode)
        speaker = speaks_for_the_room(current_events(actor, card.room))
        return show(request, "tables/room_idle.html", card=card, speaker=speaker)
    desk_only = tournament.results_by == Tournament.ResultsBy.DESK
    call_url = reverse("table-call", args=[code])
    if game is None or (desk_only and game.private):
        context = {"table": card.table, "desk_only": desk_only, "call_url": call_url}
        return show_for(request, actor, tournament, "tables/idle.html", **context)
    if desk_only:
        messages.info(request, "Keep the score on your paper slip, and hand it in at the desk.")
        request.session[SESSION_CALL] = {game.pk: call_url}
    else:
        remember_key(request, game)
        request.session[SESSION_TABLE] = request.path
    return redirect(game)


@require_POST
@secret_address
@page
def call(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    game = call_to_table(code).game
    messages.success(request, "The desk has your call.")
    return redirect("table", code) if game.private else redirect(game)


@page
def table_by_code(request: HttpRequest, actor: Actor, id: str | None = None) -> HttpResponse:
    """Opens a table by its card's short code. It names no event, so it suits a private one."""
    # A laptop has a few events. Among a public host's thousands of tables, a guess might land.
    if id is None and settings.PUBLIC_URL:
        raise NotFoundError("Scan the poster or the TV at your event, and type the code there.")
    form = ShortCodeForm(posted(request))
    if form.is_valid():
        asker = request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""), network_of(request)
        with refusals_on(form):
            return redirect(try_short_code(form.cleaned_data["code"], id, *asker))
    return show(request, "tables/short_code.html", form=form)


@page
def tables(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    if tournament.room_id:
        return redirect("room-tables", tournament.room_id)
    playing = {card.table: card for card in Board(read_snapshot(tournament)).playing}
    listed = [(code.table, code, playing.get(code.table)) for code in table_codes(actor, id)]
    return show_for(request, actor, tournament, "tables/list.html", tables=listed)
