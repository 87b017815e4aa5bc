"""Keeping players' statistics current, by following the club's events.

Saving a hand does nothing for this: the event that it writes anyway is the note of work owed.
Everything is worked out outside the club's lock, which is held only to store it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db.models import Max

from scorekeeper.models import Event
from scorekeeper.writing import club_lock
from tournaments.engine.careers import Career, Played, take_in
from tournaments.models import CountedGame, Ledger, StoredCareer
from tournaments.players.queries.counted_games import count_games, games_that_count

STATISTICS_TASK = "tournaments.update_statistics"
# After these, rows that a job has read may no longer exist.
DELETIONS = ("tournament.deleted", "player.merged")


class _OvertakenError(Exception):
    """What was read is out of date. The work stays owed, unless another job has done it."""


def update_statistics(club_id: str) -> None:
    """Take the club's unread events in. Running it twice, or twice at once, changes nothing."""
    ledger = Ledger.objects.get_or_create(club_id=club_id)[0]
    unread = Event.objects.filter(club_id=club_id, pk__gt=ledger.read_to)
    if (last := unread.aggregate(last=Max("pk"))["last"]) is None:
        return
    # A hand that ends its game writes a second event.
    news = unread.filter(pk__lte=last).exclude(kind="hand.recorded")
    ledger.replay_owed |= news.filter(kind__in=DELETIONS).exists()
    with suppress(_OvertakenError):
        for tournament_id in set(news.exclude(parent="").values_list("parent", flat=True)):
            _recount(ledger, last, tournament_id)
        _update_careers(ledger, last)


def _recount(ledger: Ledger, last: int, tournament_id: str) -> None:
    counted = CountedGame.objects.filter(tournament_id=tournament_id)
    stored = set(counted.values_list("pk", "version", "private"))
    wanted = set(games_that_count(tournament_id).values_list("pk", "version", "private"))
    if stored == wanted:
        return
    stale = [game_id for game_id, *_ in stored - wanted]
    fresh = count_games([game_id for game_id, *_ in wanted - stored])
    with _turn(ledger, last):
        counted.filter(pk__in=stale).delete()
        CountedGame.objects.bulk_create(fresh, batch_size=200)
        ledger.replay_owed |= bool(stale)


def _update_careers(ledger: Ledger, last: int) -> None:
    games = CountedGame.objects.filter(club_id=ledger.pk).order_by("finished_at", "pk")
    waiting = games.filter(in_careers=False)
    new = list(waiting)
    # A result that was confirmed late belongs before games that are already in.
    replay = ledger.replay_owed or bool(
        new and games.filter(in_careers=True, finished_at__gte=new[0].finished_at).exists()
    )
    replaced = StoredCareer.objects.filter(player__club_id=ledger.pk)
    careers: dict[bool, dict[str, Career]] = {True: {}, False: {}}
    if not replay:
        playing = {line["player"] for game in new for side in game.sides for line in side}
        replaced = replaced.filter(player__in=playing)
        for row in replaced:
            careers[row.public][row.player_id] = Career(**row.career)
    for game in games if replay else new:
        played = Played(game.pk, game.tournament_id, game.winner, game.sides)
        take_in(careers[False], played)
        if not game.private:
            take_in(careers[True], played)
    rows = [
        _row(player_id, public, career)
        for public, by_player in careers.items()
        for player_id, career in by_player.items()
    ]
    with _turn(ledger, last):
        replaced.delete()
        StoredCareer.objects.bulk_create(rows, batch_size=100)
        waiting.update(in_careers=True)
        ledger.read_to, ledger.replay_owed = last, False


def _row(player_id: str, public: bool, career: Career) -> StoredCareer:
    return StoredCareer(
        player_id=player_id,
        public=public,
        career=vars(career),
        rating=career.rating,
        games=career.counts["games"],
        wins=career.counts["wins"],
        draws=career.counts["draws"],
    )


@contextmanager
def _turn(ledger: Ledger, last: int) -> Iterator[None]:
    with club_lock(ledger.pk, even_away=True):
        deleted = Event.objects.filter(club_id=ledger.pk, pk__gt=last, kind__in=DELETIONS)
        if deleted.exists() or not Ledger.objects.filter(pk=ledger.pk, turn=ledger.turn).exists():
            raise _OvertakenError
        yield
        ledger.turn += 1
        ledger.save()
