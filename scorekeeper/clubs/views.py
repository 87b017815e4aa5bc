"""A club's settings, quotas and rule sets."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.forms import ClubForm
from scorekeeper.clubs.queries import find_club, find_rule_set
from scorekeeper.clubs.services import clubs
from scorekeeper.errors import NotSignedInError
from scorekeeper.models import Club, Role
from scorekeeper.quotas import usage_of
from scorekeeper.rulebook.forms import RuleSetForm, RulesForm
from scorekeeper.rulebook.sheet import sheet_page
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.rulebook.summary import summary
from scorekeeper.web.forms import refusals_on
from scorekeeper.web.views.base import page, posted, show, show_form


def club_for_page(actor: Actor, club_id: str, role: Role | None = None) -> Club:
    """The club, for somebody with `role`. Times are then shown in its zone."""
    club = find_club(actor, club_id, role)
    timezone.activate(club.time_zone)
    return club


@page
def new_club(request: HttpRequest, actor: Actor) -> HttpResponse:
    if not actor.user:
        raise NotSignedInError("Sign in to make a club.")
    form = ClubForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            return redirect(clubs.create_club(actor, **form.cleaned_data))
    if not form.is_bound:
        form.fields["time_zone"].widget.attrs["data-local-zone"] = True
    return show(request, "clubs/new.html", title="Make a club", form=form, action="Make the club")


@page
def club_settings(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.OWNER)
    form = ClubForm(posted(request), initial=vars(club))
    if form.is_valid():
        with refusals_on(form):
            return redirect(clubs.change_club(actor, club, **form.cleaned_data))
    return show_form(request, form, "Club settings", "Save", back=club)


@page
def quotas(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.DIRECTOR)
    return show(request, "clubs/quotas.html", back=club, usage=usage_of(club))


@page
def rule_sets(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.DIRECTOR)
    saved = [(each, summary(stored_rules(each.rules))) for each in club.rule_sets.all()]
    return show(request, "clubs/rule_sets.html", back=club, saved=saved)


@page
def rule_set(request: HttpRequest, actor: Actor, id: str, rule_set_id: str = "") -> HttpResponse:
    club = club_for_page(actor, id, Role.DIRECTOR)
    saved = find_rule_set(club, rule_set_id) if rule_set_id else None
    if saved and "delete" in request.POST:
        clubs.delete_rule_set(actor, saved)
        return redirect("club-rules", id)
    form = RuleSetForm(posted(request), initial={"name": saved.name if saved else ""})
    rules = RulesForm(posted(request), stored_rules(saved.rules) if saved else None, club)
    if form.is_valid() and rules.is_valid():
        with refusals_on(form, rules):
            clubs.save_rule_set(actor, club, form.cleaned_data["name"], rules.rules, saved)
            return redirect("club-rules", id)
    return show(request, "clubs/rule_set.html", back=club, form=form, rules=rules, saved=saved)


@page
def rule_set_sheet(request: HttpRequest, actor: Actor, id: str, rule_set_id: str) -> HttpResponse:
    saved = find_rule_set(club_for_page(actor, id), rule_set_id)
    context = sheet_page(stored_rules(saved.rules))
    context |= {"title": saved.name, "club_name": saved.club.name}
    return show(request, "rulebook/rule_sheet.html", back=saved.club, **context)
