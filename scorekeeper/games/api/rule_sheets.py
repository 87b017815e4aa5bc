"""A game's rules in words."""

from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.clubs.api.rule_sets import RuleSheetSerializer
from scorekeeper.games.queries.games import find_game
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.operations import reads


class GameRuleSheet(Endpoint):
    @reads("get_game_rule_sheet", RuleSheetSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The rules in words, for the wall."""
        return Response(RuleSheetSerializer.write(stored_rules(find_game(self.actor, id).rules)))
