"""Closing tables, and the codes on their QR cards."""

from django.db.models import QuerySet

from scorekeeper.access import Actor
from scorekeeper.errors import NotFoundError
from scorekeeper.ids import new_id
from scorekeeper.models import Game, Role
from scorekeeper.models.games import new_key
from tournaments.models import TableCode, Tournament
from tournaments.queries.tables import table_numbers
from tournaments.services.advancing import directing, note, owe_work


def set_table_closed(actor: Actor, tournament_id: str, table: int, closed: bool) -> None:
    """A game that is being played there finishes first."""
    with directing(actor, tournament_id) as tournament:
        _check_exists(tournament, table)
        if closed != (table in tournament.closed_tables):
            tournament.closed_tables = sorted({*tournament.closed_tables} ^ {table})
            tournament.save(update_fields=["closed_tables"])
            state = "closed" if closed else "opened"
            note(actor, tournament, f"table.{state}", f"Table {table} is {state}")
            owe_work(tournament.pk)


def table_codes(actor: Actor, tournament_id: str) -> list[TableCode]:
    """A code for every table, made when it is first asked for."""
    with directing(actor, tournament_id, Role.SCORER) as tournament:
        numbers = table_numbers(tournament)
        wanted = [TableCode(tournament=tournament, table=number) for number in numbers]
        TableCode.objects.bulk_create(wanted, ignore_conflicts=True, batch_size=500)
        return list(tournament.table_codes.filter(table__in=numbers).order_by("table"))


def replace_table_code(actor: Actor, tournament_id: str, table: int) -> TableCode:
    """The old card stops working, and so do the phones that scanned it."""
    with directing(actor, tournament_id) as tournament:
        _check_exists(tournament, table)
        code, _ = tournament.table_codes.update_or_create(table=table, defaults={"code": new_id()})
        at_table = {"match_link__match__table": table, "match_link__match__status": "playing"}
        revoke_keys(Game.objects.filter(parent=tournament.pk, **at_table))
        note(actor, tournament, "table.recoded", f"Table {table} has a new code")
        return code


def revoke_keys(games: QuerySet[Game]) -> None:
    for game_id in games.values_list("pk", flat=True):
        Game.objects.filter(pk=game_id).update(key=new_key())


def _check_exists(tournament: Tournament, table: int) -> None:
    if table not in table_numbers(tournament):
        raise NotFoundError(f"There is no table {table}.")
