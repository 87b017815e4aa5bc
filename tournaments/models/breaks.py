"""The breaks in a tournament's columns, as values."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.utils import dateformat, timezone

MAX_BREAKS = 12
MAX_BREAK_MINUTES = 24 * 60
USUAL_NAME = "Break"


class Break(NamedTuple):
    """One that has begun."""

    name: str
    began_at: datetime
    ends_at: datetime


class PlannedBreak(NamedTuple):
    """It comes at `starts_at`, or else after a stage or one of its rounds."""

    name: str
    minutes: int
    starts_at: datetime | None = None
    stage: int | None = None
    after_round: int | None = None

    @classmethod
    def read(cls, given: Mapping[str, Any]) -> "PlannedBreak":
        """From a request or a column. A round with no stage is the first stage's."""
        starts_at, after_round = given.get("starts_at"), given.get("after_round")
        return cls(
            given.get("name") or USUAL_NAME,
            given["minutes"],
            datetime.fromisoformat(starts_at) if isinstance(starts_at, str) else starts_at,
            given.get("stage") or (1 if after_round else None),
            after_round,
        )

    def as_json(self) -> dict[str, Any]:
        starts_at = self.starts_at and self.starts_at.isoformat().replace("+00:00", "Z")
        values = self._asdict() | {"starts_at": starts_at}
        return {name: value for name, value in values.items() if value is not None}

    @property
    def key(self) -> str:
        """What tells it from the others: no two come at the same point."""
        if self.starts_at:
            return f"at-{int(self.starts_at.timestamp())}"
        return f"after-{self.stage}-{self.after_round or 'all'}"

    @property
    def length(self) -> timedelta:
        return timedelta(minutes=self.minutes)

    @property
    def when(self) -> str:
        """Such as "at 12:30 p.m.", in the active time zone, or "after round 6"."""
        if self.starts_at:
            local = timezone.localtime(self.starts_at)
            today = local.date() == timezone.localdate()
            return dateformat.format(local, r"\a\t g:i a" if today else r"\o\n j F \a\t g:i a")
        if not self.after_round:
            return f"after stage {self.stage}"
        of_stage = "" if self.stage == 1 else f" of stage {self.stage}"
        return f"after round {self.after_round}{of_stage}"
