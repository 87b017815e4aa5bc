"""A tournament as the hall sees it: who is playing where, and how everybody stands."""

from collections import defaultdict
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from scorekeeper.names import a_to_z
from scorekeeper.server.right_of_way import between_saves
from tournaments.engine.fixtures import Side
from tournaments.engine.planning.breaks import before_any_break
from tournaments.engine.planning.buy_backs import offers
from tournaments.engine.planning.state import StageState
from tournaments.live.queries.moves import move_to
from tournaments.live.queries.standings_tables import StageTable
from tournaments.models import Tournament
from tournaments.money.queries.prize_list import PrizeLine, prize_list
from tournaments.running.queries.deadlines import stage_deadlines
from tournaments.running.queries.match_rules import rules_by_fixture
from tournaments.running.queries.matches import MatchCard, match_cards
from tournaments.running.queries.nights import Night, has_dates, read_nights
from tournaments.running.queries.snapshot import Snapshot, takes_individuals
from tournaments.running.queries.timetables import in_words
from tournaments.running.queries.titles import side_champions
from tournaments.standings.queries.standings import StandingRow, final_places, standing_rows


class Place(NamedTuple):
    """Where an entry is wanted now. `table` is None unless it has been called."""

    name: str
    headline: str
    table: int | None = None
    partner: str = ""
    against: str = ""
    round_name: str = ""
    no_show_at: datetime | None = None
    # It differs for each call, so a page can tell a new one.
    call: str = ""


def _in_turn(card: MatchCard) -> tuple[bool, bool, float]:
    """What is due, then what is to come by date, and last what is left over."""
    return card.timing.left_over, card.timing.ahead, card.timing.at or 0


