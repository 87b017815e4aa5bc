"""Make the database match a planned state."""

from datetime import UTC, datetime

from django.utils import timezone

from scorekeeper import bulk, sql
from scorekeeper.ids import new_id
from scorekeeper.server.right_of_way import between_saves
from scorekeeper.writing import noting, ready, tell_the_watcher
from tournaments.engine.planning.nights import next_changes
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.results import MatchState
from tournaments.models import Match, Stage, Tournament
from tournaments.running.queries.deadlines import break_deadlines, stage_deadlines
from tournaments.running.queries.match_columns import to_columns
from tournaments.running.queries.snapshot import Snapshot
from tournaments.running.services.announcing import Announcer, announced_champions
from tournaments.running.services.breaks import follow_the_plan
from tournaments.running.services.match_games import MatchChange, MatchGames

STAGE_COLUMNS = (
    "entrants",
    "complete",
    "stopped",
    "review",
    "arranged",
    "left_before_cut",
    "clock_started_at",
    "minutes_played",
)


class PlanWriter:
    """Works out every row and event that a plan needs. Only `store` needs the club's lock."""

    def __init__(self, snapshot: Snapshot, planned: TournamentState) -> None:
        self.snapshot, self.planned, self.tournament = snapshot, planned, snapshot.tournament
        self.numbers = dict(snapshot.numbers)
        self.last_number = max(self.numbers.values(), default=0)
        self.announcer = Announcer(snapshot, self.numbers)
        self.games = MatchGames(snapshot)
        self.stage_columns: dict[str, dict[str, object]] = {}
        self.dropped: list[MatchState] = []
        self.changed: list[MatchChange] = []
        self.added: list[Match] = []
        with noting() as self.events:
            for stage in zip(snapshot.stages, snapshot.state.stages, planned.stages, strict=True):
                self._compare(*stage)
        # A table is given up before it is taken again.
        self.changed.sort(key=lambda change: change.after.status == "playing")
        self.updates = {c.id: new for c in self.changed if (new := self._changed_columns(c))}
        insertions = [sql.Insertion(Match, self.added), *self.games.insertions()]
        self.additions = [*(each.run for each in insertions), *ready(self.events)]
        self.first = planned.champions()
        self.nights = [datetime.fromtimestamp(at, UTC) for at in set(next_changes(planned))]

    def store(self, draw: bool = True) -> None:
        """A preview that will not look at the `draw` needs only its events, and those unsaved."""
        bulk.update(Stage, self.stage_columns)
        if draw:
            self._store_draw()
        else:
            tell_the_watcher(self.events)
        self._store_tournament()

    def _store_draw(self) -> None:
        """In an order that no constraint objects to."""
        matches = self.tournament.matches
        self.games.update()
        if unplayed := [match.id for match in self.dropped if not match.called]:
            matches.filter(pk__in=unplayed).delete()
        if called := [match.id for match in self.dropped if match.called]:
            matches.filter(pk__in=called).update(
                superseded=True, status="void", accepted=None, ruling=None, affected=[]
            )
        # A place in the draw is given up before it is taken again.
        if moved := [change.id for change in self.changed if _has_moved(change)]:
            matches.filter(pk__in=moved).update(superseded=True)
        bulk.update(Match, self.updates)
        for add in self.additions:
            add()

    def _store_tournament(self) -> None:
        tournament, planned, first = self.tournament, self.planned, self.first
        status = Tournament.Status.FINISHED if planned.finished else Tournament.Status.RUNNING
        tournament.champions = [self.snapshot.name(side) for side in first]
        if status != tournament.status:
            tournament.finished_at = timezone.now() if planned.finished else None
            self.announcer.status(planned.finished, first)
        elif planned.finished and set(first) != announced_champions(tournament):
            self.announcer.status(True, first)
        tournament.status, tournament.planned_revision = status, tournament.revision
        follow_the_plan(tournament, planned)
        deadlines = *break_deadlines(tournament), *stage_deadlines(self.snapshot, planned)
        tournament.wake_at = min((*self.nights, *deadlines), default=None)
        tournament.save(
            update_fields=["status", "finished_at", "champions", "planned_revision", "wake_at"]
        )

    def _compare(self, row: Stage, old: StageState, new: StageState) -> None:
        self._compare_stage(row, old, new)
        stored = {match.id: match for match in old.matches}
        changes: list[MatchChange] = []
        for match in between_saves(_in_playing_order(new)):
            before = stored.pop(match.id, None)
            if match is before or match == before:
                continue
            match_id = match.id if before and match.id else new_id()
            self._number(match, match_id)
            changes.append(change := MatchChange(match_id, before, match))
            if before:
                self.changed.append(change)
            else:
                place = {"tournament_id": row.tournament_id, "stage_id": row.pk, **_columns(change)}
                self.added.append(Match(id=match_id, number=self.numbers.get(match_id), **place))

        self.dropped += stored.values()
        self.games.follow(new, changes, dropped=stored.values())
        self.announcer.stage(old, new, changes, dropped=stored.values())

    def _changed_columns(self, change: MatchChange) -> dict[str, object]:
        stored = to_columns(change.before) if change.before else {}
        stored |= {"number": self.snapshot.numbers.get(change.id), "superseded": _has_moved(change)}
        new = _columns(change) | {"number": self.numbers.get(change.id), "superseded": False}
        return {name: v for name, v in new.items() if name not in stored or v != stored[name]}

    def _compare_stage(self, row: Stage, old: StageState, new: StageState) -> None:
        stored = {name: getattr(row, name) for name in STAGE_COLUMNS}
        now = self.tournament.clock_stopped_at or timezone.now()
        row.clock_started_at = (row.clock_started_at or now) if new.begun else None
        row.complete, row.review = new.complete, new.review
        if new.entrants != old.entrants:
            row.entrants = new.entrants
        if new.arranged != old.arranged:
            row.arranged = new.arranged
        row.left_before_cut = None if new.left_before_cut is None else sorted(new.left_before_cut)
        # A stage that was over before its `ends_at` has nothing to stop.
        if new.stopped != old.stopped and not (old.complete and new.complete):
            row.stopped = new.stopped
            if new.stopped and new.past_its_end:
                self.announcer.time_is_up(new)
        if (limit := new.format.minutes_limit()) and not new.stopped:
            was_up = old.complete if row.minutes_played is None else row.minutes_played >= limit
            if new.minutes_played < limit:
                row.minutes_played = min(row.minutes_played or 0, new.minutes_played)
            elif not was_up:
                row.minutes_played = new.minutes_played
                self.announcer.time_is_up(new)
        if changed := [name for name in STAGE_COLUMNS if getattr(row, name) != stored[name]]:
            self.stage_columns[row.pk] = {name: getattr(row, name) for name in changed}

    def _number(self, match: MatchState, match_id: str) -> None:
        will_be_played = match.status not in ("bye", "void") and () not in match.sides
        if will_be_played and match_id not in self.numbers:
            self.numbers[match_id] = self.last_number = self.last_number + 1


def _columns(change: MatchChange) -> dict[str, object]:
    columns = to_columns(change.after)
    if change.after.absent and not (change.before and change.before.absent):
        columns["walked_over_at"] = timezone.now()
    return columns


def _has_moved(change: MatchChange) -> bool:
    return change.before is not None and change.before.key != change.after.key


def _in_playing_order(stage: StageState) -> list[MatchState]:
    """A stage's matches by depth, so that slips are numbered much as they will be needed."""
    depth: dict[str, int] = {}
    for match in stage.matches:
        feeds = (depth[feed.key] + 1 for feed in match.fixture.feeds)
        depth[match.key] = max(feeds, default=match.fixture.round)
    return sorted(stage.matches, key=lambda match: depth[match.key])
