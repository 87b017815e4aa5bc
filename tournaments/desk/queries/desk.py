"""What is holding an event up."""

from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from django.utils import timezone

from scorekeeper.errors import InvalidError
from scorekeeper.games.queries.games import clock
from scorekeeper.models import Call, Game
from scorekeeper.wording import counted
from tournaments.desk.queries.forecast import Forecast, forecast
from tournaments.engine.planning.buy_backs import offers
from tournaments.engine.planning.director_actions import settled_forfeits
from tournaments.engine.results import BuyBack
from tournaments.entries.queries.namesakes import entry_warnings
from tournaments.leagues.queries.tonight import Tonight, read_tonight
from tournaments.leagues.queries.warnings import date_warnings
from tournaments.live.queries.board import Board
from tournaments.models import Tournament
from tournaments.rooms.queries import Neighbours, read_neighbours
from tournaments.running.queries.matches import MatchCard
from tournaments.running.queries.snapshot import Snapshot
from tournaments.standings.queries.standings import decided_by_seed, missed_a_cut

MOST_DOUBTS = 3


class BuyBackLine(NamedTuple):
    entry: str
    name: str
    status: BuyBack
    lost: MatchCard


@dataclass(frozen=True)
class Desk:
    cards: dict[str, MatchCard]
    calls: list[tuple[Call, MatchCard]]
    held: list[MatchCard]
    unconfirmed: list[MatchCard]
    # Longest at the table first.
    playing: list[MatchCard]
    ready: list[MatchCard]
    under_review: list[MatchCard]
    # Those with no result. One that is waiting to be confirmed is `unconfirmed`.
    left_over: list[MatchCard]
    # None unless the event has dates.
    tonight: Tonight | None
    date_warnings: list[str]
    offers: list[BuyBackLine]
    # Answers that can still be taken back.
    answers: list[BuyBackLine]
    # About cuts, on which the director may have to act now.
    cut_warnings: list[str]
    # About repeated entries and namesakes, which hold nothing up.
    doubts: list[str]
    neighbours: Neighbours
    forecast: Forecast | None

    @property
    def warnings(self) -> list[str]:
        return self.cut_warnings + self.date_warnings + self.doubts

    @property
    def undisputed(self) -> list[MatchCard]:
        """The unconfirmed results that no dispute has put on the desk already."""
        disputed = {call.game_id for call, _ in self.calls if call.kind == Call.Kind.DISPUTE}
        return [card for card in self.unconfirmed if card.current_game.id not in disputed]

    @property
    def awaited(self) -> list[MatchCard]:
        """Matches that have a countdown, whether or not it has run out."""
        return [card for card in self.playing if card.no_show_at]

    @property
    def no_shows(self) -> list[MatchCard]:
        now = timezone.now()
        return [card for card in self.playing if card.no_show_at and card.no_show_at <= now]

    @property
    def last_no_show_at(self) -> datetime | None:
        return max(filter(None, (card.no_show_at for card in self.playing)), default=None)


def read_desk(board: Board) -> Desk:
    snapshot, cards = board.snapshot, board.every_card
    of_game = {game.id: card for card in cards for game in card.games}
    calls = Call.objects.filter(game__parent=snapshot.tournament.pk).select_related("game")
    at_tables = sorted(
        (card for card in cards if card.status == "playing"),
        key=lambda card: (card.current_game.clock_started_at.replace(microsecond=0), card.table),
    )
    off_tables = [card for card in cards if card.status == "waiting" and card.games]
    unconfirmed = {c.id for c in at_tables + off_tables if c.current_game.awaits_confirmation}
    by_id = {card.id: card for card in cards}
    buy_backs = [
        BuyBackLine(each.side[0], snapshot.name(each.side), each.status, by_id[str(each.lost.id)])
        for each in offers(snapshot.state)
        if each.can_change and snapshot.state.withdrawn.isdisjoint(each.side)
    ]
    neighbours = read_neighbours(board)
    return Desk(
        cards=by_id,
        offers=[each for each in buy_backs if each.status == "offered"],
        answers=[each for each in buy_backs if each.status != "offered"],
        calls=[(call, of_game[call.game_id]) for call in calls if call.game_id in of_game],
        held=[card for card in cards if card.status == "held"],
        unconfirmed=[card for card in at_tables + off_tables if card.id in unconfirmed],
        left_over=board.left_over,
        tonight=read_tonight(board),
        date_warnings=[each.text for each in date_warnings(board)],
        playing=[card for card in at_tables if card.id not in unconfirmed],
        ready=[card for card in cards if card.status == "ready"],
        under_review=[card for card in cards if not card.published],
        cut_warnings=[*missed_a_cut(snapshot), *decided_by_seed(snapshot)],
        doubts=entry_doubts(snapshot.tournament),
        neighbours=neighbours,
        forecast=forecast(snapshot, neighbours.tables),
    )


