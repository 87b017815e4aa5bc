"""A club's settings and saved rules, the presets, and rules in words."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rules.options import Rules, parse_rules
from rules.presets import PRESETS
from scorekeeper.clubs.queries import find_club, find_rule_set
from scorekeeper.clubs.services import clubs
from scorekeeper.models import RuleSet
from scorekeeper.quotas import usage_of
from scorekeeper.rulebook.api import RulesField
from scorekeeper.rulebook.labels import PRESET_LABELS
from scorekeeper.rulebook.sheet import rule_sheet
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.rulebook.summary import summary
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.fields import Choice, PublicUrl, name_field, texts
from scorekeeper.web.api.operations import lists, reads, writes
from scorekeeper.web.api.parsing import ResponseSerializer, StrictSerializer


class ClubChangeSerializer(StrictSerializer):
    name = name_field(required=False)
    time_zone = serializers.CharField(max_length=64, required=False, help_text="An IANA name.")
    trick_word = Choice(["tricks", "books"], required=False)

    example = {"time_zone": "America/Chicago", "trick_word": "books"}


class ClubSerializer(ResponseSerializer, ClubChangeSerializer):
    id = serializers.CharField()
    url = PublicUrl()
    away_since = serializers.DateTimeField(
        allow_null=True, help_text="While it is on another computer, writes get 423."
    )


class OwnClub(Endpoint):
    @reads("get_own_club", ClubSerializer, public=False)
    def get(self, request: Request) -> Response:
        """The club that the token acts for."""
        return Response(ClubSerializer.write(self.club))

    @writes("change_club", ClubChangeSerializer, ClubSerializer)
    def patch(self, request: Request) -> Response:
        stored = {name: getattr(self.club, name) for name in clubs.SETTINGS}
        changed = clubs.change_club(self.actor, self.club, **stored | self.given)
        return Response(ClubSerializer.write(changed))


class QuotaSerializer(ResponseSerializer):
    name = serializers.CharField()
    what = serializers.CharField(help_text="What is counted, in words.")
    most = serializers.IntegerField()
    used = serializers.IntegerField()


class Quotas(Endpoint):
    @lists("list_quotas", QuotaSerializer, public=False)
    def get(self, request: Request) -> Response:
        """How much the club may hold, and holds. The list is empty if it has no quotas."""
        return self.page(usage_of(self.club))


class ClubDetail(Endpoint):
    @reads("get_club", ClubSerializer, tags=["club"])
    def get(self, request: Request, id: str) -> Response:
        return Response(ClubSerializer.write(find_club(self.actor, id)))


class RuleSetWriteSerializer(StrictSerializer):
    name = name_field()
    rules = RulesField()

    example = {"name": "Friday rules", "rules": {"preset": "standard", "target": 300}}


class RuleSetSerializer(ResponseSerializer, RuleSetWriteSerializer):
    id = serializers.CharField()
    summary = serializers.CharField()

    @staticmethod
    def derived(rule_set: RuleSet) -> dict[str, object]:
        rules = stored_rules(rule_set.rules)
        return {"summary": summary(rules), "rules": rules.as_json()}


class RuleSectionSerializer(ResponseSerializer):
    title = serializers.CharField()
    items = texts()


class RuleSheetSerializer(ResponseSerializer):
    summary = serializers.CharField()
    sections = RuleSectionSerializer(many=True)
    rules = RulesField()

    @staticmethod
    def derived(rules: Rules) -> dict[str, object]:
        sections = list(map(RuleSectionSerializer.write, rule_sheet(rules)))
        return {"summary": summary(rules), "sections": sections, "rules": rules.as_json()}


def _preset(preset: str) -> RuleSet:
    rules = parse_rules({"preset": preset}).as_json()
    return RuleSet(id=preset, name=PRESET_LABELS[preset].name, rules=rules)


class RulesEndpoint(Endpoint):
    tags = ["rules"]


class Presets(RulesEndpoint):
    @lists("list_presets", RuleSetSerializer)
    def get(self, request: Request) -> Response:
        """Each `id` is a value for `preset`."""
        return self.page(list(map(_preset, PRESETS)))


class RuleSets(RulesEndpoint):
    @lists("list_rule_sets", RuleSetSerializer, public=False)
    def get(self, request: Request) -> Response:
        """By name. To play by one, send its `rules` with the game or tournament."""
        return self.page(self.club.rule_sets.all())

    @writes("create_rule_set", RuleSetWriteSerializer, {201: RuleSetSerializer})
    def post(self, request: Request) -> Response:
        saved = clubs.save_rule_set(self.actor, self.club, **self.given)
        return self.created(RuleSetSerializer.write(saved))


class RuleSetDetail(RulesEndpoint):
    @reads("get_rule_set", RuleSetSerializer, public=False)
    def get(self, request: Request, id: str) -> Response:
        return Response(RuleSetSerializer.write(find_rule_set(self.club, id)))

    @writes("replace_rule_set", RuleSetWriteSerializer, RuleSetSerializer)
    def put(self, request: Request, id: str) -> Response:
        """Games and tournaments have their own copies, so none is rescored."""
        stored = find_rule_set(self.club, id)
        saved = clubs.save_rule_set(self.actor, self.club, rule_set=stored, **self.given)
        return Response(RuleSetSerializer.write(saved))

    @writes("delete_rule_set", None, {204: None})
    def delete(self, request: Request, id: str) -> Response:
        clubs.delete_rule_set(self.actor, find_rule_set(self.club, id))
        return Response(status=204)


class RuleSetSheet(RulesEndpoint):
    @reads("get_rule_set_sheet", RuleSheetSerializer, public=False)
    def get(self, request: Request, id: str) -> Response:
        """The rules in words, for the wall."""
        return Response(RuleSheetSerializer.write(stored_rules(find_rule_set(self.club, id).rules)))
