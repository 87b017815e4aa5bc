"""The games that matches are played through: made when called, closed when no longer wanted."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.utils import timezone

from rules.options import Rules
from scorekeeper import bulk, sql
from scorekeeper.games.services.games import SideNames, build_game
from scorekeeper.games.services.versions import update_games
from scorekeeper.models import Game, Seat
from scorekeeper.server.right_of_way import between_saves
from tournaments.engine.planning.state import StageState
from tournaments.engine.results import MatchState
from tournaments.models import MatchGame, StandIn, Tournament
from tournaments.running.queries.match_rules import rules_by_fixture
from tournaments.running.queries.snapshot import Snapshot
from tournaments.running.queries.titles import RoundNames
from tournaments.running.services.countdowns import NO_COUNTDOWN, new_countdown
from tournaments.running.services.stand_in_events import log_lapse


class MatchChange(NamedTuple):
    id: str
    before: MatchState | None
    after: MatchState


class MatchGames:
    """Gathers what a plan does to games. Nothing is saved until `update` and `insertions`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.tournament = snapshot.tournament
        self.games: list[Game] = []
        self.links: list[MatchGame] = []
        self.seats: list[Seat] = []
        self.lapsed: list[StandIn] = []
        # By game id, its new values.
        self.changes: dict[str, dict[str, object]] = defaultdict(dict)

    def follow(
        self,
        stage: StageState,
        changes: list[MatchChange],
        dropped: Iterable[MatchState],
    ) -> None:
        rounds = RoundNames(stage)
        rules = rules_by_fixture(self.snapshot, stage)
        for match in dropped:
            self._update(str(match.id), closed_because="This match was voided.")
        for match_id, before, match in between_saves(changes):
            if before and before.sides != match.sides:
                self.lapsed += log_lapse(self.snapshot, self.snapshot.stand_ins.get(match_id, ()))
            game = f"Game {len(match.games)}" if match.is_long else ""
            table = f"Table {match.table}" if match.table else ""
            title = " · ".join(filter(None, [table, rounds.of(match.fixture), game]))
            countdown = self._countdown(before, match)
            if len(match.games) > len(before.games if before else ()):
                self._add(match_id, match, rules(match.fixture), title, **countdown)
            elif before and _on_its_games(match) != _on_its_games(before):
                clock = self._clock_between_nights(before, match)
                self._update(match_id, closed_because=_why_closed(match), title=title, **clock)
            if countdown:
                games = self.snapshot.games.get(match_id, ())
                if unfinished := [game.id for game in games if not game.result.ended]:
                    self.changes[unfinished[0]] |= countdown

    def _countdown(self, before: MatchState | None, match: MatchState) -> dict[str, object]:
        """It runs from a call to a table, and so not for the next game at the same one."""
        was_at, is_at = (m.table if m and m.status == "playing" else None for m in (before, match))
        if not self.tournament.no_show_minutes or was_at == is_at:
            return {}
        return new_countdown(self.tournament) if is_at else NO_COUNTDOWN

    def update(self) -> None:
        """Change the games that are stored. Call it under the club's lock."""
        for stand_in in self.lapsed:
            stand_in.delete()
        bulk.update(Game, self.changes)
        update_games(Game.objects.filter(pk__in=self.changes))

    def insertions(self) -> list[sql.Insertion]:
        return [
            sql.Insertion(Game, self.games),
            sql.Insertion(MatchGame, self.links),
            sql.Insertion(Seat, self.seats),
        ]

    def _add(
        self, match_id: str, match: MatchState, rules: Rules, title: str, **fields: Any
    ) -> None:
        tournament = self.tournament
        game = build_game(
            rules,
            club_id=tournament.club_id,
            parent=tournament.pk,
            parent_url=tournament.get_absolute_url(),
            title=title,
            private=tournament.private,
            needs_confirmation=tournament.results_by == Tournament.ResultsBy.CONFIRMED,
            needs_each_side=tournament.results_by == Tournament.ResultsBy.OPPONENTS,
            clock_started_at=tournament.paused_at or timezone.now(),
            clock_paused_at=tournament.paused_at,
            announcement=tournament.announcement,
            resumes_at=tournament.break_ends_at,
            **fields,
        )
        self.games.append(game)
        self.links.append(MatchGame(game_id=game.pk, match_id=match_id, number=len(match.games)))
        self.seats += seat_players(self.snapshot, match, game)

    def _clock_between_nights(self, before: MatchState, match: MatchState) -> dict[str, object]:
        """A dated game's clock stops when it leaves its table, and starts afresh at the next."""
        now, paused_at = timezone.now(), self.tournament.paused_at
        if match.timing.at is None and before.timing.at is None:
            return {}
        if match.status == "playing" and before.status in ("waiting", "ready"):
            return {"clock_started_at": paused_at or now, "clock_paused_at": paused_at}
        if match.status == "waiting" and not match.timing.due:
            return {"clock_started_at": now, "clock_paused_at": now}
        return {}

    def _update(self, match_id: str, **fields: object) -> None:
        """The last game, and any earlier one that a correction has reopened."""
        for game in (games := self.snapshot.games.get(match_id, [])):
            if not game.result.ended or game is games[-1]:
                self.changes[game.id] |= fields


def seat_players(snapshot: Snapshot, match: MatchState, game: Game) -> list[Seat]:
    """Name the game's sides after the match's entries as they now are. Nothing is saved."""
    seats: list[Seat] = []
    game.sides = []
    for index, side in enumerate(match.sides):
        players = [p for entry in side or () for p in snapshot.line_up(str(match.id), entry)]
        game.sides.append(SideNames(name=snapshot.name(side), players=[p.name for p in players]))
        seats += (
            Seat(game_id=game.pk, side=index, position=at, player_id=p.pk)
            for at, p in enumerate(players)
        )
    return seats


def _on_its_games(match: MatchState) -> tuple[object, ...]:
    """All that a match passes on to its games, once they exist."""
    return _why_closed(match), match.table, match.fixture.round


def _why_closed(match: MatchState) -> str:
    if all(game.ended for game in match.games):
        return ""
    if match.status == "void":
        return "This match was voided."
    return "This match has been decided without this game." if match.status == "finished" else ""
