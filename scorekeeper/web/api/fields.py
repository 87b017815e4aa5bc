"""Fields that the API's serializers share."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from rules import values
from scorekeeper.names import MAX_NAME, MAX_REASON
from scorekeeper.server.address import public_url


class Unchecked(serializers.Field[Any, Any, Any, Any]):
    """Passed on as it came, to code that has better words for what is wrong with it."""

    def to_internal_value(self, data: Any) -> Any:
        return data

    def to_representation(self, value: Any) -> Any:
        return value


class Choice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, str) or data not in self.choices:
            choices = ", ".join(self.choices)
            raise serializers.ValidationError(
                f"Must be one of {choices}, not {values.quote(data)}."
            )
        return data


class PublicUrl(serializers.URLField):
    """The address of the page of what is written, or of its `source`."""

    def __init__(self, source: str = "*", **options: Any) -> None:
        super().__init__(source=source, **options)

    def to_representation(self, value: Any) -> str:
        return public_url(value.get_absolute_url())


class TextOrNull(serializers.CharField):
    """Null in an answer, where the database holds an empty text."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_null=True, **options)

    def get_attribute(self, instance: Any) -> Any:
        return super().get_attribute(instance) or None


@extend_schema_field({"type": "string", "format": "binary"})
class Upload(serializers.FileField):
    pass


def unchecked(schema: Any, **options: Any) -> Unchecked:
    """An `Unchecked` field that `schema`, a serializer or JSON Schema, describes."""
    described: type[Unchecked] = type("Described", (Unchecked,), {})
    return extend_schema_field(schema)(described)(**options)


def texts(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


def numbers(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), **options)


def effects_field() -> serializers.ListField:
    return texts(required=False, help_text="With dry_run: what would follow.")


def name_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=MAX_NAME, **options)


def optional_text(longest: int, help_text: str) -> serializers.CharField:
    return serializers.CharField(
        max_length=longest, required=False, allow_blank=True, help_text=help_text
    )


def reason_field() -> serializers.CharField:
    return optional_text(MAX_REASON, "Kept in the history.")
