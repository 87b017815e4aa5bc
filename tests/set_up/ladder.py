"""A toy format: the bottom two play, and each winner climbs to meet the next seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tournaments.engine.fixtures import Feed, Fixture, Section
from tournaments.engine.formats.knockout import Knockout
from tournaments.engine.formats.options import Between, OneOf, Option, option

RUNGS = Section("rungs", title="The climb", ends_in_final=True)
ENDS = OneOf({"bottom": "The bottom seeds", "top": "The top seeds"})
SCORES = [Option(0, "Points for", Between(0, 500)), Option(0, "Points against", Between(0, 500))]
SWEETS = {
    "win": Option(0, "For a win", Between(0, 9)),
    "loss": Option(0, "For a loss", Between(0, 9)),
}


@dataclass(frozen=True)
class Ladder(Knockout):
    name = "ladder"
    label = "Ladder"
    summary = "Win, and climb a rung."
    sections = (RUNGS,)

    first: str = option("bottom", "Who plays first", ENDS)
    supper_at: str | None = option(None, "Supper is at", "time", in_play=True)
    head_start: Sequence[int] | None = option(None, "Head start", SCORES)
    sweets: Mapping[str, int] | None = option(None, "Sweets", SWEETS)

    @classmethod
    def advise(cls, count, minutes, match_minutes):
        if count <= 5:
            yield f"A ladder of {count}", cls(), None

    def draw(self, field):
        climber, *rest = field.entrants[:: -1 if self.first == "bottom" else 1]
        fixtures = []
        for number, holder in enumerate(rest, start=1):
            fixtures.append(Fixture(number, 1, (holder, climber), RUNGS))
            climber = Feed(fixtures[-1].key, "winner")
        return [] if field.matches else fixtures

    def round_name(self, fixture, last_round):
        return "Top rung" if fixture.round == last_round else f"Rung {fixture.round}"
