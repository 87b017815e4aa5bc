"""When a match is played. Times are in seconds, as a game's `ended_at` is."""

from dataclasses import dataclass

# A night is over this long after it opens, so that it ends before even a daily league's next.
NIGHT_SECONDS = 12 * 60 * 60


@dataclass(frozen=True)
class Timing:
    # None for a match that is called as soon as it can be.
    at: float | None = None
    # The desk chose `at`, so it no longer follows the schedule.
    moved: bool = False
    # When it could first be called: at its time, earlier by the desk, or once the server was on.
    opened_at: float | None = None
    # Its night ended without a result. It holds no table, and waits for the desk.
    left_over: bool = False

    @property
    def ahead(self) -> bool:
        return self.at is not None and self.opened_at is None

    @property
    def due(self) -> bool:
        return not (self.ahead or self.left_over)

    @property
    def played_at(self) -> float | None:
        """Its time or, if it was called before that, the time of the call."""
        return min(self.at, self.opened_at) if self.at and self.opened_at else self.at

    @property
    def on_its_night(self) -> bool:
        """It has been neither moved nor called early."""
        return not self.moved and self.played_at == self.at

    @property
    def opened_after_its_night(self) -> bool:
        return bool(self.at and self.opened_at and self.opened_at >= self.at + NIGHT_SECONDS)

    @property
    def night_ends_at(self) -> float | None:
        return None if self.opened_at is None else self.opened_at + NIGHT_SECONDS


UNDATED = Timing()
