from django.db.models import Max, Q, QuerySet

from scorekeeper.errors import or_not_found
from scorekeeper.models import Game
from tournaments.models import Match, Room, RoomCode, TableCode, Tournament

# What has tables: a room, or a tournament that is in none.
Hall = Room | Tournament
Card = RoomCode | TableCode


def table_numbers(hall: Hall) -> range:
    """Those that the organizer gave, or as many as the entries can fill."""
    if isinstance(hall, Room) or hall.tables:
        return range(1, (hall.tables or 0) + 1)
    seats = 4 if hall.stages.all()[0].kind.for_individuals else 2
    needed = hall.entries.count() // seats + len(hall.closed_tables)
    used = hall.matches.aggregate(most=Max("table"))["most"] or 0
    return range(1, max(needed, used, 1) + 1)


def find_table(code: str) -> Card:
    table: Card | None = (
        TableCode.objects.select_related("tournament").filter(code=code).first()
        or RoomCode.objects.select_related("room").filter(code=code).first()
    )
    return or_not_found(table, "This card has been replaced. Ask the desk for the table’s new one.")


def games_played_at(hall: Hall, table: int) -> QuerySet[Game]:
    of_it = Q(tournament__room=hall) if isinstance(hall, Room) else Q(tournament=hall)
    return Game.objects.filter(match_link__match__in=Match.objects.filter(of_it, table=table))


def game_at_table(card: Card) -> Game | None:
    """The one in play, or else the last, until the job has called the next."""
    hall = card.room if isinstance(card, RoomCode) else card.tournament
    at_table = games_played_at(hall, card.table).filter(match_link__match__status="playing")
    games = list(at_table.order_by("match_link__number"))
    return next((game for game in games if not game.final), games[-1] if games else None)


def tournament_of(card: Card, game: Game | None) -> Tournament | None:
    """None for a room's table that has no game."""
    if isinstance(card, TableCode):
        return card.tournament
    return Tournament.objects.get(pk=game.parent) if game else None
