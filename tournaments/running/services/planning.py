"""Planning a tournament: alone, or together with the others in its room."""

from scorekeeper.writing import unwatched
from tournaments.engine.planning.plan import plan
from tournaments.engine.planning.room import RoomPlan, plan_room
from tournaments.engine.planning.state import TournamentState
from tournaments.running.queries.rooms import room_mates
from tournaments.running.queries.snapshot import Snapshot, read_snapshot
from tournaments.running.services.storing import store_plan


def read_together(own: Snapshot) -> list[Snapshot]:
    """All that must be planned at once. The tournament that asked comes last."""
    return [*map(read_snapshot, room_mates(own.tournament)), own]


def make_plan(snapshots: list[Snapshot], changed: TournamentState | None = None) -> RoomPlan:
    """`changed` takes the place of the last one's stored state."""
    tournament, own = snapshots[-1].tournament, changed or snapshots[-1].state
    if tournament.room is None:
        return RoomPlan({tournament.pk: plan(own)}, [])
    states = {each.tournament.pk: each.state for each in snapshots}
    return plan_room(states | {tournament.pk: own}, tournament.room.turns)


def store_together(snapshots: list[Snapshot], planned: RoomPlan) -> None:
    """Call it under the club's lock."""
    *others, own = snapshots
    store_plan(own, planned.states[own.tournament.pk])
    # A preview is of one tournament, and whoever asks for it may have no right to see the others.
    with unwatched():
        for other in others:
            store_plan(other, planned.states[other.tournament.pk])
    if (room := own.tournament.room) and room.turns != planned.turns:
        room.turns = planned.turns
        room.save(update_fields=["turns"])
