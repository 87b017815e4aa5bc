"""Make the database match a planned state. Call it under the club's lock."""

from datetime import timedelta

from django.utils import timezone

from scorekeeper.ids import new_id
from scorekeeper.services.writing import log
from tournaments.models import Match, Stage, Tournament
from tournaments.planning.state import StageState, TournamentState
from tournaments.queries.columns import to_columns
from tournaments.queries.snapshot import Snapshot
from tournaments.results import MatchState
from tournaments.services.announcing import Announcer
from tournaments.services.match_games import MatchChange, MatchGames


def store_plan(snapshot: Snapshot, planned: TournamentState) -> None:
    writer = _Writer(snapshot)
    pairs = list(zip(snapshot.stages, snapshot.state.stages, planned.stages, strict=True))
    for row, old, new in pairs:
        writer.compare(row, old, new)
    writer.save()
    _store_tournament(snapshot, planned, writer.announcer)
    log(writer.announcer.events)


class _Writer:
    """Gathers the changes, then writes them in an order that no constraint objects to."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.tournament = snapshot.tournament
        self.numbers = dict(snapshot.numbers)
        self.last_number = max(self.numbers.values(), default=0)
        self.announcer = Announcer(snapshot, self.numbers)
        self.games = MatchGames(snapshot)
        self.dropped: list[MatchState] = []
        self.changed: list[MatchState] = []
        self.added: list[Match] = []

    def compare(self, row: Stage, old: StageState, new: StageState) -> None:
        if (old.entrants, old.complete, old.review) != (new.entrants, new.complete, new.review):
            now = self.tournament.paused_at or timezone.now()
            row.clock_started_at = (row.clock_started_at or now) if new.begun else None
            row.entrants, row.complete, row.review = new.entrants, new.complete, new.review
            row.save(update_fields=["entrants", "complete", "review", "clock_started_at"])

        stored = {match.id: match for match in old.matches}
        changes: list[MatchChange] = []
        for match in _in_playing_order(new):
            before = stored.pop(match.id, None)
            if match is before or match == before:
                continue
            match_id = match.id if before and match.id else new_id()
            self._number(match, match_id)
            if before:
                self.changed.append(match)
            else:
                place = {"tournament": self.tournament, "stage": row, **to_columns(match)}
                self.added.append(Match(id=match_id, number=self.numbers.get(match_id), **place))
            changes.append(MatchChange(match_id, before, match))

        self.dropped += stored.values()
        self.games.follow(row, new, changes, dropped=stored.values())
        self.announcer.stage(old, new, changes, dropped=stored.values())

    def save(self) -> None:
        matches = self.tournament.matches
        if unplayed := [match.id for match in self.dropped if not match.called]:
            matches.filter(pk__in=unplayed).delete()
        if called := [match.id for match in self.dropped if match.called]:
            matches.filter(pk__in=called).update(
                superseded=True, status="void", accepted=None, ruling=None, affected=[]
            )
        # A table is given up before it is taken again.
        for match in sorted(self.changed, key=lambda match: match.status == "playing"):
            number = self.numbers.get(str(match.id))
            matches.filter(pk=match.id).update(**to_columns(match), number=number)
        Match.objects.bulk_create(self.added, batch_size=500)
        self.games.save()

    def _number(self, match: MatchState, match_id: str) -> None:
        will_be_played = match.status not in ("bye", "void") and () not in match.sides
        if will_be_played and match_id not in self.numbers:
            self.numbers[match_id] = self.last_number = self.last_number + 1


def _in_playing_order(stage: StageState) -> list[MatchState]:
    """So that slips are numbered much as they will be needed."""
    depth: dict[str, int] = {}
    for match in stage.matches:
        feeds = (depth[feed.key] + 1 for feed in match.fixture.feeds)
        depth[match.key] = max(feeds, default=match.fixture.round)
    return sorted(stage.matches, key=lambda match: depth[match.key])


def _store_tournament(snapshot: Snapshot, planned: TournamentState, announcer: Announcer) -> None:
    tournament, stage = snapshot.tournament, planned.current_stage
    status = Tournament.Status.FINISHED if planned.finished else Tournament.Status.RUNNING
    rows = stage.standings(share_ranks=planned.ended) if planned.finished else []
    first = [row.record.entrant for row in rows if row.rank == 1]
    tournament.champions = [snapshot.name(side) for side in first]
    if status != tournament.status:
        tournament.finished_at = timezone.now() if planned.finished else None
        announcer.status(planned.finished, first)
    tournament.status, tournament.planned_revision = status, tournament.revision

    limit = stage.format.minutes_limit()
    ticking = limit and stage.minutes_played < limit and not (planned.ended or tournament.paused_at)
    started = snapshot.stages[stage.number - 1].clock_started_at
    tournament.wake_at = started + timedelta(minutes=limit or 0) if ticking and started else None
    tournament.save(
        update_fields=["status", "finished_at", "champions", "planned_revision", "wake_at"]
    )
