"""Fill a server with copies of two clubs. These run in `scorekeeper shell`, beside the server."""

import json
import pickle
from collections import defaultdict

from django.db import transaction
from django.db.models import Max

from benchmarks.load.past import moved, with_new_ids
from scorekeeper.access.callers import SESSION_KEYS
from scorekeeper.access.sessions import SessionStore
from scorekeeper.models import Club, Game
from scorekeeper.travel.tables import travelling_tables
from tournaments.models import Ledger, Tournament


@transaction.atomic
def copy_club(tournament_id, copies, counted=False):
    """Copy the tournament's club, and return the tournament's new ids.

    The server then works out each copy's statistics, unless they are marked as `counted`.
    """
    club = Tournament.objects.get(pk=tournament_id).club_id
    rows = {Club: list(Club.objects.filter(pk=club).values())}
    rows |= {model: list(table.of(club).values()) for model, table in travelling_tables().items()}
    ids = [row["id"] for part in rows.values() for row in part if isinstance(row.get("id"), str)]
    original, made = pickle.dumps(list(rows.values())), defaultdict(list)
    for _ in range(copies):
        for model, part in zip(rows, with_new_ids(original, ids), strict=True):
            made[model] += [model(**moved(row, weeks=0)) for row in part]
    for model, part in made.items():
        model.objects.bulk_create(part, batch_size=1000)
    unread = Club.objects.filter(pk__in=[each.pk for each in made[Club] if counted])
    last_events = unread.values_list("pk", Max("events__pk"))
    Ledger.objects.bulk_create(Ledger(club_id=pk, read_to=last) for pk, last in last_events)
    return [each.pk for each in made[Tournament]]


@transaction.atomic
def seat(tournament_ids):
    """Print, by tournament and game, the session of a phone that may score it."""
    sessions = defaultdict(dict)
    for game in Game.objects.filter(parent__in=tournament_ids, ended_by=""):
        session = SessionStore()
        session[SESSION_KEYS] = [[game.pk, game.key]]
        session.create()
        sessions[game.parent][game.pk] = session.session_key
    print(json.dumps(sessions))
