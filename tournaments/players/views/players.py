"""The club's players, each one's page, and the director's changes to them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from scorekeeper.access.actors import Actor, require_role
from scorekeeper.clubs.views import club_for_page
from scorekeeper.models import Role
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, page_of, show
from tournaments.players.forms import AnonymiseForm, MergeForm, RenameForm
from tournaments.players.queries.players import SETTLED_GAMES, find_player, labels_in, list_players
from tournaments.players.queries.profiles import profile_of
from tournaments.players.services import players
from tournaments.players.views.charts import trend_charts

PLAYERS_A_PAGE = 100


@page
def player_list(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club, search = club_for_page(actor, id), request.GET.get("search", "")
    return show(
        request,
        "players/list.html",
        back=club,
        page=page_of(list_players(actor, id, search), PLAYERS_A_PAGE, request.GET),
        search=search,
        settled_games=SETTLED_GAMES,
    )


@page
def player(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    found = find_player(actor, id)
    if found.pk != id:
        return redirect("player", found.pk)
    timezone.activate(found.club.time_zone)
    profile = profile_of(actor, found)
    return show(
        request,
        "players/player.html",
        player=found,
        profile=profile,
        charts=trend_charts(profile.trend),
        is_director=actor.has(Role.DIRECTOR, found.club_id),
    )


@page
def change_player(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    found = find_player(actor, id)
    require_role(actor, Role.DIRECTOR, found.club_id)
    if found.pk != id:
        # Not acted on, because the form was about a record that has since been merged away.
        return redirect("player-change", found.pk)
    others = [row for row in list_players(actor, found.club_id) if row.player != found]
    sent = {request.POST.get("do"): request.POST}
    rename = RenameForm(sent.get("rename"), initial={"name": found.name})
    merge, anonymise = MergeForm(sent.get("merge"), others), AnonymiseForm(sent.get("anonymise"))
    if rename.is_valid():
        with refusals_on(rename):
            players.rename_player(actor, id, rename.cleaned_data["name"])
            return redirect("player", id)
    if merge.is_valid():
        with refusals_on(merge):
            players.merge_players(actor, id, merge.cleaned_data["duplicate"])
            messages.success(request, "Merged. The figures will follow in a few seconds.")
            return redirect("player", id)
    if anonymise.is_valid():
        players.anonymise_player(actor, id)
        messages.success(request, "Their name and contact details are erased.")
        return redirect("player", id)
    label = labels_in(actor, found.club_id)[id]
    forms = {"rename": rename, "merge": merge if others else None, "anonymise": anonymise}
    return show(request, "players/change.html", player=found, label=label, **forms)
