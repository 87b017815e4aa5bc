"""The page on which players enter themselves, and the one for a lost link."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.access.rate_limits import network_of
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, secret_address
from tournaments.flyer.queries import Flyer
from tournaments.models import Tournament
from tournaments.running.views import show_for, tournament_for_page
from tournaments.sign_up.forms import LostLinkForm, SignUpForm
from tournaments.sign_up.queries.addresses import addresses_of
from tournaments.sign_up.queries.links import check_sign_up_link
from tournaments.sign_up.services import links, signing_up


@never_cache
@secret_address
@page
def sign_up(request: HttpRequest, actor: Actor, id: str, key: str | None = None) -> HttpResponse:
    tournament = _opened(actor, id, key)
    flyer = Flyer(tournament)
    form = SignUpForm(posted(request), flyer.places.individuals, tournament)
    lost_path = reverse("tournament-lost-link", args=[id, key] if key else [id])
    context = {"flyer": flyer, "form": form, "by_link": bool(key), "lost_path": lost_path}
    if form.is_valid():
        caller, seen = network_of(request), request.POST.get("terms_seen", "")
        accepted = "accept_terms" in form.cleaned_data
        with refusals_on(form):
            entry, link = signing_up.sign_up(id, key, form.entry, caller, accepted, seen)
            context |= {"entry": entry, "link": link, "emailed": bool(addresses_of(entry))}
            return show_for(request, actor, tournament, "sign_up/done.html", **context)
    return show_for(request, actor, tournament, "sign_up/form.html", **context)


@secret_address
@page
def lost_link(request: HttpRequest, actor: Actor, id: str, key: str | None = None) -> HttpResponse:
    tournament = _opened(actor, id, key) if key else tournament_for_page(actor, id)
    form = LostLinkForm(posted(request)) if settings.SENDS_EMAIL else None
    if form and form.is_valid():
        with refusals_on(form):
            links.ask_for_link(id, form.cleaned_data["email"], network_of(request))
            messages.success(request, "If an entry has that address, its link is on the way.")
            return redirect(request.path)
    return show_for(request, actor, tournament, "sign_up/lost_link.html", form=form)


def _opened(actor: Actor, id: str, key: str | None) -> Tournament:
    """The sign-up link is itself the permission, also for a private event."""
    tournament = tournament_for_page(SYSTEM if key else actor, id)
    check_sign_up_link(tournament, key)
    return tournament
