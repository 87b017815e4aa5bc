"""Scoring, games, hands and results."""

import re
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.utils.cache import patch_cache_control
from rest_framework.request import Request
from rest_framework.response import Response

from rules import values
from rules.game import score_game
from rules.parsing import HAND_FIELDS
from scorekeeper import models
from scorekeeper.access.rate_limits import CLUBLESS_GAMES, network_of
from scorekeeper.clubs.api import RuleSheetSerializer
from scorekeeper.errors import ConflictError, NotFoundError, StaleError
from scorekeeper.files.table import CONTENT_TYPES
from scorekeeper.games.api import serializers as shapes
from scorekeeper.games.queries.games import Scored, current_game, find_game
from scorekeeper.games.services import beginning, calls, games, hands, rematches, results
from scorekeeper.games.services.games import Change
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.sheets.export import export_game
from scorekeeper.web.api.base import Endpoint, Handler
from scorekeeper.web.api.operations import FILE_KIND, IF_MATCH, TABLE_FILES, lists, reads, writes
from scorekeeper.web.views.base import download

# A write that can be rehearsed, and that If-Match makes a correction.
corrects = partial(writes, dry_run=True, parameters=[IF_MATCH])

# A proxy that compresses turns "3" into W/"3" or "3-gzip", which name the same version.
PROXY_MARKS = re.compile(r'^W/|-(gzip|deflate|br|zstd)(?="$)')


def versioned(response: Response, game: models.Game) -> Response:
    """Add the ETag, and forbid compressing and sharing: If-Match needs it strong and current."""
    response["ETag"] = game.etag
    patch_cache_control(response, private=True, no_cache=True, no_transform=True)
    return response


class Score(Endpoint):
    @writes(
        "score",
        shapes.ScoreRequestSerializer,
        shapes.SheetSerializer,
        tags=["games"],
        public=True,
        stores=False,
    )
    def post(self, request: Request) -> Response:
        """Score a list of hands. Nothing is stored."""
        sheet = score_game(**self.given)
        return Response(shapes.SheetSerializer.write(sheet, start=self.given.get("start")))


class Games(Endpoint):
    @lists("list_games", shapes.GameSummarySerializer, shapes.GameQuery, public=False)
    def get(self, request: Request) -> Response:
        """The club's games, oldest first, without their hands."""
        found, wanted = self.club.games.order_by("created_at", "pk"), self.filters
        if "status" in wanted:
            found = (found.filter if wanted["status"] == "playing" else found.exclude)(ended_by="")
        if "tournament" in wanted:
            found = found.filter(parent=wanted["tournament"])
        return self.page(found)

    @writes(
        "create_game", shapes.NewGameSerializer, {201: shapes.CreatedGameSerializer}, public=True
    )
    def post(self, request: Request) -> Response:
        """Start a game. With no token it belongs to no club, and its key is the way to score it."""
        given = self.given
        if not self.actor.token:
            CLUBLESS_GAMES.spend(network_of(request))
        scored = games.create_game(self.actor, self.club if self.actor.token else None, **given)
        return _started(scored, self.actor.key_for(scored.game))


class Rematch(Endpoint):
    @writes(
        "rematch",
        shapes.RematchSerializer,
        {200: shapes.CreatedGameSerializer, 201: shapes.CreatedGameSerializer},
    )
    def post(self, request: Request, id: str) -> Response:
        """A new game with the same rules and players, and the next dealer."""
        given = self.given
        if not self.actor.token:
            CLUBLESS_GAMES.spend(network_of(request))
        return _started(*rematches.rematch(self.actor, id, **given))


def _started(scored: Scored, key: str, created: bool = True) -> Response:
    body = shapes.CreatedGameSerializer.write(scored, key=key)
    headers = {"Location": reverse("api-game", args=[scored.game.pk])}
    return versioned(Response(body, 201 if created else 200, headers=headers), scored.game)


