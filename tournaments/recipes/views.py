"""Choosing a recipe, making a tournament from it, and keeping a club's own."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from scorekeeper.access.actors import Actor
from scorekeeper.clubs.views import club_for_page
from scorekeeper.models import Role
from scorekeeper.rulebook.sheet import rule_sheet
from scorekeeper.rulebook.summary import summary
from scorekeeper.web.forms import keep_untouched_fields_current, refusals_on
from scorekeeper.web.views.base import page, posted, show
from tournaments.recipes import queries
from tournaments.recipes import services as recipes
from tournaments.recipes.built_in import BUILT_IN
from tournaments.recipes.forms import EventForm, LabelsForm, RecipeMoneyForm, RecipeSignUpForm
from tournaments.running.views import show_for, tournament_for_page


@page
def choose(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.DIRECTOR)
    own = queries.own_recipes(club)
    return show(request, "recipes/choose.html", back=club, own=own, built_in=BUILT_IN)


@page
def use(request: HttpRequest, actor: Actor, id: str, recipe_id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.DIRECTOR)
    recipe = queries.find_recipe(club, recipe_id)
    form = EventForm(posted(request), recipe)
    money = RecipeMoneyForm(posted(request), recipe, form.dated)
    sign_up = RecipeSignUpForm(posted(request), recipe)
    if form.is_valid() and money.is_valid() and sign_up.is_valid():
        with refusals_on(form, money, sign_up):
            typed = form.settings | money.settings | sign_up.settings
            made = recipes.use_recipe(actor, club, recipe, **typed)
            return redirect(queries.page_for_entries(recipe, made), made.pk)
    rules = queries.recipe_rules(club, recipe)
    return show(
        request,
        "recipes/use.html",
        club=club,
        recipe=recipe,
        stages=queries.stage_lines(recipe),
        rules=summary(rules),
        sections=rule_sheet(rules),
        form=form,
        money=money,
        sign_up=sign_up,
    )


@page
def save(request: HttpRequest, actor: Actor, id: str) -> HttpResponse:
    tournament = tournament_for_page(actor, id, Role.DIRECTOR)
    form = LabelsForm(posted(request), initial={"name": tournament.name})
    if form.is_valid():
        with refusals_on(form):
            recipes.save_recipe(actor, id, **form.cleaned_data)
            messages.success(request, "The recipe is saved. “New tournament” now offers it.")
            return redirect("tournament-desk", id)
    return show_for(request, actor, tournament, "recipes/save.html", form=form)


@page
def change(request: HttpRequest, actor: Actor, id: str, recipe_id: str) -> HttpResponse:
    club = club_for_page(actor, id, Role.DIRECTOR)
    recipe = queries.find_own_recipe(club, recipe_id)
    if "delete" in request.POST:
        recipes.delete_recipe(actor, club, recipe_id)
        messages.success(request, "The recipe is deleted.")
        return redirect("recipes", id)
    form = LabelsForm(posted(request), initial=vars(recipe))
    keep_untouched_fields_current(form)
    if form.is_valid():
        with refusals_on(form):
            recipes.rename_recipe(actor, club, recipe_id, **form.cleaned_data)
            return redirect("recipes", id)
    return show(request, "recipes/change.html", club=club, recipe=recipe, form=form)
