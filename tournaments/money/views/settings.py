"""Setting up the fee, the prizes and the pots."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.errors import NotFoundError
from scorekeeper.models import Role
from scorekeeper.web.forms import keep_untouched_fields_current, refusals_on
from scorekeeper.web.views.base import page, posted
from tournaments.models import Tournament
from tournaments.money.forms.settings import (
    ContestForm,
    FeesAndPrizesForm,
    PotForm,
    PrizeForm,
    split_prizes,
)
from tournaments.money.services.settings import change_money_settings
from tournaments.money.wording import Setting
from tournaments.running.views import show_for, tournament_for_page


@page
def fees_and_prizes(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    form = FeesAndPrizesForm(posted(request), tournament)
    keep_untouched_fields_current(form)
    if form.is_valid():
        with refusals_on(form):
            change_money_settings(actor, id, **form.settings)
            return redirect("tournament-desk", id)
    return show_for(request, actor, tournament, "money/settings.html", form=form)


@page
def prize(request: HttpRequest, actor: Actor, id: str, index: int | None = None) -> HttpResponse:
    """`index` is among the prizes that have no box on the first page. None adds one."""
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    boxed, others = split_prizes(tournament)
    listed = [*boxed.values(), *others]
    at = None if index is None else len(boxed) + index
    return _change_one(request, actor, tournament, "prize", PrizeForm, listed, at)


@page
def pot(request: HttpRequest, actor: Actor, id: str, index: int | None = None) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    return _change_one(request, actor, tournament, "pot", PotForm, tournament.pots, index)


def _change_one(
    request: HttpRequest,
    actor: Actor,
    tournament: Tournament,
    what: str,
    form_class: type[ContestForm],
    listed: Sequence[Setting],
    index: int | None,
) -> HttpResponse:
    """Add to, change or remove from the tournament's prizes or its pots."""
    if index is not None and index >= len(listed):
        raise NotFoundError(f"The tournament has no such {what}.")
    at, stored = (len(listed), {}) if index is None else (index, listed[index])
    form, removing = form_class(posted(request), tournament, stored), "remove" in request.POST
    if removing or form.is_valid():
        with refusals_on(form):
            changed = [*listed[:at], *([] if removing else [form.setting]), *listed[at + 1 :]]
            change_money_settings(actor, tournament.pk, **{f"{what}s": changed})
            messages.success(request, f"The {what} is {'removed' if removing else 'saved'}.")
            return redirect("tournament-money-settings", tournament.pk)
    context = {"form": form, "what": what, "stored": stored}
    return show_for(request, actor, tournament, "money/prize.html", **context)
