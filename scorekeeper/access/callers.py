"""Who is behind a request."""

from django.http import HttpRequest

from scorekeeper import sql
from scorekeeper.access.actors import Actor
from scorekeeper.access.scoring_keys import game_opened_by
from scorekeeper.ids import digest
from scorekeeper.models import ApiToken, Game, User
from scorekeeper.models.games import KEY_PREFIX

# Pairs of a game's id and its scoring key, newest first.
SESSION_KEYS = "scoring_keys"
RECENT_GAMES = 8


def actor_for_bearer(secret: str) -> Actor | None:
    if not (secret.isascii() and secret.isprintable()):
        return None
    if secret.startswith(KEY_PREFIX):
        game = game_opened_by(secret)
        return Actor(keys={game.pk: secret}) if game else None
    token = sql.row_with(ApiToken, "digest", digest(secret))
    return Actor(token=token) if token else None


def actor_for_session(request: HttpRequest) -> Actor:
    user = request.user if isinstance(request.user, User) else None
    return Actor(user=user, keys=dict(request.session.get(SESSION_KEYS, [])))


def recent_games(actor: Actor) -> list[Game]:
    """The games that this phone last scored, without private ones that it may no longer see."""
    recent = list(actor.keys)[:RECENT_GAMES]
    games = sorted(Game.objects.filter(pk__in=recent), key=lambda game: recent.index(game.pk))
    return [game for game in games if not game.private or actor.may_score(game)]
