"""Saving a change to a game with a new version, so that phones fetch it. Call these under lock."""

from django.db.models import F, QuerySet

from scorekeeper import sql
from scorekeeper.models import Game


def save_new_version(game: Game, *fields: str) -> None:
    game.version += 1
    sql.update(game, *fields, "version")


def update_games(games: QuerySet[Game], **changes: object) -> None:
    games.update(**changes, version=F("version") + 1)
