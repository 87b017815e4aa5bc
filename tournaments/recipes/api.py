"""Recipes: listing them, making a tournament from one, and keeping the club's own."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.errors import or_not_found
from scorekeeper.web.api.fields import name_field
from scorekeeper.web.api.operations import lists, reads, writes
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer
from tournaments.models.recipes import MAX_SUMMARY
from tournaments.recipes import services as recipes
from tournaments.recipes.built_in import BUILT_IN
from tournaments.recipes.queries import find_recipe, own_recipes
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import TournamentChangeSerializer, TournamentSerializer


class RecipeChangeSerializer(StrictSerializer):
    name = name_field(required=False)
    summary = serializers.CharField(
        max_length=MAX_SUMMARY,
        required=False,
        allow_blank=True,
        help_text="A line about it. By default, its stages and its fee.",
    )

    example: Example = {"name": "Summer cookout"}


class NewRecipeSerializer(RecipeChangeSerializer):
    name = name_field()
    tournament = serializers.CharField(help_text="The id of the tournament to save.")

    example: Example = {"name": "Summer cookout", "tournament": "k3v7q2m5x4n6b2cd"}


class RecipeSerializer(ResponseSerializer, RecipeChangeSerializer):
    id = serializers.CharField()
    built_in = serializers.BooleanField(help_text="Every club has it, and none can change it.")
    day = serializers.DateField(help_text="The date that the times in `settings` are for.")
    settings = serializers.DictField(
        help_text="As a new tournament takes them, but with times by the club's wall clock."
    )


class FromRecipeSerializer(TournamentChangeSerializer):
    """Any other field replaces the recipe's."""

    starts_at = serializers.DateTimeField(help_text="The recipe's other times follow it.")

    example: Example = {"name": "July bar night", "starts_at": "2030-07-05T23:00:00Z"}


class RecipeEndpoint(TournamentEndpoint):
    tags = ["recipes"]


class Recipes(RecipeEndpoint):
    @lists("list_recipes", RecipeSerializer, public=False)
    def get(self, request: Request) -> Response:
        """The club's own by name, and then those that are built in."""
        return self.page([*own_recipes(self.club), *BUILT_IN])

    @writes("create_recipe", NewRecipeSerializer, {201: RecipeSerializer})
    def post(self, request: Request) -> Response:
        """Save how one of the club's tournaments is set up."""
        labels = dict(self.given)
        found = self.club.tournaments.filter(pk=labels.pop("tournament")).first()
        tournament = or_not_found(found, "The club has no such tournament.")
        saved = recipes.save_recipe(self.actor, tournament.pk, **labels)
        return self.created(RecipeSerializer.write(saved))


class RecipeDetail(RecipeEndpoint):
    @reads("get_recipe", RecipeSerializer, public=False)
    def get(self, request: Request, id: str) -> Response:
        return Response(RecipeSerializer.write(find_recipe(self.club, id)))

    @writes("change_recipe", RecipeChangeSerializer, RecipeSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Rename one of the club's own."""
        renamed = recipes.rename_recipe(self.actor, self.club, id, **self.given)
        return Response(RecipeSerializer.write(renamed))

    @writes("delete_recipe", None, {204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Tournaments that were made from it stay as they are."""
        recipes.delete_recipe(self.actor, self.club, id)
        return Response(status=204)


class RecipeTournaments(RecipeEndpoint):
    @writes("use_recipe", FromRecipeSerializer, {201: TournamentSerializer}, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """Make a tournament from it."""
        made = recipes.use_recipe(self.actor, self.club, find_recipe(self.club, id), **self.given)
        location = {"Location": f"/api/v1/tournaments/{made.pk}/"}
        return Response(self.described(made.pk), 201, headers=location)