class GameEndpoint(Endpoint):
    def answer(self, scored: Scored, status: int = 200) -> Response:
        return versioned(Response(shapes.GameSerializer.write(scored), status), scored.game)

    def rehearse(self, handler: Handler, request: Request, **kwargs: Any) -> Response:
        """Rehearse, and answer with the stored game's ETag: a dry run's version is never stored."""
        stored = find_game(self.actor, kwargs["id"])
        return versioned(super().rehearse(handler, request, **kwargs), stored)

    def change(self, given: dict[str, Any]) -> Change:
        """The caller, their If-Match and their `reason`, which is taken out of `given`."""
        if reason := given.pop("reason", None) or "":
            reason = shapes.ReasonSerializer.read({"reason": reason})["reason"]
        header = self.request.headers.get("If-Match")
        tags = (PROXY_MARKS.sub("", tag.strip()) for tag in (header or "").split(","))
        return Change(self.actor, None if header is None else frozenset(tags), reason)

    def handle_exception(self, exc: Exception) -> Response:
        response = super().handle_exception(exc)
        if not isinstance(exc, ConflictError | StaleError):
            return response
        stored = current_game(self.actor, self.kwargs["id"])
        response.data["game"] = shapes.GameSerializer.write(stored)
        return versioned(response, stored.game)


class Game(GameEndpoint):
    @reads("get_game", shapes.GameSerializer)
    def get(self, request: Request, id: str) -> Response:
        return self.answer(current_game(self.actor, id))

    @corrects("change_game", shapes.GameChangeSerializer, shapes.GameSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Change the names, the first dealer or the rules. New rules rescore every hand."""
        return self.answer(games.set_up_game(self.change(self.given), id, **self.given))


class Hand(GameEndpoint):
    @corrects(
        "put_hand",
        shapes.HandWriteSerializer,
        {200: shapes.GameSerializer, 201: shapes.GameSerializer},
    )
    def put(self, request: Request, id: str, number: int) -> Response:
        """Record the next hand, add tricks to stored bids, or correct a hand with If-Match."""
        given = dict(values.record(request.data, (*HAND_FIELDS, "reason"), "A hand"))
        scored, created = hands.put_hand(self.change(given), id, number, given)
        return self.answer(scored, 201 if created else 200)

    @corrects("undo_hand", None, {200: shapes.GameSerializer})
    def delete(self, request: Request, id: str, number: int) -> Response:
        """Undo the last hand. If-Match is required."""
        given = shapes.ReasonSerializer.read(request.data or {})
        return self.answer(hands.undo_hand(self.change(given), id, number))


class Result(GameEndpoint):
    @corrects("put_result", shapes.ResultWriteSerializer, shapes.GameSerializer)
    def put(self, request: Request, id: str) -> Response:
        """End the game by totals from paper, or by a forfeit."""
        fields = ("scores", "winner", "forfeit", "reason")
        given = dict(values.record(request.data, fields, "A result"))
        return self.answer(results.put_result(self.change(given), id, given))

    @corrects("clear_result", None, {200: shapes.GameSerializer})
    def delete(self, request: Request, id: str) -> Response:
        """Take back totals or a forfeit, so that the hands decide again. If-Match is required."""
        given = shapes.ReasonSerializer.read(request.data or {})
        return self.answer(results.clear_result(self.change(given), id))


class Confirmation(GameEndpoint):
    @writes("confirm_result", None, shapes.GameSerializer, parameters=[IF_MATCH])
    def post(self, request: Request, id: str) -> Response:
        """Agree with the table's result. Under `opponents` it takes a token or a side's key."""
        return self.answer(results.confirm_result(self.change({}), id))


class Beginning(GameEndpoint):
    @writes("begin_play", None, shapes.GameSerializer, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """Stop the no-show countdown: the players are at the table. Storing a bid does too."""
        return self.answer(beginning.begin_play(self.actor, id))


class Calls(GameEndpoint):
    @writes("call_director", shapes.CallWriteSerializer, {201: shapes.CallSerializer})
    def post(self, request: Request, id: str) -> Response:
        """Call the director to the table, or dispute its result."""
        call = calls.call_director(self.actor, id, **self.given)
        return Response(shapes.CallSerializer.write(call), 201)


class CallDetail(Endpoint):
    @writes("dismiss_call", None, {204: None}, tags=["games"])
    def delete(self, request: Request, id: str) -> Response:
        """Take a call off the desk. The history keeps it."""
        calls.dismiss(self.actor, id)
        return Response(status=204)


class GameRuleSheet(Endpoint):
    @reads("get_game_rule_sheet", RuleSheetSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The rules in words, for the wall."""
        return Response(RuleSheetSerializer.write(stored_rules(find_game(self.actor, id).rules)))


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
