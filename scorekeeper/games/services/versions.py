"""Saving a change to a game with a new version, so that phones fetch it. Call these under lock."""

from django.db.models import F, QuerySet

from scorekeeper.models import Game


def save_new_version(game: Game, *fields: str) -> None:
    game.version += 1
    changes = {name: getattr(game, name) for name in (*fields, "version")}
    Game.objects.filter(pk=game.pk).update(**changes)


def update_games(games: QuerySet[Game], **changes: object) -> None:
    games.update(**changes, version=F("version") + 1)
