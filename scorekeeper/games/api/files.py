"""A game as a file."""

from django.http import HttpResponse
from rest_framework.request import Request

from scorekeeper.errors import NotFoundError
from scorekeeper.files.table import CONTENT_TYPES
from scorekeeper.games.queries.games import current_game
from scorekeeper.sheets.export import export_game
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.operations import reads
from scorekeeper.web.api.schema import FILE_KIND, TABLE_FILES
from scorekeeper.web.views.base import download


class GameFile(Endpoint):
    @reads("export_game", {(200, "application/json"): dict, **TABLE_FILES}, parameters=[FILE_KIND])
    def get(self, request: Request, id: str, kind: str) -> HttpResponse:
        """The sheet as a file that `scorekeeper score` reads back."""
        if kind not in CONTENT_TYPES:
            raise NotFoundError(f"A sheet comes as one of {', '.join(CONTENT_TYPES)}.")
        scored = current_game(self.actor, id)
        game = scored.game
        content = export_game(scored.played, game.start, game.sides, kind, game.result)
        return download(content, str(game), kind)
