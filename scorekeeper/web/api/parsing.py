"""Reading requests strictly, so that a mistake is named and never passed over."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from itertools import count
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from rest_framework import parsers, serializers
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from rules.errors import Path
from scorekeeper.errors import InvalidError

# Far more than any shape has, and far less than would overflow the stack.
MAX_DEPTH = 16
# Twice what the longest game or list of entries takes. DRF reads a whole list before it counts it.
MAX_VALUES = 30_000
# No database stores a NUL, and half a surrogate pair cannot be written as UTF-8.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
TOO_DEEP = "The JSON is nested too deeply."

Example = Mapping[str, object]


class JSONParser(parsers.JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        if len(body := stream.read(settings.MAX_BODY_BYTES + 1)) > settings.MAX_BODY_BYTES:
            raise RequestDataTooBig
        try:
            data = json.loads(body.decode("utf-8-sig"), parse_constant=_refuse_constant)
        except RecursionError as error:
            raise InvalidError(TOO_DEEP) from error
        except json.JSONDecodeError as error:
            raise InvalidError(f"The body is not JSON. {error}.") from error
        except UnicodeDecodeError as error:
            raise InvalidError("The body is not UTF-8.") from error
        except ValueError as error:
            raise InvalidError(
                "The body holds a number that is too long, or not finite."
            ) from error
        _check_storable(data, (), count(1))
        return data


def _refuse_constant(name: str) -> None:
    raise ValueError(f"JSON has no {name}.")


def _check_storable(value: object, path: Path, seen: Iterator[int]) -> None:
    if next(seen) > MAX_VALUES:
        raise InvalidError(f"The JSON holds more than {MAX_VALUES:,} keys and values.")
    if len(path) > MAX_DEPTH:
        raise InvalidError(TOO_DEEP)
    if isinstance(value, str) and UNSTORABLE.search(value):
        raise InvalidError("Text cannot hold a NUL or half a surrogate pair.", *path)
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(step, str):
                _check_storable(step, path, seen)
            _check_storable(inner, (*path, step), seen)


class AlwaysJSON(DefaultContentNegotiation):
    """Answer whatever the Accept header asks for: a browser's asks for HTML."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


class StrictSerializer(serializers.Serializer[Any]):
    """An object in a request or an answer. It refuses fields that it does not have."""

    # For the schema.
    example: Example = {}
    # Fields that an answer has only when `write` is handed them.
    sometimes: tuple[str, ...] = ("effects",)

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
        if isinstance(data, dict) and not options:
            return kept_serializer(cls).run_validation(data)
        serializer = cls(data=data, **options)
        serializer.is_valid(raise_exception=True)
        return serializer.validated_data

    @classmethod
    def write(cls, source: Any, /, **given: Any) -> dict[str, Any]:
        """An answer about `source`. A field that is not `given` or derived is its attribute."""
        ready = cls.derived(source) | given
        return dict(kept_serializer(cls, *ready).to_representation(source), **ready)

    @staticmethod
    def derived(source: Any, /) -> dict[str, object]:
        """The fields that `write` cannot take from an attribute as it is."""
        return {}


@cache
def kept_serializer(shape: type[StrictSerializer], *left_out: str) -> StrictSerializer:
    """A serializer without some of its fields. Kept, since making one copies every field."""
    kept = shape()
    for name in {*left_out, *shape.sometimes}.intersection(kept.fields):
        del kept.fields[name]
    return kept


class ResponseSerializer(StrictSerializer):
    """Its fields are always sent, even those that it inherits from a request that may omit them."""

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        for name, field in fields.items():
            field.required = name not in self.sometimes
        return fields
