"""The shapes of a tournament's breaks."""

from rest_framework import serializers

from scorekeeper.web.api.fields import name_field
from scorekeeper.web.api.parsing import StrictSerializer
from tournaments.engine.formats.base import MAX_ENTRIES
from tournaments.models.breaks import MAX_BREAK_MINUTES
from tournaments.running.queries.stage_specs import MAX_STAGES


class PlannedBreakSerializer(StrictSerializer):
    name = name_field(required=False, allow_blank=True)
    minutes = serializers.IntegerField(min_value=1, max_value=MAX_BREAK_MINUTES)
    starts_at = serializers.DateTimeField(required=False)
    stage = serializers.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_STAGES,
        help_text="In place of `starts_at`: it follows this stage, or its `after_round`.",
    )
    after_round = serializers.IntegerField(
        required=False, min_value=1, max_value=MAX_ENTRIES, help_text="Of stage 1, by default."
    )


class BreakSerializer(StrictSerializer):
    name = serializers.CharField()
    began_at = serializers.DateTimeField()
    ends_at = serializers.DateTimeField(help_text="When play resumes.")
