"""Matches, and decisions on those that are held."""

from typing import get_args

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper.errors import NotFoundError, or_not_found
from scorekeeper.games.api.serializers import ReasonSerializer
from scorekeeper.models import Role
from scorekeeper.web.api.fields import Choice, effects_field, numbers, texts
from scorekeeper.web.api.operations import lists, reads, writes
from scorekeeper.web.api.paging import PageQuery
from scorekeeper.web.api.parsing import StrictSerializer
from tournaments.desk.services import rounds
from tournaments.engine.formats.registry import FORMATS
from tournaments.engine.results import Status
from tournaments.leagues import services as dates
from tournaments.leagues.api import MatchChangeSerializer
from tournaments.models import Match
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import count_field
from tournaments.running.queries.matches import MatchCard, match_cards
from tournaments.running.queries.snapshot import find_tournament, read_snapshot
from tournaments.stand_ins.api import StandInSerializer

SECTIONS = {each.name: each.order for kind in FORMATS.values() for each in kind.sections}


class MatchSerializer(StrictSerializer):
    id = serializers.CharField()
    number = serializers.IntegerField(allow_null=True, help_text="As on its paper slip.")
    stage = serializers.IntegerField()
    round = serializers.IntegerField(source="fixture.round")
    round_name = serializers.CharField()
    section = serializers.ChoiceField(
        sorted(SECTIONS, key=SECTIONS.__getitem__), source="fixture.section.name"
    )
    group = serializers.IntegerField(
        allow_null=True, source="fixture.group", help_text="Or its flight."
    )
    status = serializers.ChoiceField(get_args(Status))
    table = serializers.CharField(allow_null=True)
    scheduled_at = serializers.DateTimeField(allow_null=True, help_text="It waits until then.")
    venue = serializers.CharField(allow_blank=True, help_text="Empty for the tournament's.")
    left_over = serializers.BooleanField(
        source="timing.left_over", help_text="Its night ended without a result."
    )
    best_of = serializers.IntegerField()
    aggregate = serializers.IntegerField(allow_null=True)
    sides = serializers.ListField(child=texts(), help_text="Entry ids. Empty while undecided.")
    names = texts(help_text="What to show for each side.")
    scores = numbers(allow_null=True, help_text="Points, or games won in a best-of match.")
    game = serializers.CharField(allow_null=True, help_text="Its current or last game.")
    games = texts()
    winner = serializers.IntegerField(allow_null=True)
    drawn = serializers.BooleanField(help_text="It has ended level, with no winner.")
    forfeit = serializers.BooleanField()
    neither_came = serializers.BooleanField(help_text="It is void, and both sides forfeit.")
    no_show_at = serializers.DateTimeField(
        allow_null=True, help_text="When the countdown from its call runs out, until play begins."
    )
    ruling = serializers.IntegerField(allow_null=True, help_text="Who went on, after `keep`.")
    affected = texts(help_text="When it is held: the matches that were built on it.")
    stand_ins = StandInSerializer(many=True)
    published = serializers.BooleanField()
    effects = effects_field()

    @staticmethod
    def derived(card: MatchCard) -> dict[str, object]:
        scores = [side.score for side in card.sides]
        return {
            "sides": [side.entries for side in card.sides],
            "names": [side.name for side in card.sides],
            "scores": None if None in scores else scores,
            "game": card.game.id if card.game else None,
            "games": [game.id for game in card.games],
        }


class ChangedMatchSerializer(MatchSerializer):
    warnings = texts(help_text="About its new time. The change is made all the same.")


class MatchQuery(PageQuery):
    status = Choice(get_args(Status), required=False)
    stage = count_field()
    round = count_field(10**6)
    entry = serializers.CharField(required=False)


class DecisionSerializer(ReasonSerializer):
    decision = Choice(get_args(rounds.Decision))

    example = {"decision": "keep", "reason": "The final is already being played"}


class Matches(TournamentEndpoint):
    @lists("list_matches", MatchSerializer, MatchQuery)
    def get(self, request: Request, id: str) -> Response:
        """In playing order. A round under review is listed for the club only."""
        wanted = self.filters
        cards = [
            card
            for card in match_cards(read_snapshot(self.tournament), unpublished=self.for_club)
            if wanted.get("status", card.status) == card.status
            and wanted.get("stage", card.stage) == card.stage
            and wanted.get("round", card.fixture.round) == card.fixture.round
            and ("entry" not in wanted or wanted["entry"] in card.entries)
        ]
        return self.page(cards)


class MatchEndpoint(TournamentEndpoint):
    def match(self, match_id: str) -> dict[str, object]:
        if row := Match.objects.filter(pk=match_id).first():
            tournament = find_tournament(self.actor, row.tournament_id)
            for_club = self.actor.has(Role.READER, tournament.club_id)
            for card in match_cards(read_snapshot(tournament), unpublished=for_club):
                if card.id == match_id:
                    return MatchSerializer.write(card)
        raise NotFoundError


class MatchDetail(MatchEndpoint):
    @reads("get_match", MatchSerializer)
    def get(self, request: Request, id: str) -> Response:
        return Response(self.match(id))

    @writes("change_match", MatchChangeSerializer, ChangedMatchSerializer, dry_run=True)
    def patch(self, request: Request, id: str) -> Response:
        """Postpone it, or name its venue. One in play gives up its table and keeps its hands."""
        row = or_not_found(Match.objects.filter(pk=id).first())
        with timezone.override(find_tournament(self.actor, row.tournament_id).club.time_zone):
            given = self.given
        warnings = dates.change_match(self.actor, id, **given)
        return Response({**self.match(id), "warnings": warnings})


class CallMatch(MatchEndpoint):
    @writes("call_match", ReasonSerializer, MatchSerializer, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """Play it now, whatever its date. It is called once its teams and a table are free."""
        dates.call_match(self.actor, id, self.reason)
        return Response(self.match(id))


class Resolve(MatchEndpoint):
    @writes("resolve_match", DecisionSerializer, MatchSerializer, dry_run=True)
    def post(self, request: Request, id: str) -> Response:
        """Decide a held match: replay what was built on it, or let play stand."""
        return Response(self.match(rounds.resolve(self.actor, id, **self.given).pk))
