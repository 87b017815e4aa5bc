"""Tables, and what their cards open."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.games.views.pad import SESSION_TABLE
from scorekeeper.models import Role
from scorekeeper.web.views.base import page, remember_key, secret_address
from tournaments.live.queries.board import Board
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.views import show_for, tournament_for_page
from tournaments.tables.queries import find_table, game_at_table, table_numbers


@secret_address
@page
def table(request: HttpRequest, actor: Actor, code: str) -> HttpResponse:
    """What a table's card opens: the game being played there, and nothing else."""
    card = find_table(code)
    game = game_at_table(card)
    desk_only = card.tournament.results_by == Tournament.ResultsBy.DESK
    if game is None or (desk_only and game.private):
        return show_for(
            request,
            actor,
            card.tournament,
            "tables/idle.html",
            table=card.table,
            desk_only=desk_only,
        )
    if desk_only:
        messages.info(request, "Keep the score on your paper slip, and hand it in at the desk.")
    else:
        remember_key(request, game)
        request.session[SESSION_TABLE] = request.path
    return redirect(game)


@page
def tables(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    playing = {card.table: card for card in Board(read_snapshot(tournament)).playing}
    listed = [(number, playing.get(number)) for number in table_numbers(tournament)]
    return show_for(request, actor, tournament, "tables/list.html", tables=listed)
