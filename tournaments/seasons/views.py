"""A season's table, and setting one up."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.views import club_for_page
from scorekeeper.models import Role
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, page_of, posted, show, show_form
from tournaments.engine.season_table import TIE_BREAKS
from tournaments.models import Season
from tournaments.seasons import services as seasons
from tournaments.seasons.forms import SeasonForm
from tournaments.seasons.queries.seasons import find_season, table_of

ROWS_A_PAGE = 100


@page
def season(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    found = find_season(id)
    timezone.activate(found.club.time_zone)
    table = table_of(actor, found)
    return show(
        request,
        "seasons/season.html",
        back=found.club,
        season=found,
        table=table,
        page=page_of(table.rows, ROWS_A_PAGE, request.GET),
        tie_break=TIE_BREAKS[found.tie_break].label,
        is_director=actor.has(Role.DIRECTOR, found.club_id),
    )


@page
def new_season(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.DIRECTOR)
    form = SeasonForm(posted(request), Season(club=club))
    if form.is_valid():
        with refusals_on(form):
            return redirect(seasons.create_season(actor, club, **form.cleaned_data))
    return show_form(request, form, "New season", "Start it", back=club)


@page
def change_season(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    found = find_season(id)
    club = club_for_page(actor, found.club_id, Role.DIRECTOR)
    if "delete" in request.POST:
        seasons.delete_season(actor, id)
        return redirect(club)
    form = SeasonForm(posted(request), found)
    if form.is_valid():
        with refusals_on(form):
            return redirect(seasons.change_season(actor, id, **form.cleaned_data))
    context = {"back": found, "title": "Change the season", "form": form, "action": "Save"}
    return show(request, "seasons/change.html", **context)
