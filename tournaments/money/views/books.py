"""The desk's money page, and one entry's account."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from scorekeeper.access.actors import Actor
from scorekeeper.models import Role
from scorekeeper.sentences import sentence
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, safe_next
from scorekeeper.writing import watching
from tournaments.money.forms.payments import HandOverForm, PaymentForm
from tournaments.money.queries.treasury import read_statement, read_treasury
from tournaments.money.services import payments, payouts
from tournaments.running.views import show_for, tournament_for_page


@never_cache
@page
def books(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.SCORER)
    treasury = read_treasury(tournament)
    return show_for(request, actor, tournament, "money/books.html", treasury=treasury)


@never_cache
@page
def account(request: HttpRequest, actor: Actor, id: str, entry_id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.SCORER)
    statement = read_statement(tournament, entry_id)
    form = PaymentForm(posted(request), tournament, statement)
    onward = safe_next(request, reverse("tournament-money", args=[id]))
    if form.is_valid():
        with refusals_on(form), watching() as events:
            payments.record_payment(actor, id, entry_id, **form.payment)
            messages.success(request, f"{sentence(events[0])}.")
            return redirect(onward)
    context = {"statement": statement, "form": form, "onward": onward}
    return show_for(request, actor, tournament, "money/account.html", **context)


@require_POST
@page
def hand_over(request: HttpRequest, actor: Actor, id: str, entry_id: str) -> HttpResponse:
    tournament_for_page(actor, id, Role.SCORER)
    if not payouts.set_handed_over(actor, id, entry_id, **HandOverForm.read(request.POST)):
        messages.error(request, "That was already ticked, perhaps by a colleague on another phone.")
    return redirect("tournament-money", id)