def entry_doubts(tournament: Tournament) -> list[str]:
    """The first few warnings of repeated teams and guessed namesakes, until the event is over."""
    if tournament.status == Tournament.Status.FINISHED:
        return []
    doubts = list(dict.fromkeys(chain.from_iterable(entry_warnings(tournament).values())))
    more = [f"And {len(doubts) - MOST_DOUBTS} more like these."] if doubts[MOST_DOUBTS:] else []
    return doubts[:MOST_DOUBTS] + more


def calls_by_game(desk: Desk, seen: dict[str, str]) -> list[tuple[MatchCard, list[Call], str]]:
    """Calls grouped by game and kind, since a phone that was offline sends several at once.

    A dispute of an unconfirmed result comes with its game's version in `seen`, to confirm it by.
    """
    grouped: dict[tuple[str, str], tuple[MatchCard, list[Call], str]] = {}
    for call, card in desk.calls:
        version = seen.get(call.game_id, "") if call.kind == Call.Kind.DISPUTE else ""
        grouped.setdefault((call.game_id, call.kind), (card, [], version))[1].append(call)
    return list(grouped.values())


def with_clocks(cards: list[MatchCard]) -> list[tuple[MatchCard, dict[str, object] | None]]:
    games = Game.objects.in_bulk([card.current_game.id for card in cards])
    return [(card, clock(games[card.current_game.id])) for card in cards]


def rematches(desk: Desk) -> list[MatchCard]:
    """Matches under review whose sides have met already, as can follow from swapping seats."""

    def pairing(card: MatchCard) -> tuple[int, frozenset[frozenset[str]]]:
        return card.stage, frozenset(frozenset(side.entries) for side in card.sides)

    met = {pairing(card) for card in desk.cards.values() if card.status == "finished"}
    return [card for card in desk.under_review if pairing(card) in met]


def game_for_slip(tournament: Tournament, number: int) -> str:
    """The game that the match with this number is waiting for, or else its last."""
    match = tournament.matches.filter(number=number).first()
    if match is None:
        raise InvalidError(f"Match {number} does not exist.", "number")
    games = [link.game for link in match.game_links.order_by("number").select_related("game")]
    if not games:
        raise InvalidError(f"Match {number} has not been called to a table.", "number")
    if match.superseded:
        raise InvalidError(f"Match {number} was voided.", "number")
    open_games = (game for game in games if not (game.final or game.closed_because))
    return next(open_games, games[-1]).pk


def forfeits_that_would_stay(snapshot: Snapshot, entry_id: str) -> int:
    """How many of a withdrawn entry's forfeits are in rounds that are over."""
    return sum(len(settled_forfeits(stage, entry_id)) for stage in snapshot.state.stages)


def contents(tournament: Tournament) -> str:
    """What deleting it would take, such as "12 entries and 5 games with a score"."""
    entries = tournament.entries.count()
    scored = Game.objects.filter(parent=tournament.pk).exclude(hands_played=0, ended_by="").count()
    entered = "1 entry" if entries == 1 else f"{entries} entries"
    if payments := tournament.payments.count():
        entered += f", {counted(payments, 'payment')}"
    return f"{entered} and {counted(scored, 'game')} with a score"
