"""Closing tables, and the codes on their QR cards."""

from scorekeeper.access.actors import Actor
from scorekeeper.errors import NotFoundError
from scorekeeper.ids import new_id
from scorekeeper.models import Club, Game, Role
from scorekeeper.organizers.services.revoking import revoke_keys
from scorekeeper.writing import record
from tournaments.models import TableCode, Tournament
from tournaments.running.services.advancing import directing, owe_work
from tournaments.tables.queries import table_numbers


def set_table_closed(actor: Actor, tournament_id: str, table: int, closed: bool) -> None:
    """Close or open a table. A game that is being played there finishes first."""
    with directing(actor, tournament_id) as tournament:
        _check_exists(tournament, table)
        if closed != (table in tournament.closed_tables):
            tournament.closed_tables = sorted({*tournament.closed_tables} ^ {table})
            tournament.save(update_fields=["closed_tables"])
            record(actor, tournament, "table.closed" if closed else "table.opened", table=table)
            owe_work(tournament.pk)


def table_codes(actor: Actor, tournament_id: str) -> list[TableCode]:
    """A code for every table, made when it is first asked for."""
    with directing(actor, tournament_id, Role.SCORER) as tournament:
        numbers = table_numbers(tournament)
        wanted = [TableCode(tournament=tournament, table=number) for number in numbers]
        TableCode.objects.bulk_create(wanted, ignore_conflicts=True, batch_size=500)
        return list(tournament.table_codes.filter(table__in=numbers).order_by("table"))


def replace_table_code(actor: Actor, tournament_id: str, table: int) -> TableCode:
    """Give a table a new code. The old card stops working, as do the phones that scanned it."""
    with directing(actor, tournament_id) as tournament:
        _check_exists(tournament, table)
        code, _ = tournament.table_codes.update_or_create(table=table, defaults={"code": new_id()})
        # Finished games too: one may await confirmation, be reopened, or be private.
        revoke_keys(Game.objects.filter(parent=tournament.pk, match_link__match__table=table))
        record(actor, tournament, "table.recoded", table=table)
        return code


def replace_table_cards(actor: Actor, club: Club) -> None:
    """Give every table a new code, under the club's lock. Phones that are scoring carry on."""
    codes = TableCode.objects.filter(tournament__club=club)
    for tournament in club.tournaments.filter(pk__in=codes.values("tournament")):
        record(actor, tournament, "table.recoded:all", tournament.name)
    recoded = [TableCode(pk=pk, code=new_id()) for pk in codes.values_list("pk", flat=True)]
    TableCode.objects.bulk_update(recoded, ["code"], batch_size=200)


def _check_exists(tournament: Tournament, table: int) -> None:
    if table not in table_numbers(tournament):
        raise NotFoundError(f"There is no table {table}.")
