"""Before the start: which formats fit the night, how long one takes, and its rules in words."""

from datetime import UTC

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rules.errors import inside
from rules.options import parse_rules
from scorekeeper.clubs.api import RuleSheetSerializer
from scorekeeper.errors import InvalidError
from scorekeeper.rulebook.api import RulesField
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.web.api.fields import texts
from scorekeeper.web.api.operations import reads, writes
from scorekeeper.web.api.paging import Query
from scorekeeper.web.api.parsing import ResponseSerializer, StrictSerializer
from tournaments.engine.estimates.length import assumptions
from tournaments.engine.estimates.offers import Offer, offers
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.running.api.base import TournamentEndpoint
from tournaments.running.api.serializers import NewStageSerializer, count_field
from tournaments.running.queries.nights import league_nights
from tournaments.running.queries.snapshot import numbered_stage, stage_rules
from tournaments.set_up.queries import checked_in, estimate_length

A_WEEK = 7 * 24 * 60


class NightSerializer(StrictSerializer):
    entries = serializers.IntegerField(min_value=2, max_value=MAX_ENTRIES)
    individuals = serializers.BooleanField(default=False, help_text="Players change partners.")
    tables = count_field(allow_null=True, help_text="By default as many as are needed.")
    minutes = count_field(A_WEEK, allow_null=True, help_text="How long you have the hall.")
    rules = RulesField(required=False, allow_null=True)

    example = {"entries": 11, "tables": 4, "minutes": 240, "rules": {"target": 300}}


class EstimateSerializer(ResponseSerializer):
    minutes = serializers.IntegerField()
    matches = serializers.IntegerField()
    fewest_each = serializers.IntegerField(help_text="The fewest matches that an entry plays.")
    most_each = serializers.IntegerField()


class OfferSerializer(ResponseSerializer):
    title = serializers.CharField()
    stages = NewStageSerializer(many=True, help_text="Ready to send with a new tournament.")
    estimate = EstimateSerializer()
    fits = serializers.BooleanField()
    remedy = RulesField(allow_null=True, help_text="Options that would make it fit.")

    @staticmethod
    def derived(offer: Offer) -> dict[str, object]:
        return {"stages": [stage.as_json() for stage in offer.stages]}


class AdviceSerializer(ResponseSerializer):
    offers = OfferSerializer(many=True, help_text="Those that fit come first.")
    assumptions = texts()


class TournamentEstimateSerializer(EstimateSerializer):
    entries = serializers.IntegerField(help_text="Those who are checked in.")
    nights = serializers.ListField(
        child=serializers.DateTimeField(),
        help_text="When each of a league's nights starts. Its `minutes` are of play alone.",
    )
    warnings = texts()
    assumptions = texts()


class RuleSheetQuery(Query):
    stage = count_field(help_text="By default the first.")
    final = serializers.BooleanField(default=False, help_text="The rules of the stage's final.")
    losers = serializers.BooleanField(default=False, help_text="Those of its losers' bracket.")


class Advice(TournamentEndpoint):
    @writes("advise", NightSerializer, AdviceSerializer, tags=["tournaments"], stores=False)
    def post(self, request: Request) -> Response:
        """Formats for a head count. Nothing is stored, so a read-only token will do."""
        club, night = self.club, self.given
        with inside("rules"):
            rules = parse_rules(club.house_words, night.get("rules"))
        if rules.sides != 2:
            raise InvalidError(f"A match has two sides, and these rules {rules.sides}.", "rules")
        room = night["entries"], night.get("tables"), night.get("minutes")
        offered = list(map(OfferSerializer.write, offers(*room, rules, night["individuals"])))
        return Response({"offers": offered, "assumptions": assumptions(rules)})


class Estimate(TournamentEndpoint):
    @reads("get_estimate", TournamentEstimateSerializer)
    def get(self, request: Request, id: str) -> Response:
        """How long the whole event takes. If it could not start as it is, a 400 says why."""
        tournament = self.tournament
        count = checked_in(tournament)
        estimate = estimate_length(tournament, count)
        assumed = assumptions(stored_rules(tournament.rules))
        said = {"warnings": estimate.warnings, "assumptions": assumed}
        nights = league_nights(tournament, tournament.stages.all())
        given = {"entries": count, "nights": [night.starts_at.astimezone(UTC) for night in nights]}
        return Response({**estimate._asdict(), **given, **said})


class RuleSheet(TournamentEndpoint):
    @reads("get_tournament_rule_sheet", RuleSheetSerializer, RuleSheetQuery)
    def get(self, request: Request, id: str) -> Response:
        """A stage's rules in words, for the wall."""
        stage = numbered_stage(list(self.tournament.stages.all()), self.query.get("stage", 1))
        rules = stage_rules(self.tournament, stage, self.query["final"], self.query["losers"])
        return Response(RuleSheetSerializer.write(rules))