class Board:
    def __init__(self, snapshot: Snapshot, earlier: "Board | None" = None) -> None:
        self.snapshot = snapshot
        self.tournament = snapshot.tournament
        self.stage = snapshot.state.current_stage
        known = earlier.every_card if earlier and earlier.snapshot.names == snapshot.names else ()
        # With those that only the desk may see.
        self.every_card: list[MatchCard] = match_cards(snapshot, unpublished=True, earlier=known)
        self.cards = [card for card in self.every_card if card.published and not card.superseded]
        self._tables: dict[tuple[int, bool], StageTable] = {}

    def stage_table(self, stage: StageState, with_scores: bool) -> StageTable:
        """Made once, for all of its pages."""
        if (key := (stage.number, with_scores)) not in self._tables:
            current = stage is self.stage
            rows = self.standings if current else standing_rows(self.snapshot, stage)
            offered = self.may_buy_back if current else ()
            self._tables[key] = StageTable(self.snapshot, stage, rows, offered, with_scores)
        return self._tables[key]

    def every_table(self, with_scores: bool) -> list[StageTable]:
        """One for each stage so far, in playing order."""
        stages = self.snapshot.state.stages[: self.stage.number]
        return [self.stage_table(stage, with_scores) for stage in stages]

    @cached_property
    def standings(self) -> list[StandingRow]:
        return standing_rows(self.snapshot, self.stage)

    @cached_property
    def playing(self) -> list[MatchCard]:
        playing = (card for card in self.cards if card.status == "playing")
        return sorted(playing, key=lambda card: card.table or 0)

    @cached_property
    def has_dates(self) -> bool:
        return has_dates(self.snapshot)

    @cached_property
    def nights(self) -> list[Night]:
        return read_nights(self.snapshot, self.cards)

    @cached_property
    def next_night(self) -> Night | None:
        """The first with a match that is waiting for its time."""
        return next((night for night in self.nights if night.ahead), None)

    @cached_property
    def idle_until(self) -> Night | None:
        """The next night, unless a match is at a table or is ready for one."""
        busy = self.next_night and any(card.status in ("playing", "ready") for card in self.cards)
        return None if busy else self.next_night

    @cached_property
    def left_over(self) -> list[MatchCard]:
        return [card for card in self.cards if card.unfinished]

    @cached_property
    def podium(self) -> list[StandingRow]:
        """Empty until the end, and if the event was ended before any result."""
        finished = self.tournament.status == Tournament.Status.FINISHED
        decided = any(card.status == "finished" for card in self.cards)
        return [row for row in self.standings if row.rank <= 3] if finished and decided else []

    @cached_property
    def side_champions(self) -> list[tuple[str, str]]:
        """The names of those who won a lower flight or a consolation, each with what it won."""
        return [(self.snapshot.name(side), title) for side, title in self._titles.items()]

    @cached_property
    def _titles(self) -> dict[Side, str]:
        return side_champions(self.stage)

    @cached_property
    def may_buy_back(self) -> set[Side]:
        return {offer.side for offer in offers(self.snapshot.state) if offer.status == "offered"}

    @cached_property
    def prizes(self) -> list[PrizeLine]:
        """What there is to win, and at the end who won what."""
        return prize_list(self.snapshot)

    @cached_property
    def latest(self) -> list[MatchCard]:
        """Finished matches, newest first."""
        ended = [(c, at) for c in self.cards if c.status == "finished" and (at := c.finished_at)]
        return [card for card, _ in sorted(ended, key=lambda pair: pair[1], reverse=True)]

    @cached_property
    def clock_stops_at(self) -> datetime | None:
        """For games that were all called together, or else for the whole stage."""
        rules_of = rules_by_fixture(self.snapshot, self.stage)
        limits = {rules_of(card.fixture).time_limit_minutes for card in self.playing}
        minutes = limits.pop() if len(limits) == 1 else None
        starts = [card.current_game.clock_started_at for card in self.playing]
        if minutes and starts and max(starts) - min(starts) < timedelta(minutes=1):
            of_the_stage = self.stage_stops_at if self.stage.format.minutes_limit() else None
            return of_the_stage or max(starts) + timedelta(minutes=minutes)
        # A league's end is weeks away, and no time to count down to.
        return None if self.has_dates else self.stage_stops_at

    @cached_property
    def stage_stops_at(self) -> datetime | None:
        return min(stage_deadlines(self.snapshot, self.snapshot.state), default=None)

    @cached_property
    def after_a_break(self) -> set[str | None]:
        """The ids of the matches that are ready, but for a break."""
        ready = {match.key: match for match in self.stage.matches if match.status == "ready"}
        to_call = before_any_break(self.snapshot.state, self.stage, ready)
        return {match.id for key, match in ready.items() if key not in to_call}

    @property
    def all_after_a_break(self) -> bool:
        return all(card.id in self.after_a_break for card in self.cards if card.status == "ready")

    @property
    def stage_ends_at(self) -> datetime | None:
        return self.snapshot.stages[self.stage.number - 1].ends_at

    @cached_property
    def schedules(self) -> dict[str, list[MatchCard]]:
        """Each entry's matches."""
        schedules = defaultdict(list)
        for card in self.cards:
            for entry in card.entries:
                schedules[entry].append(card)
        return dict(schedules)

    @cached_property
    def rows(self) -> dict[str, StandingRow]:
        return {entry: row for row in self.standings for entry in row.record.entrant}

    @cached_property
    def places(self) -> dict[str, Place]:
        """By entry id, A to Z."""
        names = self.snapshot.names
        present = sorted(self.snapshot.state.entries, key=lambda entry: a_to_z(names[entry]))
        return {entry: self._place(entry) for entry in between_saves(present)}

    @cached_property
    def seating(self) -> list[Place]:
        """Those who are still taking part."""
        rows, left = self.rows, self.snapshot.state.left
        still_in = {e for e, row in rows.items() if row.still_in is not False}
        return [
            place
            for entry, place in self.places.items()
            if place.against or (entry not in left and (entry in still_in or not self.stage.begun))
        ]

    @cached_property
    def between_games(self) -> list[str]:
        """The names of those who are waiting to play, as the next draw will take them."""
        line = self.stage.format.waiting_line(self.snapshot.state.field(self.stage))
        return list(map(self.snapshot.name, line))

    @cached_property
    def final_places(self) -> dict[str, int]:
        return final_places(self.snapshot)

    @cached_property
    def _champions(self) -> list[Side]:
        return self.snapshot.state.champions()

    @cached_property
    def _next_tables(self) -> dict[str, int]:
        if self.tournament.room_id:
            return {}
        return self.stage.format.next_tables(self.snapshot.state.field(self.stage))

    @cached_property
    def _entries_are_players(self) -> bool:
        return takes_individuals(self.tournament, self.snapshot.stages[0])

    def _place(self, entry: str) -> Place:
        name, schedule = self.snapshot.names[entry], self.schedules.get(entry, [])
        if self.has_dates:
            schedule = sorted(schedule, key=_in_turn)
        for status in ("playing", "ready", "waiting"):
            if card := next((card for card in schedule if card.status == status), None):
                mine = int(entry in card.sides[1].entries)
                partner = self.snapshot.name(
                    tuple(e for e in card.sides[mine].entries if e != entry)
                )
                table = card.table if status == "playing" else None
                waiting = "Waiting for a table" if status == "ready" else "Waiting for opponents"
                if status == "waiting" and self.tournament.room_id and all(card.made_from.sides):
                    waiting = "Waiting for players"
                waiting = "After the break" if card.id in self.after_a_break else waiting
                headline = f"Table {table}" if table else waiting
                if not card.timing.due:
                    headline = self._date_of(card)
                if table and self.stage.format.moves_tables and self.tournament.room_id:
                    # A room gives whichever table is free, so a lower number is no step up.
                    headline += ", the head table" if card.fixture.position == 1 else ""
                elif table and self.stage.format.moves_tables:
                    before = schedule[: schedule.index(card)]
                    headline = move_to(table, [c for c in before if c.stage == card.stage])
                against = card.sides[1 - mine].name
                where = " · ".join(filter(None, [card.round_name, card.venue]))
                call = f"{card.id}:{table}" if table else ""
                return Place(name, headline, table, partner, against, where, card.no_show_at, call)
        return Place(name, self._between_matches(entry, self.schedules.get(entry, [])))

    def _date_of(self, card: MatchCard) -> str:
        if card.timing.left_over or not card.scheduled_at:
            return "To be finished: ask the desk" if card.unfinished else "Result not confirmed"
        return in_words(card.scheduled_at.astimezone(self.tournament.club.zone))

    def _between_matches(self, entry: str, schedule: list[MatchCard]) -> str:
        row = self.rows.get(entry)
        if entry in self.snapshot.state.withdrawn:
            return "Withdrawn"
        if entry in self.snapshot.state.gone_home:
            return "Gone home"
        if not self.stage.begun:
            return "Waiting for the start"
        if row and row.record.entrant in self.may_buy_back:
            return "Buying back? Tell the desk"
        if row and (title := self._titles.get(row.record.entrant)):
            return f"First place: {title}"
        if self.tournament.status == Tournament.Status.FINISHED:
            if not (row and row.still_in and self.podium and row.record.entrant in self._champions):
                return "The event is over"
            alone = len(row.record.entrant) == 1 and self._entries_are_players
            return "Champion" if alone else "Champions"
        if any(card.status == "held" for card in schedule):
            return "Waiting for the director"
        if row is None or row.still_in is False:
            return "Out, with thanks for playing"
        if self.stage.stopped:
            return "Time is up: the last games are finishing"
        if table := self._next_tables.get(entry):
            return f"Next: {move_to(table, schedule).lower()}"
        in_this_round = schedule and schedule[-1].fixture.round == self.cards[-1].fixture.round
        if self.stage.format.draws_by_round and in_this_round and schedule[-1].status == "bye":
            if self.stage.format.bye == "win":
                return "A bye this round, which counts as a win"
            return "Sitting out this round"
        if limit := self.stage.format.minutes_limit():
            in_time = self.stage.minutes_played < limit
            return "Waiting for a table" if in_time else "Time is up: the last games are finishing"
        rounds = self.stage.format.planned_rounds(len(self.stage.entrants or ())) or 0
        more_to_draw = rounds > max(
            (m.fixture.round for m in self.stage.matches if m.published), default=0
        )
        return "Waiting for the next draw" if more_to_draw else "Waiting for the other tables"
