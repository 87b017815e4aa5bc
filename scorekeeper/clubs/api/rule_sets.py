"""Presets, a club's saved rules, and rules in words."""

from dataclasses import asdict

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rules.options import Rules, parse_rules
from rules.presets import PRESETS
from scorekeeper.clubs.queries import find_rule_set
from scorekeeper.clubs.services import clubs
from scorekeeper.models import RuleSet
from scorekeeper.rulebook.api import RulesField
from scorekeeper.rulebook.labels import PRESET_LABELS
from scorekeeper.rulebook.sheet import rule_sheet
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.rulebook.summary import summary
from scorekeeper.web.api.base import Endpoint
from scorekeeper.web.api.paging import PageQuery, page, page_of
from scorekeeper.web.api.parsing import Example, ResponseSerializer, StrictSerializer, name_field


class RuleSetWriteSerializer(StrictSerializer):
    name = name_field()
    rules = RulesField()

    example: Example = {"name": "Friday rules", "rules": {"preset": "standard", "target": 300}}


class RuleSetSerializer(ResponseSerializer, RuleSetWriteSerializer):
    id = serializers.CharField()
    summary = serializers.CharField()


class RuleSectionSerializer(ResponseSerializer):
    title = serializers.CharField()
    items = serializers.ListField(child=serializers.CharField())


class RuleSheetSerializer(ResponseSerializer):
    summary = serializers.CharField()
    sections = RuleSectionSerializer(many=True)
    rules = RulesField()


def rule_sheet_json(rules: Rules) -> dict[str, object]:
    sections = list(map(asdict, rule_sheet(rules)))
    return {"summary": summary(rules), "sections": sections, "rules": rules.as_json()}


def _named(id: str, name: str, rules: Rules) -> dict[str, object]:
    return {"id": id, "name": name, "summary": summary(rules), "rules": rules.as_json()}


def _saved(rule_set: RuleSet) -> dict[str, object]:
    return _named(rule_set.pk, rule_set.name, stored_rules(rule_set.rules))


def _preset(preset: str) -> dict[str, object]:
    return _named(preset, PRESET_LABELS[preset].name, parse_rules({"preset": preset}))


@extend_schema(tags=["rules"])
class RulesEndpoint(Endpoint):
    public = False


class Presets(RulesEndpoint):
    public = True

    @extend_schema(
        operation_id="list_presets", parameters=[PageQuery], responses=page_of(RuleSetSerializer)
    )
    def get(self, request: Request) -> Response:
        """Each `id` is a value for `preset`."""
        return page(request, list(PRESETS), _preset)


class RuleSets(RulesEndpoint):
    @extend_schema(
        operation_id="list_rule_sets", parameters=[PageQuery], responses=page_of(RuleSetSerializer)
    )
    def get(self, request: Request) -> Response:
        """By name. To play by one, send its `rules` with the game or tournament."""
        return page(request, self.club.rule_sets.all(), _saved)

    @extend_schema(
        operation_id="create_rule_set",
        request=RuleSetWriteSerializer,
        responses={201: RuleSetSerializer},
    )
    def post(self, request: Request) -> Response:
        club, given = self.club, RuleSetWriteSerializer.read(request.data)
        return self.created(_saved(clubs.save_rule_set(self.actor, club, **given)))


class RuleSetDetail(RulesEndpoint):
    @extend_schema(operation_id="get_rule_set", responses=RuleSetSerializer)
    def get(self, request: Request, id: str) -> Response:
        return Response(_saved(find_rule_set(self.club, id)))

    @extend_schema(
        operation_id="replace_rule_set", request=RuleSetWriteSerializer, responses=RuleSetSerializer
    )
    def put(self, request: Request, id: str) -> Response:
        """Games and tournaments have their own copies, so none is rescored."""
        stored, given = find_rule_set(self.club, id), RuleSetWriteSerializer.read(request.data)
        saved = clubs.save_rule_set(self.actor, self.club, rule_set=stored, **given)
        return Response(_saved(saved))

    @extend_schema(operation_id="delete_rule_set", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        clubs.delete_rule_set(self.actor, find_rule_set(self.club, id))
        return Response(status=204)


class RuleSetSheet(RulesEndpoint):
    @extend_schema(operation_id="get_rule_set_sheet", responses=RuleSheetSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The rules in words, for the wall."""
        return Response(rule_sheet_json(stored_rules(find_rule_set(self.club, id).rules)))
