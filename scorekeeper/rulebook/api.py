"""Rules as a field of the API. The engine checks them, so here they are only described."""

from typing import Any

from drf_spectacular.utils import extend_schema_field

from rules.cards import JOKERS, PACK
from rules.lists import MAX_OWN_RULE
from rules.options import OPTIONS, Option
from rules.presets import PRESETS
from scorekeeper.rulebook.labels import LABELS
from scorekeeper.web.api.fields import Unchecked

INTEGER: dict[str, Any] = {"type": "integer"}
ITEMS: dict[str, dict[str, Any]] = {
    "bid_values": {
        "type": "object",
        "properties": {
            "bid": INTEGER,
            "made": INTEGER | {"minimum": 0},
            "set": INTEGER | {"maximum": 0},
            "blind": {"type": "boolean"},
        },
        "required": ["bid", "made", "set"],
    },
    "forbidden_bids": INTEGER,
    "top_trumps": {"type": "string", "enum": [*JOKERS, *(card for card in PACK if card != "AS")]},
    "cards_removed": {"type": "string", "enum": list(PACK)},
    "penalties": {
        "type": "object",
        "description": "Give either points or tricks. Below 0 takes them away.",
        "properties": {"name": {"type": "string"}, "points": INTEGER, "tricks": INTEGER},
        "required": ["name"],
    },
    "own_rules": {"type": "string", "maxLength": MAX_OWN_RULE},
}


def _described(option: Option) -> dict[str, Any]:
    kind = {int: "integer", bool: "boolean", str: "string", list: "array"}[option.kind]
    schema: dict[str, Any] = {"type": kind, "description": LABELS[option.name].text}
    if option.between:
        schema |= {"minimum": option.between.low, "maximum": option.between.high}
    if option.items:
        schema |= {"items": ITEMS[option.name], "maxItems": option.items.most}
    if option.choices:
        schema["enum"] = list(option.choices)
    return schema | ({"nullable": True} if option.nullable else {})


@extend_schema_field(
    {
        "type": "object",
        "description": "A preset, and any options that differ from it.",
        "properties": {
            "preset": {"type": "string", "enum": list(PRESETS)},
            **{name: _described(option) for name, option in OPTIONS.items()},
        },
        "additionalProperties": False,
    },
    component_name="Rules",
)
class RulesField(Unchecked):
    pass
