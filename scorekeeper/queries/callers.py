"""Who is behind a request."""

from django.http import HttpRequest

from scorekeeper.access import Actor
from scorekeeper.ids import digest
from scorekeeper.models import ApiToken, Game, User
from scorekeeper.models.games import KEY_PREFIX

# Pairs of a game's id and its scoring key, newest first.
SESSION_KEYS = "scoring_keys"


def actor_for_bearer(secret: str) -> Actor | None:
    if not (secret.isascii() and secret.isprintable()):
        return None
    if secret.startswith(KEY_PREFIX):
        keys = dict(Game.objects.filter(key=secret).values_list("pk", "key"))
        return Actor(keys=keys) if keys else None
    try:
        return Actor(token=ApiToken.objects.get(digest=digest(secret)))
    except ApiToken.DoesNotExist:
        return None


def actor_for_session(request: HttpRequest) -> Actor:
    user = request.user if isinstance(request.user, User) else None
    return Actor(user=user, keys=dict(request.session.get(SESSION_KEYS, [])))
