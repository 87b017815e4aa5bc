"""Who is behind a request."""

from django.db.models import QuerySet
from django.http import HttpRequest

from scorekeeper.access import Actor
from scorekeeper.ids import digest
from scorekeeper.models import ApiToken, Game, User
from scorekeeper.models.games import KEY_PREFIX
from scorekeeper.queries.prepared import Prepared

# Pairs of a game's id and its scoring key, newest first.
SESSION_KEYS = "scoring_keys"


@Prepared
def _token(secret_digest: str) -> QuerySet[ApiToken]:
    return ApiToken.objects.filter(digest=secret_digest)


def actor_for_bearer(secret: str) -> Actor | None:
    if not (secret.isascii() and secret.isprintable()):
        return None
    if secret.startswith(KEY_PREFIX):
        keys = dict(Game.objects.filter(key=secret).values_list("pk", "key"))
        return Actor(keys=keys) if keys else None
    token = _token.first(digest(secret))
    return Actor(token=token) if token else None


def actor_for_session(request: HttpRequest) -> Actor:
    user = request.user if isinstance(request.user, User) else None
    return Actor(user=user, keys=dict(request.session.get(SESSION_KEYS, [])))
