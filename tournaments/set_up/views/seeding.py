"""Seeding from a season's table, with the order shown first."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.models import Role
from scorekeeper.web.views.base import page, posted_id
from tournaments.running.views import show_for, tournament_for_page
from tournaments.seasons.queries.seeds import by_season_points, seasons_to_seed_from
from tournaments.set_up.services import seeding


@page
def seed_from_season(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    if request.method == "POST":
        seeding.seed_entries(actor, id, season=posted_id(request, "season"))
        messages.success(request, "The entries are seeded by season points.")
        return redirect("tournament-entries", id)
    seasons = {each.pk: each for each in seasons_to_seed_from(tournament)}
    season = seasons.get(request.GET.get("season", "")) or next(iter(seasons.values()), None)
    seeds = by_season_points(tournament, season) if season else []
    context = {"seasons": seasons.values(), "season": season, "seeds": seeds}
    return show_for(request, actor, tournament, "set_up/season_seeds.html", **context)
