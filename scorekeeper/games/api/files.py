"""A game as a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from scorekeeper.errors import NotFoundError
from scorekeeper.files.table import CONTENT_TYPES
from scorekeeper.games.queries.games import current_game
from scorekeeper.sheets.export import export_game
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.operations import reads

KIND = OpenApiParameter("kind", str, "path", enum=list(CONTENT_TYPES))


class GameFile(Endpoint):
    @reads(
        "export_game",
        {
            (200, "application/json"): OpenApiTypes.OBJECT,
            (200, "text/csv"): OpenApiTypes.STR,
            (200, CONTENT_TYPES["xlsx"]): OpenApiTypes.BINARY,
        },
        parameters=[KIND],
    )
    def get(self, request: Request, id: str, kind: str) -> HttpResponse:
        """The sheet as a file that `scorekeeper score` reads back."""
        if kind not in CONTENT_TYPES:
            raise NotFoundError(f"A sheet comes as one of {', '.join(CONTENT_TYPES)}.")
        scored = current_game(self.actor, id)
        game = scored.game
        content = export_game(scored.played, game.start, game.sides, kind, game.result)
        name = content_disposition_header(True, f"{slugify(str(game), True) or 'scores'}.{kind}")
        return HttpResponse(content, CONTENT_TYPES[kind], headers={"Content-Disposition": name})
