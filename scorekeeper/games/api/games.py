"""Scoring, games, hands and results."""

from collections.abc import Callable
from typing import Any

from django.urls import reverse
from django.utils.cache import patch_cache_control
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from rules import values
from rules.game import score_game
from rules.parsing import HAND_FIELDS
from scorekeeper import models
from scorekeeper.access.rate_limits import CLUBLESS_GAMES
from scorekeeper.errors import ConflictError, StaleError
from scorekeeper.games.api import serializers as shapes
from scorekeeper.games.api.summaries import GameQuery, GameSummarySerializer, summary_json
from scorekeeper.games.queries.games import Scored, current_game, find_game
from scorekeeper.games.services import calls, games, hands, rematches, results
from scorekeeper.games.services.games import Change
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.paging import page, page_of
from scorekeeper.web.api.schema import DRY_RUN, IF_MATCH
from scorekeeper.writing import rehearsal


def versioned(response: Response, game: models.Game) -> Response:
    """Never compressed or shared: If-Match needs this ETag strong and current."""
    response["ETag"] = game.etag
    patch_cache_control(response, private=True, no_cache=True, no_transform=True)
    return response


class Score(Endpoint):
    open_methods = ("POST",)
    stores = False

    @extend_schema(
        operation_id="score",
        tags=["games"],
        request=shapes.ScoreRequestSerializer,
        responses=shapes.SheetSerializer,
    )
    def post(self, request: Request) -> Response:
        """Score a list of hands. Nothing is stored."""
        given = shapes.ScoreRequestSerializer.read(request.data)
        return Response(shapes.sheet_json(score_game(**given), given.get("start")))


class Games(Endpoint):
    open_methods = ("POST",)
    public = False

    @extend_schema(
        operation_id="list_games",
        parameters=[GameQuery],
        responses=page_of(GameSummarySerializer),
    )
    def get(self, request: Request) -> Response:
        """The club's games, oldest first, without their hands."""
        found, wanted = self.club.games.order_by("created_at", "pk"), GameQuery.filters(request)
        if "status" in wanted:
            found = (found.filter if wanted["status"] == "playing" else found.exclude)(ended_by="")
        if "tournament" in wanted:
            found = found.filter(parent=wanted["tournament"])
        return page(request, found, summary_json)

    @extend_schema(
        operation_id="create_game",
        request=shapes.NewGameSerializer,
        responses={201: shapes.CreatedGameSerializer},
    )
    def post(self, request: Request) -> Response:
        """Start a game. With no token it belongs to no club, and its key is the way to score it."""
        given = shapes.NewGameSerializer.read(request.data)
        if not self.actor.token:
            CLUBLESS_GAMES.spend(request.META["REMOTE_ADDR"])
        scored = games.create_game(self.actor, self.club if self.actor.token else None, **given)
        return _started(scored, self.actor.key_for(scored.game))


class Rematch(Endpoint):
    @extend_schema(
        operation_id="rematch",
        request=shapes.RematchSerializer,
        responses={200: shapes.CreatedGameSerializer, 201: shapes.CreatedGameSerializer},
    )
    def post(self, request: Request, id: str) -> Response:
        """A new game with the same rules and players, and the next dealer."""
        given = shapes.RematchSerializer.read(request.data)
        if not self.actor.token:
            CLUBLESS_GAMES.spend(request.META["REMOTE_ADDR"])
        return _started(*rematches.rematch(self.actor, id, **given))


def _started(scored: Scored, key: str, created: bool = True) -> Response:
    body = {**shapes.game_json(scored), "key": key}
    headers = {"Location": reverse("api-game", args=[scored.game.pk])}
    return versioned(Response(body, 201 if created else 200, headers=headers), scored.game)


class GameEndpoint(Endpoint):
    def answer(self, scored: Scored, status: int = 200) -> Response:
        return versioned(Response(shapes.game_json(scored), status), scored.game)

    def rehearsable(self, write: Callable[[], Response]) -> Response:
        """A dry run's own version is never stored, so its ETag is that of the game it began at."""
        if not self.dry_run:
            return write()
        stored = find_game(self.actor, self.kwargs["id"])
        with rehearsal() as effects:
            response = write()
        response.data["effects"] = effects
        return versioned(response, stored)

    def change(self, given: dict[str, Any]) -> Change:
        """Takes `reason` out of `given`."""
        if reason := given.pop("reason", None) or "":
            reason = shapes.ReasonSerializer.read({"reason": reason})["reason"]
        header = self.request.headers.get("If-Match")
        # A proxy that compresses marks the tag as weak, though it names the same version.
        tags = (tag.strip().removeprefix("W/") for tag in (header or "").split(","))
        return Change(self.actor, None if header is None else frozenset(tags), reason)

    def handle_exception(self, exc: Exception) -> Response:
        response = super().handle_exception(exc)
        if not isinstance(exc, ConflictError | StaleError):
            return response
        stored = current_game(self.actor, self.kwargs["id"])
        response.data["game"] = shapes.game_json(stored)
        return versioned(response, stored.game)


