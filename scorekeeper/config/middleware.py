import re
from collections.abc import Callable

from django.db import connection
from django.http import HttpRequest, HttpResponseBase, HttpResponseNotModified
from django.middleware.gzip import GZipMiddleware

Handler = Callable[[HttpRequest], HttpResponseBase]

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
GAME_PATH = re.compile(r"/api/v1/games/([a-z2-7]+)/")
PUBLIC_VERSION = "SELECT version FROM scorekeeper_game WHERE id = %s AND NOT private"
NEVER_SHARED = {"Cache-Control": "private, no-cache, no-transform"}


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


def unchanged_games(get_response: Handler) -> Handler:
    """Every table polls its game, which has seldom changed. Say so without asking who they are."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        held = request.META.get("HTTP_IF_NONE_MATCH")
        polling = held and request.method == "GET" and "HTTP_AUTHORIZATION" not in request.META
        if polling and (game := GAME_PATH.fullmatch(request.path)):
            # Not through the ORM, which would cost more than the rest of the request.
            with connection.cursor() as cursor:
                cursor.execute(PUBLIC_VERSION, [game[1]])
                if (row := cursor.fetchone()) and held == f'"{row[0]}"':
                    return HttpResponseNotModified(headers={"ETag": held, **NEVER_SHARED})
        return get_response(request)

    return middleware


class Compression(GZipMiddleware):
    """Leaves `no-transform` answers alone: gzip weakens an ETag, and If-Match needs it strong."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if "no-transform" in response.get("Cache-Control", "") or response.status_code == 206:
            return response
        return super().process_response(request, response)
