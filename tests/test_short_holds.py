"""Saves wait while the club's lock is held, so what is done under it must not go row by row."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.clients import Event
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.services.planning import make_plan, store_together


def queries_of_each_action(api, teams):
    event = Event(api, teams, "swiss", start=False, check_in=True)
    counts = {}
    for path, body in [
        ("entries/check-in/", {"present": list(event.names)}),
        ("seeds/", {"by": "draw"}),
        ("start/", None),
        ("round/take-back/", None),
        ("round/publish/", None),
        ("end/", None),
    ]:
        with CaptureQueriesContext(connection) as queries:
            event.do(path, body)
        counts[path] = len(queries)
    return counts


def test_twice_the_teams_take_no_more_queries(api):
    assert queries_of_each_action(api, 16) == queries_of_each_action(api, 8)


def test_planning_writes_nothing_until_it_has_the_lock(api):
    event = Event(api, 4, "round_robin", start=False)
    api.post(f"{event.path}start/")
    snapshots = [read_snapshot(Tournament.objects.get(pk=event.id))]
    with CaptureQueriesContext(connection) as queries:
        planned = make_plan(snapshots)
    assert [query["sql"] for query in queries if not query["sql"].startswith("SELECT")] == []
    store_together(planned)
    assert (len(event.matches()), event.pairings()) == (6, ["T1 v T4", "T2 v T3"])
