"""Recording stand-ins, and ending those that a change has overtaken. Call these under the lock."""

from collections.abc import Iterable

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.writing import record
from tournaments.models import StandIn
from tournaments.running.queries.snapshot import Snapshot


def log_stand_in(actor: Actor, snapshot: Snapshot, kind: str, stand_in: StandIn) -> None:
    ids = {
        "id": stand_in.pk,
        "entry": stand_in.entry_id,
        "out_id": stand_in.out_id,
        "in_id": stand_in.player_id,
    }
    added = kind.startswith("stand_in.added")
    record(
        actor,
        snapshot.tournament,
        kind,
        stand_in.player.name,
        stand_in.out.name,
        subject=stand_in.match_id,
        before=None if added else ids,
        after=ids if added else None,
        number=snapshot.numbers[stand_in.match_id],
    )


def lapse(snapshot: Snapshot, stand_ins: Iterable[StandIn]) -> None:
    for stand_in in log_lapse(snapshot, stand_ins):
        stand_in.delete()


def log_lapse(snapshot: Snapshot, stand_ins: Iterable[StandIn]) -> list[StandIn]:
    """Returns them, to be deleted. They leave the snapshot, so that no new game seats them."""
    for stand_in in (lapsed := list(stand_ins)):
        log_stand_in(SYSTEM, snapshot, "stand_in.removed:lapsed", stand_in)
        snapshot.stand_ins[stand_in.match_id].remove(stand_in)
    return lapsed
