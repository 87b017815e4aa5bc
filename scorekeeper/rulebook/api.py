"""Rules as a field of the API. The engine checks them, so here they are only described."""

from typing import Any

from drf_spectacular.utils import extend_schema_field

from rules.options import OPTIONS, Option
from rules.presets import PRESETS
from scorekeeper.rulebook.labels import LABELS
from scorekeeper.web.api.parsing import Unchecked


def _described(option: Option) -> dict[str, Any]:
    kind = {int: "integer", bool: "boolean", str: "string"}[option.kind]
    schema: dict[str, Any] = {"type": kind, "description": LABELS[option.name].text}
    if option.between:
        schema |= {"minimum": option.between.low, "maximum": option.between.high}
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
