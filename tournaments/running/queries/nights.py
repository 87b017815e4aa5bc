"""A league's nights: its dated matches by day, with the rounds that are not drawn yet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet, Subquery

from scorekeeper.names import a_to_z
from tournaments.engine.formats.round_robin import RoundRobin
from tournaments.engine.planning.state import StageState
from tournaments.models import Match, Stage, Tournament
from tournaments.running.queries.matches import MatchCard, match_cards
from tournaments.running.queries.snapshot import Snapshot, read_snapshot


class UndrawnRound(NamedTuple):
    stage: int
    number: int
    name: str
    at: datetime


_Dated = tuple[datetime, MatchCard | UndrawnRound]
# By stage and round.
_Rounds = dict[tuple[int, int], list[MatchCard]]


class Night(NamedTuple):
    # Its earliest match or round, in the club's zone.
    starts_at: datetime
    cards: list[MatchCard]
    undrawn: list[UndrawnRound]
    # Those who have the night off, from A to Z: each entry's id and name.
    off: Sequence[tuple[str, str]] = ()

    @property
    def day(self) -> date:
        return self.starts_at.date()

    @property
    def to_play(self) -> list[MatchCard]:
        return [card for card in self.cards if card.made_from.to_play]

    @property
    def ahead(self) -> list[MatchCard]:
        """The matches that are waiting for their time."""
        return [card for card in self.to_play if card.timing.ahead]

    @property
    def next_at(self) -> datetime:
        """When the first of those is due, or else when the night starts."""
        times = (card.scheduled_at for card in self.ahead if card.scheduled_at)
        return next(times, self.starts_at).astimezone(self.starts_at.tzinfo)


def has_dates(snapshot: Snapshot) -> bool:
    is_league = any(stage.schedule for stage in snapshot.stages)
    return is_league or any(match.timing.at for match in snapshot.state.matches())


def read_nights(snapshot: Snapshot, cards: Sequence[MatchCard]) -> list[Night]:
    """In order. A match is listed on the day that it is played, whichever round it belongs to."""
    if not has_dates(snapshot):
        return []
    zone = snapshot.tournament.club.zone
    dated: list[_Dated] = [(at, c) for c in cards if c.status != "void" and (at := c.played_at)]
    dated += [(each.at, each) for each in undrawn_rounds(snapshot)]
    days: dict[date, list[_Dated]] = defaultdict(list)
    for at, each in sorted(dated, key=lambda pair: pair[0]):
        days[at.astimezone(zone).date()].append((at, each))
    nights = [
        Night(
            listed[0][0].astimezone(zone),
            [each for _, each in listed if isinstance(each, MatchCard)],
            [each for _, each in listed if isinstance(each, UndrawnRound)],
        )
        for listed in days.values()
    ]
    rounds: _Rounds = defaultdict(list)
    for card in cards:
        if card.status != "void":
            rounds[card.stage, card.fixture.round].append(card)
    return [night._replace(off=_who_is_off(snapshot, night, rounds)) for night in nights]


def _who_is_off(snapshot: Snapshot, night: Night, rounds: _Rounds) -> list[tuple[str, str]]:
    """Those whom the night's rounds give no match. A postponed match is not a night off."""
    if night.undrawn:
        return []
    here = [card for card in night.cards if card.status != "bye"]
    free, busy = set[str](), {entry for card in here for entry in card.entries}
    ids, in_place = {c.id for c in here}, {c.id for c in here if c.timing.on_its_night}
    for number, round_number in {(card.stage, card.fixture.round) for card in here}:
        drawn, stage = rounds[number, round_number], snapshot.state.stages[number - 1]
        matches = {card.id for card in drawn if card.status != "bye"}
        # A match that was moved here does not bring its round along, unless all of them were.
        if matches & in_place or matches <= ids:
            busy.update(entry for card in drawn if card.id in matches for entry in card.entries)
            free.update(entry for card in drawn for entry in card.entries)
            # A round robin draws no byes: it leaves the odd one out of the round.
            if isinstance(stage.format, RoundRobin):
                free.update(entry for side in stage.entrants or () for entry in side)
    off = ((entry, snapshot.names[entry]) for entry in free - busy - snapshot.state.left)
    return sorted(off, key=lambda pair: a_to_z(pair[1]))


def league_nights(tournament: Tournament, stages: Iterable[Stage]) -> list[Night]:
    """`read_nights` for one that is not read yet. It reads nothing unless a stage is a league."""
    if not any(stage.schedule for stage in stages):
        return []
    snapshot = read_snapshot(tournament)
    return read_nights(snapshot, match_cards(snapshot))


def undrawn_rounds(snapshot: Snapshot) -> Iterator[UndrawnRound]:
    """Those with a date. A stage that is played in one night counts as one."""
    state, count = snapshot.state, len(snapshot.state.entries)
    for row, stage in zip(snapshot.stages, state.stages, strict=True):
        count = len(stage.entrants) if stage.entrants else stage.take or count
        if stage.round_time is None or stage.complete or stage.stopped or state.ended:
            continue
        if stage.begun and not (row.schedule and stage.format.draws_by_round):
            continue
        for number in _rounds_to_draw(stage, count) if row.schedule else [1]:
            at = datetime.fromtimestamp(stage.round_time(number), snapshot.tournament.club.zone)
            if not row.ends_at or at < row.ends_at:
                name = f"Round {number}" if row.schedule else stage.format.label
                yield UndrawnRound(stage.number, number, name, at)


def _rounds_to_draw(stage: StageState, count: int) -> range:
    drawn = max((match.fixture.round for match in stage.matches if match.published), default=0)
    # With a table for every match, each round is one sitting.
    rounds = stage.format.length(max(count, stage.format.fewest_entries), None, 1).sittings
    return range(drawn + 1, rounds + 1)


def with_next_night(tournaments: QuerySet[Any]) -> QuerySet[Any]:
    """Adds `next_night`, which is set only for one that is waiting for it with no table in play."""
    ours = Match.objects.filter(tournament=OuterRef("pk"))
    in_play = Match.objects.filter(tournament=OuterRef(OuterRef("pk")), status="playing")
    ahead = ours.filter(~Exists(in_play), status="waiting", opened_at=None)
    dates = ahead.exclude(scheduled_at=None).order_by("scheduled_at").values("scheduled_at")
    found: QuerySet[Any] = tournaments.annotate(next_night=Subquery(dates[:1]))
    return found
