"""Which games count towards statistics, and what they add."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Coalesce

from rules.parsing import parse_hand
from scorekeeper.games.queries.games import Scored
from scorekeeper.models import Club, Event, Game, Hand, Seat
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.server.right_of_way import between_saves
from tournaments.engine.careers import Line
from tournaments.engine.hand_counts import count_hands
from tournaments.models import CountedGame

GAMES_A_READ = 500


def clubs_owed_statistics(**of_events: object) -> QuerySet[Club]:
    unread = Event.objects.filter(club=OuterRef("pk"), pk__gt=OuterRef("read_to"), **of_events)
    # A hand that ends its game writes a second event. The rest would cost each live club a job.
    news = unread.exclude(kind="hand.recorded")
    return Club.objects.annotate(read_to=Coalesce("ledger__read_to", 0)).filter(Exists(news))


def games_that_count(tournament_id: str) -> QuerySet[Game]:
    games = Game.objects.filter(parent=tournament_id, awaits_confirmation=False)
    played = games.exclude(ended_by__in=("", "forfeit"))
    return played.exclude(match_link__match__status="void")


def replayed(game_ids: Collection[str]) -> Iterator[Scored]:
    """In the order given. As in `current_game`, a version is read before its hands."""
    ids = list(game_ids)
    for start in range(0, len(ids), GAMES_A_READ):
        some = ids[start : start + GAMES_A_READ]
        games, hands = Game.objects.in_bulk(some), defaultdict(list)
        for game_id, data in Hand.objects.filter(game__in=some).values_list("game_id", "data"):
            hands[game_id].append(data)
        for game in between_saves(filter(None, map(games.get, some))):
            rules = stored_rules(game.rules)
            yield Scored(game, tuple(parse_hand(rules, data) for data in hands[game.pk]))


def count_games(game_ids: Collection[str]) -> list[CountedGame]:
    """Nothing is saved. A game that has just been reopened is passed over."""
    games = [scored for scored in replayed(game_ids) if scored.game.final]
    seats = Seat.objects.filter(game__in=game_ids)
    players = {
        (game, side, position): player
        for game, side, position, player in seats.values_list("game", "side", "position", "player")
    }
    counted = []
    for scored in games:
        game, rules = scored.game, scored.rules
        sides = [
            [
                Line(
                    player=players.get((game.pk, side, position)),
                    counts=count_hands(scored.played, side, position),
                )
                for position in range(rules.partners)
            ]
            for side in range(rules.sides)
        ]
        copied = ("club_id", "version", "private", "finished_at", "winner")
        fields = {name: getattr(game, name) for name in copied}
        counted.append(
            CountedGame(game_id=game.pk, tournament_id=game.parent, sides=sides, **fields)
        )
    return counted
