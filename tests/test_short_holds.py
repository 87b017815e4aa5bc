"""Saves wait while the club's lock is held, so what is done under it must not go row by row."""

import re
from functools import partial

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from scorekeeper import preparing, sql
from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Role
from scorekeeper.writing import record, rehearsal
from tests.clients import Event
from tournaments.desk.services.rounds import end_early
from tournaments.entries.services.divisions import fill_division
from tournaments.models import Entry, Tournament
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.services.planning import make_plan, store_together
from tournaments.sign_up.services.links import give_every_link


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
    for name, action in [
        ("division", lambda: fill_division(SYSTEM, event.id, "Open", [], event.names)),
        ("links", lambda: give_every_link(SYSTEM, event.id, replace=True)),
        ("copy", lambda: event.do("copy/")),
        ("delete", lambda: api.ok("DELETE", event.path)),
    ]:
        with CaptureQueriesContext(connection) as queries:
            action()
        counts[name] = len(queries)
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


HAND = {"bids": [[4, 3], [3, 3]], "tricks": [[3, 3], [4, 3]]}


@pytest.mark.django_db(transaction=True)
def test_the_draw_is_read_with_no_transaction_open_even_for_a_preview(api, member):
    teams = [{"players": [f"Ann {n}", f"Bo {n}"]} for n in range(5)]
    event, desk, locked = Event(api, teams, "swiss", start=False), member(Role.DIRECTOR), []
    entry = f"entries/{next(iter(event.names))}/"

    def note(execute, statement, *details):
        if "tournaments_match own" in statement:
            locked.append(connection.in_atomic_block)
        return execute(statement, *details)

    def confirm(name):
        page = desk.get(path := reverse("tournament-do", args=[event.id, name])).text
        previewed = re.search(r'name="previewed" value="(\w+)"', page)[1]
        assert desk.post(path, {"previewed": previewed}).status_code == 302

    with connection.execute_wrapper(note):
        event.do("start/?dry_run=true")
        assert event.status == "draft"
        confirm("start")
        event.do("round/take-back/")
        event.do("round/publish/")
        event.do("entries/", {"name": "Late"})
        event.do(entry, {"players": ["Cy", "Di"]}, "PATCH")
        event.do(f"{entry}withdraw/?dry_run=true")
        event.do("pause/")
        confirm("end")
    assert (set(locked), event.status) == ({False}, "finished")


@pytest.mark.parametrize("path", ["start/", "end/"])
def test_a_preview_stores_no_draw_and_says_what_the_action_then_does(api, path):
    event = Event(api, 4, "round_robin", start=path != "start/")
    with CaptureQueriesContext(connection) as queries:
        preview = api.post(f"{event.path}{path}?dry_run=true")
    writes = [query["sql"] for query in queries if not query["sql"].startswith("SELECT")]
    assert [each for each in writes if re.search("tournaments_match|scorekeeper_game", each)] == []

    told = len(api.list("events/"))
    event.do(path)
    assert preview["effects"] == [each["summary"] for each in api.list("events/")[told:]]
    stored = api.get(event.path)
    assert all(preview[name] == stored[name] for name in ("status", "settled", "stages"))


@pytest.fixture
def meanwhile(monkeypatch):
    """Has each of the given things done after one preparation. Gives a list of the preparations."""
    ready, tries = preparing.ready, []

    def arrange(*things):
        def overtaken(noted):
            tries.append(noted)
            monkeypatch.setattr(preparing, "ready", ready)
            for thing in things[len(tries) - 1 : len(tries)]:
                thing()
            monkeypatch.setattr(preparing, "ready", overtaken)
            return ready(noted)

        monkeypatch.setattr(preparing, "ready", overtaken)
        return tries

    return arrange


def test_results_that_land_while_an_end_is_prepared_still_count(api, meanwhile):
    event = Event(api, 6, "swiss")
    games = [match["game"] for match in event.matches("playing")]
    results = [
        partial(api.ok, "PUT", f"games/{game}/result/", {"scores": [500, 300]})
        for game in games[:2]
    ]
    tries = meanwhile(*results)
    event.do("end/")
    assert [match["status"] for match in event.matches()] == ["finished", "finished", "void"]
    assert len(tries) == 3
    assert [each["type"] for each in api.list("events/")].count("tournament.ended") == 1


def test_a_hand_costs_no_second_try_but_keeps_its_round_from_being_taken_back(api, meanwhile):
    event = Event(api, 4, "swiss")
    before = event.pairings()
    tries = meanwhile(lambda: api.ok("PUT", f"games/{event.matches()[0]['game']}/hands/1/", HAND))
    refusal = event.attempt("round/take-back/").json()["detail"]
    assert refusal == "This round has a score, so it cannot be taken back."
    assert (len(tries), event.pairings()) == (1, before)


def test_a_draw_that_the_job_stores_meanwhile_is_not_stored_twice(api, meanwhile):
    # On a break, a round robin's draw calls nobody and so writes no event.
    event = Event(api, 4, "round_robin", start=False)
    api.post(f"{event.path}start/")
    api.post(f"{event.path}breaks/", {"minutes": 10})
    tries = meanwhile(event.settle)
    event.do("entries/{T4}/withdraw/")
    assert (len(tries), len(event.matches())) == (2, 6)


def test_two_who_sign_up_at_once_do_not_both_get_the_last_place(api, meanwhile):
    event = Event(api, 1, start=False, sign_up=True, sign_up_cap=2, waitlist=True)
    link = {"Authorization": f"Bearer {api.get(event.path)['sign_up_key']}"}

    def sign_up(*players):
        api.ok("POST", f"{event.path}sign-up/", {"players": players}, link)

    meanwhile(lambda: sign_up("Ann", "Bo"))
    sign_up("Cy", "Di")
    waiting = Entry.objects.order_by("seed").values_list("name", "waiting")
    assert list(waiting) == [("T1", False), ("Ann & Bo", False), ("Cy & Di", True)]


def test_a_write_while_preparing_is_refused(club):
    with pytest.raises(RuntimeError, match="Leave this for `later`: UPDATE"):
        preparing.prepare_and_store(club.pk, partial(sql.update, club, "name"), version=int)


@pytest.mark.django_db(transaction=True)
def test_a_preview_that_cannot_get_the_lock_back_stores_nothing(api, meanwhile, monkeypatch):
    event = Event(api, 4)

    def busy(watch):
        raise OperationalError("database is locked")

    def hold_the_lock():
        record(SYSTEM, Tournament.objects.get(), "clock.paused")
        monkeypatch.setattr("scorekeeper.writing._Watch.begin", busy)

    meanwhile(hold_the_lock, hold_the_lock)
    with pytest.raises(OperationalError), rehearsal():
        end_early(SYSTEM, event.id)
    assert event.status == "running"
