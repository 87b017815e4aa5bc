"""A result that the table has entered, until the opponents or the desk agree with it."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.clients import Event
from tests.games.tables import Table
from tests.pages import text


@pytest.fixture
def event(api):
    return Event(api, 2, results_by="confirmed")


@pytest.fixture
def desk(api, event):
    return Table(api, event.matches("playing")[0]["game"])


def test_its_entry_change_and_reversal_each_have_an_author_and_a_reason(api, desk):
    desk.phone.result({"scores": [500, 300]})
    desk.phone.result({"scores": [300, 500], "reason": "Wrong way round"}, etag=desk.etag)
    desk.send("DELETE", "result/", {"reason": "Wrong table"}, etag=desk.etag)

    first = {"scores": [500, 300], "winner": 0, "drawn": False, "ended_by": "totals"}
    second = {"scores": [300, 500], "winner": 1, "drawn": False, "ended_by": "totals"}
    fields = ("type", "actor", "reason", "before", "after")
    assert [tuple(map(each.get, fields)) for each in api.list(f"{desk.path}history/")] == [
        ("result.proposed", "The table", "", None, first),
        ("result.changed", "The table", "Wrong way round", first, second),
        ("result.withdrawn", "API token “Tests”", "Wrong table", second, None),
    ]


def test_the_game_finishes_only_when_it_is_confirmed(desk):
    desk.phone.result({"scores": [500, 300]})
    desk.send("PATCH", "", {"first_dealer": 2})
    assert desk.game["awaits_confirmation"] is True

    desk.phone.send("POST", "confirm/")
    assert desk.history() == ["result.proposed", "game.changed", "game.finished"]


def test_the_live_page_follows_it(event, desk):
    def shows_the_score():
        return "512" in text(Client().get(f"/t/{event.id}/"))

    assert not shows_the_score()
    desk.phone.result({"scores": [512, 300]})
    assert shows_the_score()
    desk.phone.send("DELETE", "result/", etag=desk.etag)
    assert not shows_the_score()


@pytest.mark.parametrize("settled_by", ["dismissing", "confirming", "correcting"])
def test_other_phones_hear_of_a_dispute_and_of_its_end(api, desk, settled_by):
    def state():
        return desk.game["disputed"], desk.etag

    desk.phone.result({"scores": [500, 300]})
    assert state() == (False, '"2"')
    for _ in range(2):
        call = desk.phone.send("POST", "calls/", {"kind": "dispute"}).json()
    assert state() == (True, '"3"')

    if settled_by == "dismissing":
        api.ok("DELETE", f"calls/{call['id']}/")
    elif settled_by == "confirming":
        assert desk.send("POST", "confirm/").json()["disputed"] is False
    else:
        assert desk.result({"scores": [300, 500]}, etag=desk.etag).json()["disputed"] is False
    assert state() == (False, '"4"')
    assert desk.history()[-1] == "call.closed"


def test_saving_a_hand_does_not_look_for_disputes(desk):
    phone = desk.phone
    with CaptureQueriesContext(connection) as queries:
        assert phone.put(1).json()["disputed"] is False

    assert [query for query in queries if "scorekeeper_call" in query["sql"]] == []
