"""Matches as people and programs see them. Pages, print, exports and the API all start here."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from scorekeeper.ids import digest
from scorekeeper.server.right_of_way import between_saves
from scorekeeper.wording import bidi_safe
from tournaments.engine.fixtures import NOBODY, Feed, Fixture, Side
from tournaments.engine.planning.buy_backs import loser
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.records import ByeValue
from tournaments.engine.results import DONE, MatchState, Status
from tournaments.engine.timing import Timing
from tournaments.models import Stage, StandIn
from tournaments.running.queries.dates import from_seconds
from tournaments.running.queries.rows import GameRow
from tournaments.running.queries.snapshot import Snapshot
from tournaments.running.queries.titles import RoundNames, group_name


@dataclass(frozen=True)
class SideCard:
    entries: Side
    # Where the side will come from, while it is undecided.
    name: str
    # Points, or games won in a best-of match. None before any are scored.
    score: int | None
    won: bool
    lost: bool


@dataclass(frozen=True)
class StandInCard:
    id: str
    entry: str
    # Names, and then the ids of the same players.
    out: str
    player: str
    out_id: str
    player_id: str
    first_game: int

    @classmethod
    def of(cls, row: StandIn) -> "StandInCard":
        names = str(row.out), str(row.player)
        return cls(row.pk, row.entry_id, *names, row.out_id, row.player_id, row.first_game)


@dataclass(frozen=True)
class MatchCard:
    id: str
    number: int | None
    stage: int
    fixture: Fixture
    round_name: str
    status: Status
    table: int | None
    best_of: int
    aggregate: int | None
    group_name: str
    # The same, where each group has a bracket of its own. Otherwise empty.
    flight: str
    # What a bye is worth in its stage.
    bye: ByeValue
    sides: tuple[SideCard, SideCard]
    games: list[GameRow]
    winner: int | None
    drawn: bool
    forfeit: bool
    # The side that the director let go on, against the corrected result.
    ruling: int | None
    affected: list[str]
    published: bool
    superseded: bool
    timing: Timing
    venue: str
    stand_ins: tuple[StandInCard, ...]
    made_from: MatchState = field(compare=False, repr=False)

    @property
    def game(self) -> GameRow | None:
        return self.current_game if self.games else None

    @property
    def current_game(self) -> GameRow:
        """The one in play, or else the last. A correction can reopen any game of a long match."""
        in_play = (game for game in self.games if not game.result.ended)
        return self.games[-1] if self.status in DONE else next(in_play, self.games[-1])

    @property
    def pairing(self) -> str:
        return f"{self.sides[0].name} v {self.sides[1].name}"

    @property
    def entries(self) -> Side:
        return self.sides[0].entries + self.sides[1].entries

    @property
    def path(self) -> str:
        """Its game's page, or its own where there is more to tell. Empty with no game or date."""
        if self.status == "waiting" and not self.timing.due:
            return f"/m/{self.id}/"
        was_ruled_on = self.ruling is not None or self.neither_came
        if self.status == "held" or was_ruled_on or len(self.games) > 1:
            return f"/m/{self.id}/"
        # Not reversed, because a page may link a thousand of these.
        return f"/g/{self.games[0].id}/" if self.games else ""

    @property
    def scheduled_at(self) -> datetime | None:
        return from_seconds(self.timing.at)

    @property
    def played_at(self) -> datetime | None:
        """As scheduled, unless it was called early."""
        return from_seconds(self.timing.played_at)

    @property
    def unfinished(self) -> bool:
        """It is left over, and not merely waiting for its result to be confirmed."""
        return self.timing.left_over and not (self.game and self.game.awaits_confirmation)

    @property
    def no_show_at(self) -> datetime | None:
        """When the countdown from its call runs out. None once play has begun."""
        return self.current_game.no_show_at if self.status == "playing" else None

    @property
    def neither_came(self) -> bool:
        return self.made_from.neither_came

    @property
    def finished_at(self) -> datetime | None:
        return self.game.finished_at if self.game else None


def rounds_published(stage: Stage) -> int:
    """The last round to be called. One under review does not count, nor one taken back."""
    standing = stage.matches.filter(published=True, superseded=False)
    return max(standing.values_list("round", flat=True), default=0)


def rounds_drawn(stage: Stage) -> int:
    """The last round to be drawn, even if it is under review."""
    standing = stage.matches.filter(superseded=False)
    return max(standing.values_list("round", flat=True), default=0)


def draft_fingerprint(state: TournamentState) -> str:
    """A short digest that changes whenever the round under review does."""
    draft = [(match.key, match.sides) for match in state.matches() if not match.published]
    return digest(repr(draft))[:16]


