"""A stage as the API and the forms give and take it."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from tournaments.models import Stage

MAX_BEST_OF = 15
MAX_STAGES = 8
TOO_MANY_STAGES = f"A tournament has at most {MAX_STAGES} stages."
STAGE_SETTINGS = (
    "best_of",
    "aggregate",
    "take",
    "rules",
    "final_rules",
    "losers_rules",
    "tie_breaks",
    "review",
)
# A format's name under "format", its options, and any of STAGE_SETTINGS.
StageSpec = Mapping[str, Any]


def stage_spec(stage: Stage) -> dict[str, Any]:
    settings = {name: getattr(stage, name) for name in STAGE_SETTINGS}
    return {"format": stage.format, **asdict(stage.kind), **settings}
