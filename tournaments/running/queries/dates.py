"""The engine's times, which are plain numbers, as dates."""

from datetime import UTC, datetime


def from_seconds(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)
