"""Reading a stranger's values: only what either database stores, and gives back the same."""

import json
import math
import re
from base64 import b64decode
from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from typing import Any

from django.db import models

from scorekeeper.ids import IdConverter
from scorekeeper.travel.tables import as_text

ID = re.compile(IdConverter.regex)
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
MAX_DEPTH = 32
# Near year 1 or 9999, a change of time zone overflows.
YEARS = range(100, 9900)

# Gives the value as a `Row` holds it, or raises ValueError or TypeError.
Reader = Callable[[Any], Any]


def reader_for(field: "models.Field[Any, Any]") -> Reader:
    read, choices = _reader_of_kind(field), {value for value, _ in field.flatchoices}

    def checked(value: Any) -> Any:
        if value is None:
            _require(field.null)
            return None
        _require(not choices or value in choices or (field.blank and value == ""))
        return read(value)

    return checked


def _reader_of_kind(field: "models.Field[Any, Any]") -> Reader:
    match field:
        case models.ForeignKey() | models.CharField(primary_key=True):
            return _id
        case models.CharField():
            return partial(_text, int(field.unique), field.max_length or math.inf)
        case models.TextField():
            return partial(_text, 0, math.inf)
        case models.BooleanField():
            return _tick
        case models.PositiveSmallIntegerField():
            return partial(_whole, 0, 2**15 - 1)
        case models.PositiveIntegerField():
            return partial(_whole, 0, 2**31 - 1)
        case models.BigIntegerField():
            return partial(_whole, -(2**63), 2**63 - 1)
        case models.FloatField():
            return _number
        case models.DateTimeField():
            return _moment
        case models.DateField():
            return date.fromisoformat
        case models.BinaryField():
            return partial(b64decode, validate=True)
        case models.JSONField():
            return partial(_json, type(field.get_default()) if field.has_default() else object)
    raise NotImplementedError(f"{field} cannot travel until its kind has a reader.")


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _id(value: Any) -> Any:
    _require(ID.fullmatch(value))
    return value


def _text(shortest: int, longest: float, value: Any) -> Any:
    _require(not UNSTORABLE.search(value) and shortest <= len(value) <= longest)
    return value


def _tick(value: Any) -> Any:
    _require(type(value) is bool)
    return value


def _whole(least: int, most: int, value: Any) -> Any:
    _require(type(value) is int and least <= value <= most)
    return value


def _number(value: Any) -> float:
    _require(math.isfinite(value))
    return float(value)


def _moment(value: Any) -> datetime:
    moment = datetime.fromisoformat(value)
    _require(moment.tzinfo and moment.year in YEARS)
    return moment


def _json(kind: type, value: Any) -> str:
    text = as_text(value)
    _require(isinstance(value, kind))
    # Looking at the text first spares nearly every value a walk through it.
    if "\\u" in text:
        unescaped = json.dumps(value, ensure_ascii=False).replace("\\\\", "")
        _require("\\u0000" not in unescaped and not UNSTORABLE.search(unescaped))
    if text.count("[") + text.count("{") > MAX_DEPTH:
        _require(_is_within(MAX_DEPTH, value))
    return text


def _is_within(depth: int, value: Any) -> bool:
    if not isinstance(value, list | dict):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_within(depth - 1, part) for part in parts)
