"""A club's API tokens."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.queries import find_club
from scorekeeper.clubs.services import clubs
from scorekeeper.models import Role
from scorekeeper.organizers.forms import TokenForm
from scorekeeper.organizers.services import revoking
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, posted_id, show


@page
def club_tokens(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club, secret = find_club(actor, id, Role.OWNER), ""
    if "revoke" in request.POST:
        revoking.revoke_token(actor, club, posted_id(request, "revoke"))
        messages.success(request, "The token is revoked.")
        return redirect(request.path)
    form = TokenForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            secret, form = clubs.create_token(actor, club, **form.cleaned_data), TokenForm()
    tokens = club.tokens.order_by("created_at")
    return show(
        request, "organizers/tokens.html", back=club, form=form, secret=secret, tokens=tokens
    )
