"""The options of a format that can be played over several nights."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from scorekeeper.wording import counted
from tournaments.engine.formats.base import SetupError
from tournaments.engine.formats.by_standings import ByStandings
from tournaments.engine.formats.options import Between, Option, option

SCHEDULE = {
    "first": Option(None, "First night, in the club’s time zone", "local_time"),
    "every_days": Option(7, "Days between nights", Between(1, 366)),
    "rounds_each": Option(1, "Rounds a night", Between(1, 40)),
    "skip": Option((), "Dates with no play", "dates"),
}


@dataclass(frozen=True, kw_only=True)
class League(ByStandings):
    schedule: Mapping[str, Any] | None = option(
        None, "League nights", SCHEDULE, in_play=True, of_a_league=True
    )
    postpone_within_days: int | None = option(
        None,
        "Most days that a match may be postponed",
        Between(1, 366),
        in_play=True,
        blank="No limit",
        of_a_league=True,
    )
    next_stage_at: str | None = option(
        None, "The next stage is played on", "time", in_play=True, of_a_league=True
    )

    def check_options(self) -> None:
        super().check_options()
        for name in ("postpone_within_days", "next_stage_at"):
            if getattr(self, name) and not self.schedule:
                raise SetupError("That is for a league. Give the stage a first night.", name)

    def explained(self) -> Iterator[str]:
        if self.schedule:
            rounds, days = (
                counted(self.schedule["rounds_each"], "round"),
                self.schedule["every_days"],
            )
            every = {1: "day", 7: "week"}.get(days, f"{days} days")
            yield f"A league, with {rounds} every {every}."
        if limit := self.postpone_within_days:
            yield f"A match may be postponed by up to {counted(limit, 'day')}."
        yield from super().explained()
