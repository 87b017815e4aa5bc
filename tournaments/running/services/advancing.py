"""Owing work and doing it: the one way that draws, holds and table calls get stored."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial, wraps
from typing import Concatenate, ParamSpec, TypeVar

from django.db.models import F
from django.dispatch import receiver

from scorekeeper import sql
from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError
from scorekeeper.models import Game, Role
from scorekeeper.preparing import TRIES_OUTSIDE_THE_LOCK, prepare_and_store
from scorekeeper.server.jobs import enqueue
from scorekeeper.signals import result_changed
from scorekeeper.writing import changing, club_lock, is_watched, later, unwatched, will_be_undone
from tournaments.engine.formats.base import SetupError
from tournaments.engine.planning.state import TournamentState
from tournaments.models import Entry, Room, Tournament
from tournaments.running.queries.rooms import IN_PLAY, find_room
from tournaments.running.queries.snapshot import Snapshot, find_tournament, read_snapshot
from tournaments.running.services.planning import Plan, make_plan, read_together, store_together

P = ParamSpec("P")
T = TypeVar("T")

RAISE_REVISION = (
    "UPDATE tournaments_tournament SET revision = revision + 1 "
    "WHERE id = %s AND status <> %s RETURNING room_id"
)
AT_REVISIONS = (
    "SELECT 1 FROM tournaments_tournament WHERE id = %s AND revision = %s AND planned_revision = %s"
)
# Of a tournament, and of the others in its room.
REVISIONS = (
    "SELECT id || ' ' || revision || ' ' || planned_revision FROM tournaments_tournament "
    "WHERE id = %s OR room_id = (SELECT room_id FROM tournaments_tournament WHERE id = %s) "
    "ORDER BY id"
)
ADVANCE_TASK = "tournaments.advance"


def owe_work(tournament_id: str) -> None:
    """Ask for a new plan. Call it under the lock, in the transaction that the plan must follow."""
    if not _raise_revisions(tournament_id):
        return
    if is_watched():
        advance(tournament_id)
    else:
        enqueue(ADVANCE_TASK, tournament_id, queue="brackets")


def _raise_revisions(tournament_id: str) -> bool:
    """Its own, and those in its room, where a table or a player may have come free.

    A draft has none to raise, and gives False.
    """
    raised = sql.run(RAISE_REVISION, tournament_id, Tournament.Status.DRAFT.value)
    for room_id in filter(None, raised):
        others = Tournament.objects.filter(IN_PLAY, room=room_id).exclude(pk=tournament_id)
        others.update(revision=F("revision") + 1)
    return bool(raised)


def owe_room_work(room_id: str) -> None:
    """Ask for a new plan of every tournament that is in play in the room."""
    if any_one := Tournament.objects.filter(IN_PLAY, room=room_id).first():
        # A preview would otherwise tell of the calls in that one, and of none in the others.
        with unwatched():
            owe_work(any_one.pk)


def replan_room(room_id: str) -> None:
    """Store all that follows a director's change to the room itself. Call it under the lock."""
    in_play = Tournament.objects.filter(IN_PLAY, room=room_id).order_by("created_at", "pk")
    if newest := in_play.last():
        _store_change(make_plan(read_together(read_snapshot(newest))), watch_all=True)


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


def directed(
    role: Role = Role.DIRECTOR,
) -> Callable[
    [Callable[Concatenate[Actor, Tournament, P], T]], Callable[Concatenate[Actor, str, P], T]
]:
    """In place of `directing`, for a service whose work grows with the field.

    It is called with a tournament's id, and is given the tournament. See `prepare_and_store`.
    """

    def decorate(
        service: Callable[Concatenate[Actor, Tournament, P], T],
    ) -> Callable[Concatenate[Actor, str, P], T]:
        @wraps(service)
        def by_id(actor: Actor, tournament_id: str, /, *args: P.args, **kwargs: P.kwargs) -> T:
            return prepare_and_store(
                find_tournament(actor, tournament_id, role).club_id,
                lambda: service(actor, find_tournament(actor, tournament_id), *args, **kwargs),
                lambda: sql.run(REVISIONS, tournament_id, tournament_id),
            )

        return by_id

    return decorate


@contextmanager
def directing_room(actor: Actor, room_id: str, role: Role = Role.DIRECTOR) -> Iterator[Room]:
    """The room as it stands, for somebody with `role`, until the block ends."""
    with changing(actor, find_room(room_id).club_id, role):
        yield find_room(room_id)


def replan(
    tournament: Tournament,
    step: Callable[[Snapshot], TournamentState],
    unsaved: Sequence[Entry] = (),
    last: bool = False,
) -> None:
    """Store a director's change to the draw, with all that follows.

    Call it under the lock, or from a `directed` service with the entries that it has yet to save.
    `last` says that the request reads no match or game afterwards, so a preview need store none.
    """
    if tournament.is_draft:
        raise ConflictError("The tournament has not started.")
    snapshot = read_snapshot(tournament, unsaved=unsaved)
    try:
        changed = step(snapshot)
    except SetupError as error:
        raise ConflictError(str(error)) from error
    planned = make_plan(read_together(snapshot), changed)
    later(partial(_store_change, planned, draw=not (last and will_be_undone())))


def _store_change(planned: Plan, watch_all: bool = False, draw: bool = True) -> None:
    """A job that is planning meanwhile must find that the revisions have moved."""
    _raise_revisions(planned.writers[-1].tournament.pk)
    for writer in planned.writers:
        writer.tournament.refresh_from_db(fields=["revision"])
    store_together(planned, watch_all, draw)
