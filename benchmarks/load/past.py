"""Give a club a past. These run in `scorekeeper shell`, beside the server."""

import pickle
import re
import time
from datetime import datetime, timedelta
from random import Random
from statistics import median

from django.db import transaction
from django.test import Client

from scorekeeper import bulk
from scorekeeper.access.actors import SYSTEM
from scorekeeper.games.services.games import Change
from scorekeeper.games.services.results import put_result
from scorekeeper.ids import ID_LENGTH, new_id
from scorekeeper.models import Event, Game, Hand, Membership, Role, Seat, User
from scorekeeper.models.games import new_key
from scorekeeper.writing import club_lock
from tournaments.demo import play_games
from tournaments.models import (
    CountedGame,
    Entry,
    Ledger,
    Match,
    MatchGame,
    Season,
    Stage,
    Tournament,
)
from tournaments.players.services.statistics import update_statistics

NIGHTS_A_SEASON = 25
CORRECTIONS = 9
PARTS = {
    Tournament: "pk",
    Stage: "tournament",
    Entry: "tournament",
    Match: "tournament",
    Game: "parent",
    MatchGame: "game__parent",
    Hand: "game__parent",
    Seat: "game__parent",
    Event: "parent",
    CountedGame: "tournament",
}


def play(tournament_id):
    """Hand by hand, through the real services. Prints the owner's cookie."""
    tournament = Tournament.objects.get(pk=tournament_id)
    with transaction.atomic():
        play_games(tournament, Random(1), to_finish=100)
    owner = User.objects.create(name="Owner", email=f"{tournament_id}@example.org")
    Membership.objects.create(club=tournament.club, user=owner, role=Role.OWNER)
    browser = Client()
    browser.force_login(owner)
    print(f"sessionid={browser.cookies['sessionid'].value}")


def repeat(tournament_id, first_week, last_week):
    """Copy the night into earlier weeks, with its games' counts: far quicker than playing them."""
    club = Tournament.objects.get(pk=tournament_id).club
    # One transaction, or the server's own job would do the same work alongside.
    with club_lock(club.pk):
        update_statistics(club.pk)
        _copy(tournament_id, first_week, last_week)
        loose = list(club.tournaments.filter(seasons=None).order_by("-started_at"))
        for first in range(0, len(loose), NIGHTS_A_SEASON):
            season = Season.objects.create(club=club, name="Season", closed=first_week > 1)
            season.tournaments.set(loose[first : first + NIGHTS_A_SEASON])
        Ledger.objects.filter(club=club).update(replay_owed=True)
        update_statistics(club.pk)


def time_corrections(*club_ids):
    """Print each club's median time for the statistics job, after a correction to last night."""
    turns = [[_job_after_a_correction(club_id) for club_id in club_ids] for _ in range(CORRECTIONS)]
    print(*map(median, zip(*turns, strict=True)))


def _job_after_a_correction(club_id):
    night = Tournament.objects.filter(club=club_id).exclude(started_at=None).latest("started_at")
    game = Game.objects.filter(parent=night.pk).earliest("finished_at")
    # Never committed, so that the server's own job cannot get there first.
    with club_lock(club_id):
        update_statistics(club_id)
        put_result(Change(SYSTEM, frozenset("*")), game.pk, {"scores": game.scores[::-1]})
        began = time.perf_counter()
        update_statistics(club_id)
        transaction.set_rollback(True)
        return time.perf_counter() - began


def _copy(tournament_id, first_week, last_week):
    rows = {m: list(m.objects.filter(**{by: tournament_id}).values()) for m, by in PARTS.items()}
    ids = [row["id"] for part in rows.values() for row in part if isinstance(row.get("id"), str)]
    night = pickle.dumps(rows)
    for week in range(first_week, last_week + 1):
        for model, part in with_new_ids(night, ids).items():
            bulk.insert(model, (model(**moved(row, week)) for row in part))


def with_new_ids(night, ids):
    """Ids are all as long as each other, so they can be changed in place, inside JSON too."""
    fresh = {old.encode(): new_id().encode() for old in ids}
    an_id = re.compile(rb"[a-z0-9]{%d}" % ID_LENGTH)
    return pickle.loads(an_id.sub(lambda found: fresh.get(found[0], found[0]), night))


def moved(row, weeks):
    if isinstance(row.get("id"), int):
        del row["id"]
    if "key" in row:
        row["key"] = new_key()
    earlier = timedelta(weeks=weeks)
    return {name: v - earlier if isinstance(v, datetime) else v for name, v in row.items()}
