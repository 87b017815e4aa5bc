"""What every format shares that ranks by a table of standings, and not by a bracket."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules.values import MAX_POINTS
from scorekeeper.wording import listed, number
from tournaments.engine.awarded_points import WINNERS_AVERAGE, Awards
from tournaments.engine.formats.base import Format, SetupError
from tournaments.engine.formats.options import Between, Option, option

EARNED_BY = {"win": "a win", "draw": "a draw", "loss": "a loss", "game": "each game won"}
MATCH_POINTS = {
    name: Option(0, f"Match points for {what}", Between(0, 1000))
    for name, what in EARNED_BY.items()
}


def _score(*labels: str) -> list[Option]:
    return [Option(0, label, Between(-MAX_POINTS, MAX_POINTS)) for label in labels]


@dataclass(frozen=True, kw_only=True)
class ByStandings(Format):
    can_stop = True

    ends_at: str | None = option(None, "Stop calling games at", "time", in_play=True, rare=True)
    match_points: Mapping[str, int] | None = option(
        None, "Match points", MATCH_POINTS, in_play=True, rare=True
    )
    bye_score: Sequence[int] | str | None = option(
        None,
        "A bye’s score",
        _score("Points for a bye", "Points against a bye"),
        in_play=True,
        rare=True,
        instead=(WINNERS_AVERAGE, "Or a bye scores the average of that round’s winners"),
    )
    forfeit_score: Sequence[int] | None = option(
        None,
        "A forfeit’s score",
        _score("Points for a win by forfeit", "Points for the side that forfeits"),
        in_play=True,
        rare=True,
    )
    max_stand_ins: int | None = option(
        None, "Most stand-ins an entry", Between(0, 1000), in_play=True, rare=True, blank="Any"
    )

    @property
    def no_draws_in(self) -> str:
        return ""

    @property
    def awards(self) -> Awards:
        return Awards(self.match_points, self.bye_score, self.forfeit_score)

    def check_options(self) -> None:
        super().check_options()
        if worth := self.match_points:
            if max(worth["draw"], worth["loss"]) > worth["win"]:
                raise SetupError("A draw or a loss cannot earn more than a win.", "match_points")
            if not any(worth.values()):
                raise SetupError("Match points that are all 0 would rank nobody.", "match_points")
        if self.forfeit_score and self.forfeit_score[0] < self.forfeit_score[1]:
            message = "The side that forfeits cannot score more than the winners."
            raise SetupError(message, "forfeit_score")

    def explained(self) -> Iterator[str]:
        if worth := self.match_points:
            earned = [
                f"{worth[name]} for {what}" for name, what in EARNED_BY.items() if worth[name]
            ]
            yield f"Match points: {listed(earned, 'and')}."
        bye = "A turn to sit out" if self.bye == "noted" else "A bye"
        if isinstance(self.bye_score, str):
            yield f"{bye} scores the average of that round’s winners."
        elif self.bye_score:
            yield f"{bye} scores {' to '.join(map(number, self.bye_score))}."
        if self.forfeit_score:
            yield f"A forfeit scores {' to '.join(map(number, self.forfeit_score))}."
        if self.max_stand_ins == 0:
            yield "No stand-ins are allowed."
        elif self.max_stand_ins:
            times = "once" if self.max_stand_ins == 1 else f"up to {self.max_stand_ins} times"
            yield f"An entry may use a stand-in {times}."
