"""A game's rules in words."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.clubs.api.rule_sets import RuleSheetSerializer, rule_sheet_json
from scorekeeper.games.queries.games import find_game
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.web.api.base import Endpoint


class GameRuleSheet(Endpoint):
    @extend_schema(operation_id="get_game_rule_sheet", responses=RuleSheetSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The rules in words, for the wall."""
        return Response(rule_sheet_json(stored_rules(find_game(self.actor, id).rules)))
