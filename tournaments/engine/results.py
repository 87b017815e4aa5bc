"""A match as the pure code sees it: its fixture, its games, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from tournaments.engine.fixtures import NOBODY, EntryId, Fixture, Side
from tournaments.engine.timing import UNDATED, Timing

Status = Literal["waiting", "ready", "playing", "held", "finished", "bye", "void"]
DONE: tuple[Status, ...] = ("finished", "bye", "void")
BuyBack = Literal["offered", "bought", "declined"]

# A stage's number and a fixture's key.
MatchRef = tuple[int, str]


@dataclass(frozen=True)
class GameResult:
    """A game that has no `winner` and is not `drawn` is still being played."""

    winner: int | None = None
    scores: tuple[int, int] = (0, 0)
    forfeit: bool = False
    # In seconds. It only puts games in order.
    ended_at: float | None = None
    drawn: bool = False

    @property
    def ended(self) -> bool:
        return self.winner is not None or self.drawn

    @property
    def played_out(self) -> bool:
        return self.ended and not self.forfeit


@dataclass(frozen=True)
class Outcome:
    """How a match ended. `games` counts those played to the end, whose scores are in `points`."""

    # None for a draw. A match that is not decided has no outcome.
    winner: int | None
    points: tuple[int, int] = (0, 0)
    games: int = 0
    forfeit: bool = False
    # By side. The first release did not store it, and that must not look like a correction.
    games_won: Sequence[int] = field(default=(0, 0), compare=False)

    @property
    def drawn(self) -> bool:
        return self.winner is None


@dataclass(frozen=True)
class MatchState:
    fixture: Fixture
    best_of: int = 1
    status: Status = "waiting"
    sides: tuple[Side | None, Side | None] = (None, None)
    table: int | None = None
    games: tuple[GameResult, ...] = ()
    # Sides that had withdrawn by the time the match was due.
    absent: tuple[int, ...] = ()
    # The outcome that later matches were built on. A correction makes `outcome` differ from it.
    accepted: Outcome | None = None
    # The side that the director let go on, against the corrected result.
    ruling: int | None = None
    affected: tuple[MatchRef, ...] = ()
    # False while the director is reviewing the round.
    published: bool = True
    # None until the match is stored.
    id: str | None = None
    # When a walkover was stored, in the same seconds as a game's `ended_at`.
    walked_over_at: float | None = field(default=None, compare=False)
    # In place of `best_of`: this many games are played, and the larger sum of points wins.
    aggregate: int | None = None
    # Set where the side that did not go on must pay to have its second life.
    buy_back: BuyBack | None = None
    # Both sides are `absent` by the desk's ruling, and each has a forfeit for it.
    neither_came: bool = False
    timing: Timing = UNDATED
    # Empty where it is the tournament's.
    venue: str = ""

    @cached_property
    def key(self) -> str:
        return self.fixture.key

    @property
    def called(self) -> bool:
        return bool(self.games)

    @property
    def to_play(self) -> bool:
        return self.status in ("waiting", "ready", "playing")

    @property
    def is_long(self) -> bool:
        """Whether it takes more than one game."""
        return self.best_of > 1 or self.aggregate is not None

    @property
    def ended_at(self) -> float | None:
        """None where that is not known yet."""
        if self.absent:
            return self.walked_over_at
        return self.games[-1].ended_at if self.games else None

    @cached_property
    def entries(self) -> tuple[EntryId, ...]:
        return (*(self.sides[0] or ()), *(self.sides[1] or ()))

    @cached_property
    def outcome(self) -> Outcome | None:
        """What the games say now, whatever has been built on them."""
        if len(self.absent) == 2:
            return None
        wins, points, played = [0, 0], (0, 0), 0
        for game in self.games:
            if game.drawn:
                # Set-up allows a draw only where a match is one game.
                return Outcome(None, game.scores, 1)
            if game.winner is None:
                continue
            if game.forfeit:
                return Outcome(game.winner, points, played, forfeit=True)
            wins[game.winner] += 1
            points = (points[0] + game.scores[0], points[1] + game.scores[1])
            played += 1
            if (winner := self._winner_after(played, game, wins, points)) is not None:
                return Outcome(winner, points, played, games_won=wins)
        if len(self.absent) == 1:
            return Outcome(1 - self.absent[0], points, played, forfeit=True)
        return None if self.ruling is None else Outcome(self.ruling, points, played, games_won=wins)

    def _winner_after(
        self, played: int, last: GameResult, wins: list[int], points: tuple[int, int]
    ) -> int | None:
        """The side that has won the match once that many games have been played, if either has."""
        if self.aggregate is None:
            return last.winner if max(wins) > self.best_of // 2 else None
        due = self.games[: self.aggregate]
        if played < self.aggregate or not all(game.played_out for game in due):
            return None
        first, second = zip(points, wins, strict=True)
        if played > self.aggregate:
            return last.winner
        return None if first == second else int(second > first)

    @property
    def advanced(self) -> int | None:
        """The side that went on to later matches."""
        if self.ruling is not None or self.accepted is None:
            return self.ruling
        return self.accepted.winner

    @property
    def drawn(self) -> bool:
        """Whether later draws take it for a draw, as they take `advanced` for its winner."""
        return self.accepted is not None and self.advanced is None

    @property
    def sent_on(self) -> dict[str, Side | None]:
        """Who later matches get as this one's "winner" and "loser"."""
        if self.advanced is not None:
            loser = self.sides[1 - self.advanced]
            if self.buy_back in ("offered", "declined"):
                loser = None if self.buy_back == "offered" else NOBODY
            return {"winner": self.sides[self.advanced], "loser": loser}
        if self.status == "bye":
            return {"winner": self.sides[0] or self.sides[1], "loser": NOBODY}
        # A match that is held without having had a winner was void.
        nobody_came = self.sides == (NOBODY, NOBODY) or len(self.absent) == 2
        nobody_came |= self.status == "held" and not self.drawn
        return dict.fromkeys(("winner", "loser"), NOBODY if nobody_came else None)
