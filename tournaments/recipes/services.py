"""Making a tournament from a recipe, and keeping a club's own recipes."""

from collections.abc import Mapping
from datetime import datetime, time
from typing import Any

from scorekeeper.access.actors import Actor
from scorekeeper.errors import InvalidError
from scorekeeper.models import Club, Role
from scorekeeper.names import folded, required_name, tidy_text
from scorekeeper.wording import bidi_safe
from scorekeeper.writing import changing, record
from tournaments import quotas
from tournaments.copying.queries import copied_settings
from tournaments.models import Recipe, Tournament
from tournaments.models.recipes import MAX_SUMMARY
from tournaments.recipes.dates import dated, day_of
from tournaments.recipes.queries import find_own_recipe, outline
from tournaments.running.services.advancing import directing
from tournaments.set_up.services.set_up import create_tournament


def use_recipe(
    actor: Actor,
    club: Club,
    recipe: Recipe,
    starts_at: datetime,
    stops: Mapping[int, time] | None = None,
    **changes: Any,
) -> Tournament:
    """Make a tournament that starts then. Each of `changes` replaces the recipe's setting."""
    settings = dated(recipe, starts_at, club.zone, stops or {})
    return create_tournament(actor, club, **{"name": recipe.name, **settings, **changes})


def save_recipe(actor: Actor, tournament_id: str, name: str, summary: str = "") -> Recipe:
    """Keep how the tournament is set up. Its entries, results and payments stay with it."""
    with directing(actor, tournament_id) as tournament:
        settings = copied_settings(tournament)
        settings |= {"check_in": tournament.check_in, "sign_up": bool(tournament.sign_up_key)}
        held = tournament.held_at.astimezone(tournament.club.zone)
        recipe = Recipe(club=tournament.club, settings=settings, day=day_of(settings, held))
        _label(recipe, name, summary)
        quotas.RECIPES.check(tournament.club)
        recipe.save(force_insert=True)
        record(actor, recipe, "recipe.created", recipe.name, tournament.name)
        return recipe


def rename_recipe(actor: Actor, club: Club, recipe_id: str, **labels: str) -> Recipe:
    """`labels` are its new `name`, its new `summary`, or both."""
    with changing(actor, club.pk, Role.DIRECTOR) as actor:
        recipe = find_own_recipe(club, recipe_id)
        before = _labels(recipe)
        _label(recipe, **before | labels)
        if (after := _labels(recipe)) != before:
            recipe.save(update_fields=after)
            kind = "recipe.changed" if recipe.name == before["name"] else "recipe.changed:name"
            record(actor, recipe, kind, before["name"], recipe.name, before=before, after=after)
        return recipe


def delete_recipe(actor: Actor, club: Club, recipe_id: str) -> None:
    """The history keeps what it held."""
    with changing(actor, club.pk, Role.DIRECTOR) as actor:
        recipe = find_own_recipe(club, recipe_id)
        before = {**_labels(recipe), "day": recipe.day.isoformat(), "settings": recipe.settings}
        record(actor, recipe, "recipe.deleted", recipe.name, before=before)
        recipe.delete()


def _labels(recipe: Recipe) -> dict[str, str]:
    return {"name": recipe.name, "summary": recipe.summary}


def _label(recipe: Recipe, name: str, summary: str) -> None:
    recipe.name = required_name(name, "The recipe")
    recipe.summary = tidy_text(summary, "summary") or outline(recipe.settings)[:MAX_SUMMARY]
    for other in recipe.club.recipes.exclude(pk=recipe.pk).values_list("name", flat=True):
        if folded(other) == folded(recipe.name):
            raise InvalidError(
                f"The club already has a recipe called “{bidi_safe(other)}”.", "name"
            )
