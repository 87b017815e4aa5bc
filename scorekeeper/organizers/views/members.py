"""A club's organizers, invitations and tokens, and replacing the codes that they could see."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.services import clubs
from scorekeeper.clubs.views import club_for_page
from scorekeeper.models import Club, Role, Webhook
from scorekeeper.organizers.forms import ROLES, CodesForm, RoleForm, TokenForm
from scorekeeper.organizers.queries import codes_to_replace, find_member, live_invitations
from scorekeeper.organizers.services import members, revoking
from scorekeeper.organizers.services.revoking import replace_codes
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, posted_id, show
from scorekeeper.web.views.previews import previewing


@page
def club_members(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club, link = club_for_page(actor, id, Role.OWNER), ""
    form = RoleForm(posted(request))
    if "withdraw" in request.POST:
        members.withdraw_invitation(actor, club, posted_id(request, "withdraw"))
        return redirect(request.path)
    if "member" in request.POST and form.is_valid():
        role = None if "remove" in request.POST else form.cleaned_data["role"]
        return _change_role(request, actor, club, role)
    if form.is_valid():
        link = members.invite(actor, club, form.cleaned_data["role"])
    return show(
        request,
        "organizers/members.html",
        back=club,
        form=form,
        link=link,
        roles=ROLES,
        memberships=club.memberships.select_related("user").order_by("-role", "user__name"),
        invitations=live_invitations().filter(club=club),
    )


@page
def club_codes(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.OWNER)
    form = CodesForm(posted(request), codes_to_replace(club))
    if form.is_valid() and form.chosen:
        renewed = replace_codes(actor, club, form.chosen)
        messages.success(request, "Done. The old codes no longer work.")
        return _new_secrets(request, club, renewed) if renewed else redirect(club)
    if form.is_bound:
        form.add_error(None, "Tick what you want to replace.")
    return show(request, "organizers/codes.html", back=club, form=form)


@transaction.atomic
def _change_role(request: HttpRequest, actor: Actor, club: Club, role: Role | None) -> HttpResponse:
    """Taking anything away is previewed first, with an offer to replace what they could see."""
    member = find_member(club, posted_id(request, "member"))
    is_self, loses = member.user == actor.user, (role or 0) < member.role
    offered = [] if is_self else codes_to_replace(club, member.role, role)
    codes = CodesForm(request.POST, offered)
    with previewing(request, confirmed=not (loses and "ask" in request.POST)) as preview:
        members.change_role(actor, club, member.pk, role)
    if not preview.saved:
        context = {"member": member, "role": role, "preview": preview, "codes": codes}
        return show(request, "organizers/member_change.html", back=club, **context)
    messages.success(request, "The role is changed." if role else "The member is removed.")
    if codes.is_valid() and codes.chosen and (renewed := replace_codes(actor, club, codes.chosen)):
        return _new_secrets(request, club, renewed)
    return redirect(club if is_self else reverse("club-members", args=[club.pk]))


def _new_secrets(request: HttpRequest, club: Club, webhooks: list[Webhook]) -> HttpResponse:
    return show(request, "organizers/new_secrets.html", back=club, webhooks=webhooks)


@page
def club_tokens(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club, secret = club_for_page(actor, id, Role.OWNER), ""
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
