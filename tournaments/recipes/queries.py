"""Finding recipes, and saying what one holds."""

from typing import NamedTuple

from rules.options import Rules, parse_rules
from scorekeeper.errors import or_not_found
from scorekeeper.models import Club
from scorekeeper.names import a_to_z
from tournaments.copying.times import Settings
from tournaments.engine.formats.base import Format
from tournaments.engine.formats.registry import FORMATS
from tournaments.models import Recipe, Tournament
from tournaments.money.wording import fee_in_words
from tournaments.recipes.built_in import BUILT_IN, NATIONAL


class StageLine(NamedTuple):
    title: str
    detail: str


def own_recipes(club: Club) -> list[Recipe]:
    return sorted(club.recipes.all(), key=lambda recipe: a_to_z(recipe.name))


def find_own_recipe(club: Club, recipe_id: str) -> Recipe:
    found = club.recipes.filter(pk=recipe_id).first()
    return or_not_found(found, "The club has no such recipe of its own.")


def find_recipe(club: Club, recipe_id: str) -> Recipe:
    built_in = next((each for each in BUILT_IN if each.pk == recipe_id), None)
    found = built_in or club.recipes.filter(pk=recipe_id).first()
    return or_not_found(found, "There is no such recipe.")


def recipe_rules(club: Club, recipe: Recipe) -> Rules:
    return parse_rules(club.house_words, recipe.settings["rules"])


def page_for_entries(recipe: Recipe, made: Tournament) -> str:
    """The name of the page from which the new event gets its field."""
    if made.sign_up_key:
        return "tournament-sign-ups"
    return "tournament-qualifiers" if recipe.pk == NATIONAL else "tournament-add"


def stage_lines(recipe: Recipe) -> list[StageLine]:
    return list(map(_stage_line, recipe.settings["stages"]))


def outline(settings: Settings) -> str:
    """Its stages and its fee, in a line."""
    first, *later = (_stage_line(stage).title for stage in settings["stages"])
    words = ", then ".join([first, *map(str.lower, later)])
    if not (fee := settings["fee"]) or not fee["amount"]:
        return f"{words}."
    usual_fee = {"amount": fee["amount"], "per": fee["per"]}
    return f"{words}. {fee_in_words(usual_fee, settings['currency'])}."


def format_of(stage: Settings) -> Format:
    kind = FORMATS[stage["format"]]
    return kind(**{name: stage[name] for name in kind.options() if name in stage})


def _stage_line(stage: Settings) -> StageLine:
    kind = format_of(stage)
    label = f"{kind.label} league" if stage.get("schedule") else kind.label
    title = f"Top {stage['take']}: {label}" if stage.get("take") else label
    return StageLine(title, " ".join(kind.explained()) or kind.summary)