def match_cards(
    snapshot: Snapshot, unpublished: bool = False, earlier: Iterable[MatchCard] = ()
) -> list[MatchCard]:
    """A card a match, in playing order. A round under review is for the director's eyes only.

    `earlier` cards, made when the entries had the same names, are reused where they still hold.
    """
    cards, known = [], {card.id: card for card in earlier}
    for stage in snapshot.state.stages:
        maker = _CardMaker(snapshot, stage, known)
        voided = (match for number, match in snapshot.superseded if number == stage.number)
        shown = (match for match in stage.matches if match.published or unpublished)
        made = [maker.card(match) for match in between_saves(shown)]
        made += [maker.card(match, superseded=True) for match in voided]
        cards += sorted(made, key=lambda card: (card.fixture.order, card.superseded, card.id))
    return cards


class _CardMaker:
    def __init__(self, snapshot: Snapshot, stage: StageState, known: dict[str, MatchCard]) -> None:
        self.snapshot = snapshot
        self.known = known
        self.stage = stage
        self.rounds = RoundNames(stage)
        self.by_key = {match.key: match for match in stage.matches}

    def card(self, match: MatchState, superseded: bool = False) -> MatchCard:
        match_id = str(match.id)
        games = self.snapshot.games.get(match_id, [])
        round_name = self.rounds.of(match.fixture)
        card = self.known.get(match_id)
        stand_ins = tuple(map(StandInCard.of, self.snapshot.stand_ins.get(match_id, ())))
        # Otherwise it also shows something of other matches.
        stands_alone = None not in match.sides and not match.affected
        same_players = card and card.stand_ins == stand_ins
        same_match = card and card.made_from is match and stands_alone and same_players
        if card and same_match and card.games == games and card.round_name == round_name:
            return card
        outcome = None if match.status == "void" else match.outcome
        winner = outcome.winner if outcome else None
        if match.status == "bye":
            winner = 0 if match.sides[0] else 1
        forfeit = bool(outcome and outcome.forfeit)
        scores = (None, None) if forfeit else _scores(match, games)
        group = group_name(match.fixture.group, self.stage.format.group_word)
        first, second = (
            SideCard(
                entries=side or NOBODY,
                name=self._name(match, index),
                score=scores[index],
                won=outcome is not None and winner == index,
                lost=outcome is not None and winner == 1 - index,
            )
            for index, side in enumerate(match.sides)
        )
        return MatchCard(
            id=match_id,
            number=self.snapshot.numbers.get(match_id),
            stage=self.stage.number,
            fixture=match.fixture,
            round_name=round_name,
            status=match.status,
            table=match.table,
            best_of=match.best_of,
            aggregate=match.aggregate,
            group_name=group,
            flight=group if self.stage.format.groups_in_order else "",
            bye=self.stage.format.bye,
            sides=(first, second),
            games=games,
            winner=winner,
            drawn=outcome is not None and outcome.drawn,
            forfeit=forfeit,
            ruling=match.ruling,
            affected=self._affected(match),
            published=match.published,
            superseded=superseded,
            timing=match.timing,
            venue=match.venue,
            stand_ins=stand_ins,
            made_from=match,
        )

    def _name(self, match: MatchState, index: int) -> str:
        side, source = match.sides[index], match.fixture.sources[index]
        if side is not None:
            return self.snapshot.name(side) or "Bye"
        assert isinstance(source, Feed)
        earlier = self.by_key[source.key]
        if NOBODY in earlier.sides and source.takes == "winner":
            return self._name(earlier, earlier.sides.index(None) if None in earlier.sides else 0)
        if earlier.buy_back == "offered" and source.takes == "loser":
            return f"{bidi_safe(self.snapshot.name(loser(earlier)))}, if they buy back"
        if not (number := self.snapshot.numbers.get(str(earlier.id))):
            return "To be decided"
        proviso = self.stage.format.proviso(match.fixture, earlier.fixture)
        return ", ".join(filter(None, [f"{source.takes.capitalize()} of match {number}", proviso]))

    def _affected(self, match: MatchState) -> list[str]:
        if not match.affected:
            return []
        stages = self.snapshot.state.stages
        ids = {(stage.number, each.key): each.id for stage in stages for each in stage.matches}
        return [match_id for ref in match.affected if (match_id := ids.get(ref))]


def _scores(match: MatchState, games: list[GameRow]) -> tuple[int | None, int | None]:
    if not games:
        return None, None
    if match.best_of > 1:
        winners = [game.winner for game in match.games]
        return winners.count(0), winners.count(1)
    if match.aggregate and match.outcome:
        return match.outcome.points
    if not any(game.hands_played or game.ended_by for game in games):
        return None, None
    return sum(game.scores[0] for game in games), sum(game.scores[1] for game in games)
