"""Matches, and decisions on those that are held."""

from typing import get_args

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.errors import NotFoundError
from scorekeeper.games.api.serializers import ReasonSerializer, numbers
from scorekeeper.models import Role
from scorekeeper.web.api.paging import PageQuery, page, page_of
from scorekeeper.web.api.parsing import Choice, Example, StrictSerializer
from scorekeeper.web.api.schema import DRY_RUN
from tournaments.desk.services import rounds
from tournaments.engine.fixtures import Section
from tournaments.engine.results import Status
from tournaments.models import Match
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import count_field
from tournaments.running.queries.matches import MatchCard, match_cards
from tournaments.running.queries.snapshot import find_tournament, read_snapshot


def ids(**options: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)  # type: ignore[arg-type]


class MatchSerializer(StrictSerializer):
    id = serializers.CharField()
    number = serializers.IntegerField(allow_null=True, help_text="As on its paper slip.")
    stage = serializers.IntegerField()
    round = serializers.IntegerField()
    round_name = serializers.CharField()
    section = serializers.ChoiceField(get_args(Section))
    group = serializers.IntegerField(allow_null=True)
    status = serializers.ChoiceField(get_args(Status))
    table = serializers.CharField(allow_null=True)
    best_of = serializers.IntegerField()
    sides = serializers.ListField(child=ids(), help_text="Entry ids. Empty while undecided.")
    names = ids(help_text="What to show for each side.")
    scores = numbers(allow_null=True, help_text="Points, or games won in a longer match.")
    game = serializers.CharField(allow_null=True, help_text="Its current or last game.")
    games = ids()
    winner = serializers.IntegerField(allow_null=True)
    forfeit = serializers.BooleanField()
    ruling = serializers.IntegerField(allow_null=True, help_text="Who went on, after `keep`.")
    affected = ids(help_text="When it is held: the matches that were built on it.")
    published = serializers.BooleanField()
    effects = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="With dry_run: what would follow."
    )


class MatchQuery(PageQuery):
    status = Choice(get_args(Status), required=False)
    stage = count_field()
    round = count_field(10**6)
    entry = serializers.CharField(required=False)


class DecisionSerializer(ReasonSerializer):
    decision = Choice(get_args(rounds.Decision))

    example: Example = {"decision": "keep", "reason": "The final is already being played"}


def match_json(card: MatchCard) -> dict[str, object]:
    plain = "id number stage round_name status best_of winner forfeit ruling affected published"
    scores = [side.score for side in card.sides]
    return {
        **{name: getattr(card, name) for name in plain.split()},
        **{name: getattr(card.fixture, name) for name in ("round", "section", "group")},
        "table": str(card.table) if card.table else None,
        "sides": [side.entries for side in card.sides],
        "names": [side.name for side in card.sides],
        "scores": None if None in scores else scores,
        "game": card.game.id if card.game else None,
        "games": [game.id for game in card.games],
    }


class Matches(TournamentEndpoint):
    @extend_schema(
        operation_id="list_matches", parameters=[MatchQuery], responses=page_of(MatchSerializer)
    )
    def get(self, request: Request, id: str) -> Response:
        """In playing order. A round under review is listed for the club only."""
        wanted = MatchQuery.filters(request)
        cards = [
            card
            for card in match_cards(read_snapshot(self.tournament), unpublished=self.for_club)
            if wanted.get("status", card.status) == card.status
            and wanted.get("stage", card.stage) == card.stage
            and wanted.get("round", card.fixture.round) == card.fixture.round
            and ("entry" not in wanted or wanted["entry"] in card.entries)
        ]
        return page(request, cards, match_json)


class MatchEndpoint(TournamentEndpoint):
    def match(self, match_id: str) -> dict[str, object]:
        if row := Match.objects.filter(pk=match_id).first():
            tournament = find_tournament(self.actor, row.tournament_id)
            for_club = self.actor.has(Role.READER, tournament.club_id)
            for card in match_cards(read_snapshot(tournament), unpublished=for_club):
                if card.id == match_id:
                    return match_json(card)
        raise NotFoundError


class MatchDetail(MatchEndpoint):
    @extend_schema(operation_id="get_match", responses=MatchSerializer)
    def get(self, request: Request, id: str) -> Response:
        return Response(self.match(id))


class Resolve(MatchEndpoint):
    @extend_schema(
        operation_id="resolve_match",
        parameters=[DRY_RUN],
        request=DecisionSerializer,
        responses=MatchSerializer,
    )
    def post(self, request: Request, id: str) -> Response:
        """Decide a held match: replay what was built on it, or let play stand."""
        given = DecisionSerializer.read(request.data)
        return self.rehearsable(lambda: self.match(rounds.resolve(self.actor, id, **given).pk))
