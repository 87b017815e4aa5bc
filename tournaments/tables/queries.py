from django.db.models import Max

from scorekeeper.errors import or_not_found
from scorekeeper.models import Game
from tournaments.models import TableCode, Tournament


def table_numbers(tournament: Tournament) -> range:
    """Those that the organizer gave, or as many as the entries can fill."""
    if tournament.tables:
        return range(1, tournament.tables + 1)
    seats = 4 if tournament.stages.all()[0].kind.for_individuals else 2
    needed = tournament.entries.count() // seats + len(tournament.closed_tables)
    used = tournament.matches.aggregate(most=Max("table"))["most"] or 0
    return range(1, max(needed, used, 1) + 1)


def find_table(code: str) -> TableCode:
    table = TableCode.objects.select_related("tournament").filter(code=code).first()
    return or_not_found(table, "This card has been replaced. Ask the desk for the table’s new one.")


def game_at_table(table: TableCode) -> Game | None:
    """The one in play, or else the last, until the job has called the next."""
    at_table = Game.objects.filter(
        parent=table.tournament_id,
        match_link__match__table=table.table,
        match_link__match__status="playing",
    )
    games = list(at_table.order_by("match_link__number"))
    return next((game for game in games if not game.final), games[-1] if games else None)
