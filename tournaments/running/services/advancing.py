"""Owing work and doing it: the one way that draws, holds and table calls get stored."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db.models import F
from django.dispatch import receiver

from scorekeeper import sql
from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError
from scorekeeper.models import Game, Role
from scorekeeper.server.jobs import enqueue
from scorekeeper.signals import result_changed
from scorekeeper.writing import changing, club_lock, is_watched, unwatched
from tournaments.engine.formats.base import SetupError
from tournaments.engine.planning.state import TournamentState
from tournaments.models import Room, Tournament
from tournaments.running.queries.rooms import IN_PLAY, find_room, room_mates
from tournaments.running.queries.snapshot import Snapshot, find_tournament, read_snapshot
from tournaments.running.services.planning import make_plan, read_together, store_together

RAISE_REVISION = (
    "UPDATE tournaments_tournament SET revision = revision + 1 "
    "WHERE id = %s AND status <> %s RETURNING room_id"
)
AT_REVISIONS = (
    "SELECT 1 FROM tournaments_tournament WHERE id = %s AND revision = %s AND planned_revision = %s"
)
ADVANCE_TASK = "tournaments.advance"
# In a rush of results, planning outside the lock could lose the race for ever.
TRIES_OUTSIDE_THE_LOCK = 2


def owe_work(tournament_id: str) -> None:
    """Ask for a new plan. Call it under the lock, in the transaction that the plan must follow.

    The others in its room are owed one too, since a table or a player may have come free.
    """
    draft = Tournament.Status.DRAFT
    if not (raised := sql.run(RAISE_REVISION, tournament_id, draft.value)):
        return
    if room_id := raised[0]:
        others = Tournament.objects.filter(IN_PLAY, room=room_id).exclude(pk=tournament_id)
        others.exclude(status=draft).update(revision=F("revision") + 1)
    if is_watched():
        advance(tournament_id)
    else:
        enqueue(ADVANCE_TASK, tournament_id, queue="brackets")


def owe_room_work(room_id: str) -> None:
    """Ask for a new plan of every tournament that is in play in the room."""
    if any_one := Tournament.objects.filter(IN_PLAY, room=room_id).first():
        # A preview would otherwise tell of the calls in that one, and of none in the others.
        with unwatched():
            owe_work(any_one.pk)


def replan_room(room_id: str) -> None:
    """Store all that follows a director's change to the room itself. Call it under the lock."""
    in_play = Tournament.objects.filter(IN_PLAY, room=room_id).order_by("created_at", "pk")
    in_play.update(revision=F("revision") + 1)
    if newest := in_play.last():
        store_together(make_plan(read_together(read_snapshot(newest))), watch_all=True)


@receiver(result_changed)
def follow_result(game: Game, **_: object) -> None:
    if game.parent:
        owe_work(game.parent)


def advance(tournament_id: str) -> None:
    """Do whatever the tournament and its room are owed. Running it twice changes nothing."""
    for _ in range(TRIES_OUTSIDE_THE_LOCK):
        tournament = sql.row_with(Tournament, "id", tournament_id)
        if tournament is None or tournament.settled:
            return
        club_id, snapshots = tournament.club_id, read_together(read_snapshot(tournament))
        # Never plan from reads that a write has come between.
        if _is_as_read(tournament):
            planned = make_plan(snapshots)
            with club_lock(club_id):
                if _is_as_read(tournament):
                    store_together(planned)
                    return
    with club_lock(club_id):
        tournament = sql.row_with(Tournament, "id", tournament_id)
        if tournament and not tournament.settled:
            store_together(make_plan(read_together(read_snapshot(tournament))))


def _is_as_read(tournament: Tournament) -> bool:
    """While it owes work, every write and every plan in its room moves one of its revisions."""
    revisions = tournament.revision, tournament.planned_revision
    return bool(sql.run(AT_REVISIONS, tournament.pk, *revisions))


def advance_now(actor: Actor, tournament_id: str) -> None:
    """Do the owed work in this request: for the desk, when jobs are not getting through."""
    find_tournament(actor, tournament_id, Role.SCORER)
    advance(tournament_id)


@contextmanager
def directing(actor: Actor, tournament_id: str, role: Role = Role.DIRECTOR) -> Iterator[Tournament]:
    """The tournament as it stands, for somebody with `role`, until the block ends."""
    with club_lock(find_tournament(actor, tournament_id, role).club_id):
        yield find_tournament(actor, tournament_id)


@contextmanager
def directing_room(actor: Actor, room_id: str, role: Role = Role.DIRECTOR) -> Iterator[Room]:
    """The room as it stands, for somebody with `role`, until the block ends."""
    with changing(actor, find_room(room_id).club_id, role):
        yield find_room(room_id)


def replan(tournament: Tournament, step: Callable[[Snapshot], TournamentState]) -> None:
    """Store a director's change to the draw, with all that follows. Call it under the lock."""
    if tournament.is_draft:
        raise ConflictError("The tournament has not started.")
    tournament.revision += 1
    tournament.save(update_fields=["revision"])
    snapshot = read_snapshot(tournament)
    try:
        changed = step(snapshot)
    except SetupError as error:
        raise ConflictError(str(error)) from error
    room_mates(tournament).update(revision=F("revision") + 1)
    store_together(make_plan(read_together(snapshot), changed))
