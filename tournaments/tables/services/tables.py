"""Closing tables, and the codes on their QR cards. A tournament in a room has the room's."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

from django.db.models import QuerySet

from scorekeeper.access.actors import Actor
from scorekeeper.errors import AwayError, NotFoundError
from scorekeeper.ids import new_id
from scorekeeper.models import Club, Role
from scorekeeper.organizers.services.revoking import revoke_keys
from scorekeeper.writing import record
from tournaments.models import Room, RoomCode, TableCode, Tournament
from tournaments.running.services.advancing import directing, owe_work, replan_room
from tournaments.tables.queries import Card, Hall, games_played_at, table_numbers

C = TypeVar("C", TableCode, RoomCode)
# Takes the lock, and finds the hall by an id: `directing_hall` or `directing_room`.
Finder = Callable[[Actor, str, Role], AbstractContextManager[Hall]]


@contextmanager
def directing_hall(actor: Actor, tournament_id: str, role: Role) -> Iterator[Hall]:
    with directing(actor, tournament_id, role) as tournament:
        yield tournament.hall


def set_table_closed(
    actor: Actor, id: str, table: int, closed: bool, find: Finder = directing_hall
) -> None:
    """Close or open a table. A game that is being played there finishes first."""
    with find(actor, id, Role.DIRECTOR) as hall:
        _check_exists(hall, table)
        if closed != (table in hall.closed_tables):
            hall.closed_tables = sorted({*hall.closed_tables} ^ {table})
            hall.save(update_fields=["closed_tables"])
            _record(actor, hall, "table.closed" if closed else "table.opened", table)
            if isinstance(hall, Room):
                replan_room(hall.pk)
            else:
                owe_work(hall.pk)


def table_codes(actor: Actor, id: str, find: Finder = directing_hall) -> list[Card]:
    """A code for every table, made when it is first asked for. A club that is away makes none."""
    try:
        with find(actor, id, Role.SCORER) as hall:
            _make_codes(hall, numbers := table_numbers(hall))
    except AwayError:
        hall = Room.objects.filter(pk=id).first() or Tournament.objects.get(pk=id).hall
        numbers = table_numbers(hall)
    return [*hall.table_codes.filter(table__in=numbers).order_by("table")]


def _make_codes(hall: Hall, numbers: range) -> None:
    if isinstance(hall, Room):
        shared = (RoomCode(room=hall, table=number) for number in numbers)
        RoomCode.objects.bulk_create(shared, ignore_conflicts=True, batch_size=500)
    else:
        own = (TableCode(tournament=hall, table=number) for number in numbers)
        TableCode.objects.bulk_create(own, ignore_conflicts=True, batch_size=500)


def replace_table_code(actor: Actor, id: str, table: int, find: Finder = directing_hall) -> Card:
    """Give a table a new code. The old card stops working, as do the phones that scanned it."""
    with find(actor, id, Role.DIRECTOR) as hall:
        _check_exists(hall, table)
        code, _ = hall.table_codes.update_or_create(table=table, defaults={"code": new_id()})
        if isinstance(hall, Room):
            # Cards that its tournaments printed before they joined open the same games.
            TableCode.objects.filter(tournament__room=hall, table=table).delete()
        # Finished games too: one may await confirmation, be reopened, or be private.
        revoke_keys(games_played_at(hall, table))
        _record(actor, hall, "table.recoded", table)
        return code


def replace_table_cards(actor: Actor, club: Club) -> None:
    """Give every table a new code, under the club's lock. Phones that are scoring carry on."""
    own = TableCode.objects.filter(tournament__club=club)
    shared = RoomCode.objects.filter(room__club=club)
    halls: list[Hall] = [
        *club.tournaments.filter(pk__in=own.values("tournament")),
        *club.rooms.filter(pk__in=shared.values("room")),
    ]
    for hall in halls:
        record(actor, hall, "table.recoded:all", hall.name)
    _recode(own)
    _recode(shared)


def _recode(codes: QuerySet[C]) -> None:
    recoded = [codes.model(pk=pk, code=new_id()) for pk in codes.values_list("pk", flat=True)]
    codes.bulk_update(recoded, ["code"], batch_size=200)


def _record(actor: Actor, hall: Hall, kind: str, table: int) -> None:
    if isinstance(hall, Room):
        record(actor, hall, f"{kind}:room", hall.name, table=table)
    else:
        record(actor, hall, kind, table=table)


def _check_exists(hall: Hall, table: int) -> None:
    if table not in table_numbers(hall):
        raise NotFoundError(f"There is no table {table}.")
