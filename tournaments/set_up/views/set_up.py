"""Making a tournament, and changing its settings, rules and stages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.views import club_for_page
from scorekeeper.models import Role
from scorekeeper.rulebook.forms import RulesForm
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.web.forms import keep_untouched_fields_current, refusals_on
from scorekeeper.web.views.base import fragment, page, posted, show
from tournaments.engine.estimates.length import assumptions
from tournaments.engine.formats.registry import PLAY_OFF
from tournaments.models import Stage
from tournaments.running.queries.snapshot import numbered_stage
from tournaments.running.queries.stage_specs import stage_spec
from tournaments.running.views import show_for, tournament_for_page
from tournaments.set_up.forms import NewTournamentForm, SettingsForm, StageForm
from tournaments.set_up.services import set_up


@page
def new_tournament(
    request: HttpRequest, actor: Actor, id: str, preview: bool = False
) -> HttpResponse:
    club = club_for_page(actor, id, Role.DIRECTOR)
    form = NewTournamentForm(posted(request))
    rules = RulesForm(posted(request), club=club, rule_sets=club.rule_sets.all(), two_sides=True)
    if (
        rules.is_valid()
        and form.is_valid()
        and not preview
        and (chosen := form.chosen(rules.shown))
    ):
        with refusals_on(form, rules):
            stages, shortening = chosen
            settings = {
                name: form.cleaned_data[name]
                for name in ("name", "tables", "starts_at", "closes_at")
            }
            made = set_up.create_tournament(
                actor, club, stages=stages, rules=rules.rules | shortening, **settings
            )
            return redirect("tournament-add", made.pk)
    choices = form.choices(rules.shown)
    picked = form["offer"].value() or ""
    if picked.partition("|")[0] not in [choice.offer.title for choice in choices]:
        picked = choices[0].offer.title if choices else ""
    offered = {"choices": choices, "picked": picked, "assumptions": assumptions(rules.shown)}
    if preview:
        return fragment("set_up/_offers.html", offered)
    return show(request, "set_up/new.html", back=club, form=form, rules=rules, **offered)


@page
def settings(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    form = SettingsForm(posted(request), initial=vars(tournament))
    keep_untouched_fields_current(form)
    if form.is_valid():
        # Left as it was shown, it is no choice of the organizer's.
        if form.cleaned_data["results_by"] == tournament.results_by:
            del form.cleaned_data["results_by"]
        with refusals_on(form):
            set_up.change_tournament(actor, id, **form.cleaned_data)
            return redirect("tournament-desk", id)
    return show_for(request, actor, tournament, "set_up/settings.html", form=form)


@page
def change_rules(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    club, stored = tournament.club, stored_rules(tournament.rules)
    rules = RulesForm(posted(request), stored, club, club.rule_sets.all(), two_sides=True)
    keep_untouched_fields_current(rules)
    if rules.is_valid():
        with refusals_on(rules):
            set_up.change_tournament(actor, id, rules=rules.rules)
            return redirect("tournament-desk", id)
    return show_for(request, actor, tournament, "set_up/rules.html", rules=rules)


@page
def stage(request: HttpRequest, actor: Actor, id: str, number: int) -> HttpResponse:
    """Before the start, the number after the last adds a stage."""
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    stages = list(tournament.stages.all())
    specs, is_new = list(map(stage_spec, stages)), number == len(stages) + 1
    blank = Stage(tournament=tournament, number=number, format=PLAY_OFF.name, take=4)
    row = blank if is_new and tournament.is_draft else numbered_stage(stages, number)
    form = StageForm(posted(request), row)
    keep_untouched_fields_current(form)
    if form.is_valid():
        with refusals_on(form):
            if is_new or "remove" in request.POST:
                changed = [*specs, form.spec] if is_new else specs[: number - 1] + specs[number:]
                set_up.change_tournament(actor, id, changed)
            else:
                set_up.change_stage(actor, id, number, form.spec)
            return redirect("tournament-desk", id)
    removable = tournament.is_draft and number > 1 and not is_new
    return show_for(
        request,
        actor,
        tournament,
        "set_up/stage.html",
        form=form,
        stage=row,
        removable=removable,
    )
