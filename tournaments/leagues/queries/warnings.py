"""What the desk should know about a league's dates. None of it stops anything."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime
from itertools import combinations
from typing import NamedTuple

from scorekeeper.wording import bidi_safe, counted
from tournaments.engine.formats.league import League
from tournaments.live.queries.board import Board
from tournaments.running.queries.matches import MatchCard
from tournaments.running.queries.timetables import Timetable, in_words

# Matches that start closer together than this are at one time.
CLASH_SECONDS = 60 * 60


class DateWarning(NamedTuple):
    text: str
    # The ids of the matches that it is about.
    matches: tuple[str, ...]


def date_warnings(board: Board) -> list[DateWarning]:
    if not board.has_dates:
        return []
    checker = _Checker(board)
    return [*checker.next_draw(), *checker.clashes(), *checker.past_the_limit()]


def too_late(board: Board, stage: int, due: date, to: date) -> str:
    """How a postponement breaks the limit, as the end of a sentence. Empty if it does not."""
    kind, days = board.snapshot.state.stages[stage - 1].format, (to - due).days
    limit = kind.postpone_within_days if isinstance(kind, League) else None
    if limit is None or days <= limit:
        return ""
    return f"is postponed by {days} days, and the league allows {counted(limit, 'day')}."


class _Checker:
    def __init__(self, board: Board) -> None:
        self.board, self.zone = board, board.tournament.club.zone
        leagues = (stage for stage in board.snapshot.stages if stage.schedule)
        self.timetables = {stage.number: Timetable(board.tournament, stage) for stage in leagues}
        # Each with its time, in the club's zone.
        self.to_play = [
            (card, at.astimezone(self.zone))
            for card in board.cards
            if card.made_from.to_play and (at := card.played_at)
        ]

    def next_draw(self) -> Iterator[DateWarning]:
        stage = self.board.stage
        rounds = stage.format.planned_rounds(len(stage.entrants or ())) or 0
        if stage.stopped or self.board.snapshot.state.field(stage).rounds_drawn >= rounds:
            return
        for card, at in self.to_play:
            if card.unfinished:
                why = f"was left without a result on {in_words(at)}"
            elif card.timing.left_over:
                why = "has a result that is not confirmed"
            elif card.timing.ahead and card.timing.moved and at > self._round_time(card, at):
                why = f"is postponed to {in_words(at)}"
            else:
                continue
            # A time such as "7 p.m." has its own full stop, and "noon" has none.
            text = f"The next draw waits for {_named(card)}, which {why.removesuffix('.')}."
            yield DateWarning(text, (card.id,))

    def clashes(self) -> Iterator[DateWarning]:
        """Matches that the schedule puts on one night are played in turn, and never clash."""
        by_entry = defaultdict(list)
        for card, at in self.to_play:
            for entry in card.entries if not card.timing.left_over else ():
                by_entry[entry].append((card, at))
        for entry, theirs in by_entry.items():
            if not any(card.timing.moved for card, _ in theirs):
                continue
            for (one, at), (other, then) in combinations(theirs, 2):
                together = abs(at.timestamp() - then.timestamp()) < CLASH_SECONDS
                if together and self._night_of(one) != self._night_of(other):
                    name = bidi_safe(self.board.snapshot.names[entry])
                    text = f"{name} has two matches at one time on {in_words(min(at, then))}"
                    numbers = f"match {one.number} and match {other.number}"
                    yield DateWarning(f"{text}: {numbers}.", (one.id, other.id))

    def past_the_limit(self) -> Iterator[DateWarning]:
        for card, at in self.to_play:
            due = self._round_time(card, at).astimezone(self.zone) if card.timing.moved else at
            if late := too_late(self.board, card.stage, due.date(), at.date()):
                yield DateWarning(f"{_named(card, 'Match')} {late}", (card.id,))

    def _round_time(self, card: MatchCard, otherwise: datetime) -> datetime:
        timetable = self.timetables.get(card.stage)
        return timetable.at(card.fixture.round) if timetable else otherwise

    def _night_of(self, card: MatchCard) -> object:
        timetable = self.timetables.get(card.stage)
        return timetable.as_scheduled(card.fixture.round) if timetable else card.id


def _named(card: MatchCard, word: str = "match") -> str:
    return f"{word} {card.number} ({' v '.join(bidi_safe(side.name) for side in card.sides)})"
