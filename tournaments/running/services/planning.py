"""Planning a tournament: alone, or together with the others in its room."""

from contextlib import nullcontext
from typing import NamedTuple

from scorekeeper.writing import unwatched
from tournaments.engine.planning.plan import plan
from tournaments.engine.planning.room import plan_room
from tournaments.engine.planning.state import TournamentState
from tournaments.running.queries.rooms import room_mates
from tournaments.running.queries.snapshot import Snapshot, read_snapshot
from tournaments.running.services.storing import PlanWriter


def read_together(own: Snapshot) -> list[Snapshot]:
    """All that must be planned at once. The tournament that asked comes last."""
    others = room_mates(own.tournament) if own.tournament.room_id else ()
    return [*map(read_snapshot, others), own]


class Plan(NamedTuple):
    """Ready to store. As with snapshots, the tournament that asked comes last."""

    writers: list[PlanWriter]
    turns: list[str]


def make_plan(snapshots: list[Snapshot], changed: TournamentState | None = None) -> Plan:
    """`changed` takes the place of the last one's stored state. Nothing is saved."""
    tournament, own = snapshots[-1].tournament, changed or snapshots[-1].state
    if tournament.room is None:
        return Plan([PlanWriter(snapshots[-1], plan(own))], [])
    states = {each.tournament.pk: each.state for each in snapshots}
    planned = plan_room(states | {tournament.pk: own}, tournament.room.turns)
    writers = [PlanWriter(each, planned.states[each.tournament.pk]) for each in snapshots]
    return Plan(writers, planned.turns)


def store_together(planned: Plan, watch_all: bool = False, draw: bool = True) -> None:
    """Call it under the club's lock. With `watch_all`, a preview tells of every tournament."""
    *others, own = planned.writers
    own.store(draw)
    # A preview is of one tournament, and whoever asks for it may have no right to see the others.
    with nullcontext() if watch_all else unwatched():
        for other in others:
            other.store(draw)
    if (room := own.tournament.room) and room.turns != planned.turns:
        room.turns = planned.turns
        room.save(update_fields=["turns"])
