"""The page on which players enter themselves."""

from django.http import HttpRequest, HttpResponse

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, secret_address
from tournaments.entries.forms import entries as forms
from tournaments.entries.services import entering
from tournaments.running.queries.snapshot import takes_individuals
from tournaments.running.views import show_for, tournament_for_page


@secret_address
@page
def sign_up(request: HttpRequest, actor: Actor, id: str, key: str) -> HttpResponse:
    """The link itself is the permission, also for a private event."""
    tournament = tournament_for_page(SYSTEM, id)
    entering.check_sign_up_link(tournament, key)
    individuals = takes_individuals(tournament)
    form, entered = forms.SignUpForm(posted(request), individuals), None
    if form.is_valid():
        with refusals_on(form):
            entered = entering.sign_up(id, key, form.entry)
    cap = tournament.sign_up_cap
    left = cap and max(0, cap - tournament.entries.filter(withdrawn=False).count())
    return show_for(
        request,
        actor,
        tournament,
        "entries/sign_up.html",
        form=form,
        entered=entered,
        places_left=left,
    )
