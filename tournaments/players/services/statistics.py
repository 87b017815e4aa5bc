"""Keeping players' statistics current, by following the club's events.

Saving a hand does nothing for this: the event that it writes anyway is the note of work owed.
Everything is worked out outside the club's lock, which is held only to store it, in short steps.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db.models import Max

from scorekeeper import bulk
from scorekeeper.models import Event
from scorekeeper.writing import club_lock
from tournaments.models import CountedGame, Ledger, Renaming, StoredCareer
from tournaments.players.queries.careers import Careers, work_out_careers
from tournaments.players.queries.counted_games import count_games, games_that_count

STATISTICS_TASK = "tournaments.update_statistics"
# After these, rows that a job has read may no longer exist.
DELETIONS = ("tournament.deleted", "player.merged")
CAREERS_A_STEP = 50
CAREER_COLUMNS = ["career", "settled", "rating", "games", "wins", "draws"]


class _OvertakenError(Exception):
    """What was read is out of date. The work stays owed, unless another job has done it."""


def update_statistics(club_id: str) -> None:
    """Take the club's unread events in. Running it twice, or twice at once, changes nothing."""
    ledger = Ledger.objects.get_or_create(club_id=club_id)[0]
    unread = Event.objects.filter(club_id=club_id, pk__gt=ledger.read_to)
    if (last := unread.aggregate(last=Max("pk"))["last"]) is None:
        return
    # Games that were counted for a merged player are not all recounted until this is over.
    if Renaming.objects.filter(player__club=club_id).exclude(to_visit=[]).exists():
        return
    # A hand that ends its game writes a second event.
    news = unread.filter(pk__lte=last).exclude(kind="hand.recorded")
    ledger.replay_owed |= news.filter(kind__in=DELETIONS).exists()
    # Read now, because from here on `replay_owed` speaks only to a job that must take over.
    settled_to = None if ledger.replay_owed else ledger.settled_to
    with suppress(_OvertakenError):
        tournaments = set(news.exclude(parent="").values_list("parent", flat=True))
        undone = [game for each in tournaments for game in _recount(ledger, last, each)]
        _store_careers(ledger, last, work_out_careers(club_id, settled_to, undone))


def _recount(ledger: Ledger, last: int, tournament_id: str) -> list[CountedGame]:
    """Returns the counts that careers have taken in, and that are no longer true."""
    counted = CountedGame.objects.filter(tournament_id=tournament_id)
    stored = set(counted.values_list("pk", "version", "private"))
    wanted = set(games_that_count(tournament_id).values_list("pk", "version", "private"))
    undone: list[CountedGame] = []
    for ids in bulk.in_steps(sorted({game_id for game_id, *_ in stored ^ wanted})):
        stale = counted.filter(in_careers=True).in_bulk(ids)
        fresh = count_games({game_id for game_id, *_ in wanted}.intersection(ids))
        for game in fresh:
            # Many things give a game a new version, such as a player's new name.
            if game.pk in stale and game.counts_as(stale[game.pk]):
                game.in_careers = stale.pop(game.pk).in_careers
        with _turn(ledger, last):
            counted.filter(pk__in=ids).delete()
            bulk.insert(CountedGame, fresh)
            ledger.replay_owed |= bool(stale)
        undone += stale.values()
    return undone


def _store_careers(ledger: Ledger, last: int, careers: Careers) -> None:
    """If it is cut short, the next job starts again from the first game."""
    for rows in bulk.in_steps(careers.rows, CAREERS_A_STEP):
        with _turn(ledger, last):
            StoredCareer.objects.bulk_create(
                rows,
                update_conflicts=True,
                unique_fields=["player", "public"],
                update_fields=CAREER_COLUMNS,
            )
            ledger.replay_owed = True
    with _turn(ledger, last):
        CountedGame.objects.filter(club=ledger.pk, in_careers=False).update(in_careers=True)
        StoredCareer.objects.filter(pk__in=careers.emptied).delete()
        ledger.read_to, ledger.settled_to, ledger.replay_owed = last, careers.settled_to, False


@contextmanager
def _turn(ledger: Ledger, last: int) -> Iterator[None]:
    with club_lock(ledger.pk, even_away=True):
        deleted = Event.objects.filter(club_id=ledger.pk, pk__gt=last, kind__in=DELETIONS)
        if deleted.exists() or not Ledger.objects.filter(pk=ledger.pk, turn=ledger.turn).exists():
            raise _OvertakenError
        yield
        ledger.turn += 1
        ledger.save()