class Game(GameEndpoint):
    @extend_schema(operation_id="get_game", responses=shapes.GameSerializer)
    def get(self, request: Request, id: str) -> Response:
        return self.answer(current_game(self.actor, id))

    @extend_schema(
        operation_id="change_game",
        parameters=[IF_MATCH, DRY_RUN],
        request=shapes.GameChangeSerializer,
        responses=shapes.GameSerializer,
    )
    def patch(self, request: Request, id: str) -> Response:
        """Change the names, the first dealer or the rules. New rules rescore every hand."""
        given = shapes.GameChangeSerializer.read(request.data)
        return self.rehearsable(
            lambda: self.answer(games.set_up_game(self.change(given), id, **given))
        )


class Hand(GameEndpoint):
    @extend_schema(
        operation_id="put_hand",
        parameters=[IF_MATCH, DRY_RUN],
        request=shapes.HandWriteSerializer,
        responses={200: shapes.GameSerializer, 201: shapes.GameSerializer},
    )
    def put(self, request: Request, id: str, number: int) -> Response:
        """Record the next hand, add tricks to stored bids, or correct a hand with If-Match."""
        given = dict(values.record(request.data, (*HAND_FIELDS, "reason"), "A hand"))

        def write() -> Response:
            scored, created = hands.put_hand(self.change(given), id, number, given)
            return self.answer(scored, 201 if created else 200)

        return self.rehearsable(write)

    @extend_schema(
        operation_id="undo_hand",
        parameters=[IF_MATCH, DRY_RUN],
        responses={200: shapes.GameSerializer},
    )
    def delete(self, request: Request, id: str, number: int) -> Response:
        """Undo the last hand. If-Match is required."""
        given = shapes.ReasonSerializer.read(request.data or {})
        return self.rehearsable(
            lambda: self.answer(hands.undo_hand(self.change(given), id, number))
        )


class Result(GameEndpoint):
    @extend_schema(
        operation_id="put_result",
        parameters=[IF_MATCH, DRY_RUN],
        request=shapes.ResultWriteSerializer,
        responses=shapes.GameSerializer,
    )
    def put(self, request: Request, id: str) -> Response:
        """End the game by totals from paper, or by a forfeit."""
        fields = ("scores", "winner", "forfeit", "reason")
        given = dict(values.record(request.data, fields, "A result"))
        return self.rehearsable(
            lambda: self.answer(results.put_result(self.change(given), id, given))
        )

    @extend_schema(
        operation_id="clear_result",
        parameters=[IF_MATCH, DRY_RUN],
        responses={200: shapes.GameSerializer},
    )
    def delete(self, request: Request, id: str) -> Response:
        """Take back totals or a forfeit, so that the hands decide again. If-Match is required."""
        given = shapes.ReasonSerializer.read(request.data or {})
        return self.rehearsable(lambda: self.answer(results.clear_result(self.change(given), id)))


class Confirmation(GameEndpoint):
    @extend_schema(
        operation_id="confirm_result",
        parameters=[IF_MATCH],
        request=None,
        responses=shapes.GameSerializer,
    )
    def post(self, request: Request, id: str) -> Response:
        """Agree with the result that the table entered."""
        return self.answer(results.confirm_result(self.change({}), id))


class Calls(GameEndpoint):
    @extend_schema(
        operation_id="call_director",
        request=shapes.CallWriteSerializer,
        responses={201: shapes.CallSerializer},
    )
    def post(self, request: Request, id: str) -> Response:
        """Call the director to the table, or dispute its result."""
        call = calls.call_director(self.actor, id, **shapes.CallWriteSerializer.read(request.data))
        return Response(shapes.CallSerializer(call).data, 201)


class CallDetail(Endpoint):
    @extend_schema(operation_id="dismiss_call", tags=["games"], responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Take a call off the desk. The history keeps it."""
        calls.dismiss(self.actor, id)
        return Response(status=204)
