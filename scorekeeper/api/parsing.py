"""Reading requests strictly, so that a mistake is named and never passed over."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import IO, Any

from rest_framework import parsers, serializers
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from rules import values
from scorekeeper.names import MAX_NAME, MAX_REASON


class JSONParser(parsers.JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            return super().parse(stream, media_type, parser_context)
        except RecursionError as error:
            raise ParseError("The JSON is nested too deeply.") from error


class AlwaysJSON(DefaultContentNegotiation):
    """Answer whatever the Accept header asks for: a browser's asks for HTML."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


class Shape(serializers.Serializer[Any]):
    """An object in a request or an answer. It refuses fields that it does not have."""

    def to_internal_value(self, data: Any) -> Any:
        for name in data if isinstance(data, dict) else ():
            if name not in self.fields:
                near = get_close_matches(name[:40], list(self.fields), 1)
                hint = "".join(f" Did you mean {each!r}?" for each in near)
                shown = name[:40].encode(errors="replace").decode()
                raise serializers.ValidationError({shown: [f"There is no such field.{hint}"]})
        return super().to_internal_value(data)

    @classmethod
    def read(cls, data: object, **options: Any) -> Any:
        serializer = cls(data=data, **options)
        serializer.is_valid(raise_exception=True)
        return serializer.validated_data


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


def name_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=MAX_NAME, **options)


def reason_field() -> serializers.CharField:
    return serializers.CharField(
        max_length=MAX_REASON, required=False, allow_blank=True, help_text="Kept in the history."
    )
