"""The director's side of sign-up: its settings, the waitlist, the download and entries' links."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from scorekeeper.access.actors import Actor
from scorekeeper.files.downloads import write_rows
from scorekeeper.models import Role
from scorekeeper.web.forms import keep_untouched_fields_current, refusals_on
from scorekeeper.web.views.base import download, page, posted
from tournaments.running.queries.snapshot import find_entry, read_snapshot
from tournaments.running.views import show_for, tournament_for_page
from tournaments.set_up.services import set_up
from tournaments.sign_up.forms import SignUpSettingsForm
from tournaments.sign_up.queries.export import sign_up_rows
from tournaments.sign_up.queries.links import link_holders
from tournaments.sign_up.services.links import email_every_link, give_every_link, give_link
from tournaments.waitlist.queries import Places


@page
def sign_ups(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    form = SignUpSettingsForm(posted(request), tournament)
    keep_untouched_fields_current(form)
    if form.is_valid():
        with refusals_on(form):
            set_up.change_tournament(actor, id, **form.settings)
            messages.success(request, "Saved.")
            return redirect(request.path)
    places = Places(read_snapshot(tournament))
    return show_for(request, actor, tournament, "sign_up/desk.html", form=form, places=places)


@page
def export(request: HttpRequest, actor: Actor, id: str, kind: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    return download(write_rows(sign_up_rows(tournament), kind), f"{tournament} sign-ups", kind)


@never_cache
@page
def entry_link(request: HttpRequest, actor: Actor, id: str, entry_id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    entry, link = find_entry(tournament, entry_id), ""
    if request.method == "POST":
        link = give_link(actor, id, entry_id, replace="replace" in request.POST)
    return show_for(request, actor, tournament, "sign_up/entry_link.html", entry=entry, link=link)


@never_cache
@page
def team_links(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament, replace = tournament_for_page(actor, id, Role.DIRECTOR), "replace" in request.POST
    if "email" in request.POST:
        email_every_link(actor, id, replace)
        messages.success(request, "The emails are on their way.")
        return redirect(request.path)
    if request.method == "POST":
        links = give_every_link(actor, id, replace)
        return show_for(request, actor, tournament, "sign_up/link_cards.html", links=links)
    holders = link_holders(tournament)
    context = {
        "holders": holders,
        "without": sum(not each.has_link for each in holders),
        "reachable": sum(each.has_address for each in holders),
    }
    return show_for(request, actor, tournament, "sign_up/team_links.html", **context)
