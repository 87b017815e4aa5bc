"""A PUT is judged in five steps, and each outranks those after it."""

import pytest

from tests.clients import Event
from tests.games.tables import BIDS, HAND, OTHER, Table, refusal

STALE = '"1"'


def test_1_a_late_retry_cannot_bring_back_a_hand_that_was_undone(table):
    first = table.put(1, key="queued")
    table.undo(1, etag=table.etag)
    again = table.put(1, key="queued")
    assert (again.status_code, again["ETag"], again.json()) == (201, first["ETag"], first.json())
    assert table.game["hands"] == []


@pytest.mark.parametrize("sent", [HAND, BIDS])
@pytest.mark.parametrize("etag", [None, STALE])
def test_2_what_is_stored_succeeds_and_changes_nothing(table, sent, etag):
    stored = table.put(1)
    again = table.put(1, sent, etag=etag)
    assert (again.status_code, again["ETag"], again.json()) == (200, '"2"', stored.json())
    assert table.history() == ["game.created", "hand.recorded"]


def test_2_the_stored_result_succeeds_however_it_is_put(table):
    table.result({"scores": [500, 300]})
    again = table.result({"scores": [500, 300], "winner": 0}, etag=STALE)
    assert (again.status_code, again["ETag"]) == (200, '"2"')


def test_2_the_hand_that_ended_the_game_can_be_sent_again(api):
    table = Table.started(api, target=50)
    assert [table.put(1).status_code, table.put(1).status_code] == [201, 200]


@pytest.mark.parametrize(
    ("path", "body"), [("hands/1/", OTHER), ("hands/2/", HAND), ("result/", {"forfeit": 0})]
)
def test_3_a_stale_etag_gets_412_and_the_stored_game(table, path, body):
    stored = table.put(1).json()
    response = table.send("PUT", path, body, etag=STALE)
    assert refusal(response) == (412, "stale")
    assert (response["ETag"], response.json()["game"], table.game) == ('"2"', stored, stored)


def test_3_the_current_etag_makes_a_correction_with_a_reason(table, api):
    table.put(1)
    table.put(2)
    response = table.put(1, {**OTHER, "reason": "Misheard"}, etag=table.etag)
    assert (response.status_code, response.json()["scores"]) == (200, [122, 102])
    event = api.list("events/")[-1]
    assert (event["type"], event["reason"]) == ("hand.corrected", "Misheard")
    assert (event["before"], event["after"]) == ({"number": 1, **HAND}, {"number": 1, **OTHER})


def test_3_a_result_is_corrected_likewise(table):
    table.result({"scores": [500, 300]})
    assert table.result({"scores": [300, 500]}, etag=table.etag).json()["winner"] == 1
    assert table.history()[1:] == ["game.finished", "game.corrected"]


def test_3_a_table_cannot_correct_a_game_that_it_has_handed_in(api):
    phone = Table(api, Event(api, 2).matches()[0]["game"]).phone
    phone.result({"forfeit": 0})
    assert refusal(phone.result({"forfeit": 1}, etag=STALE)) == (412, "stale")
    assert refusal(phone.result({"forfeit": 1}, etag=phone.etag)) == (409, "conflict")


@pytest.mark.parametrize("sent", [HAND, {"tricks": [9, 4]}])
def test_4_tricks_are_added_to_stored_bids(table, sent):
    assert table.put(1, BIDS).status_code == 201
    response = table.put(1, sent)
    assert (response.status_code, response.json()["scores"]) == (200, [72, 40])


@pytest.mark.parametrize(
    ("stored", "path", "body"),
    [
        (("hands/1/", HAND), "hands/1/", OTHER),
        (("hands/1/", BIDS), "hands/1/", OTHER),
        (("hands/1/", BIDS), "hands/2/", HAND),
        (("hands/1/", HAND), "hands/3/", HAND),
        (("result/", {"forfeit": 0}), "hands/1/", HAND),
        (("result/", {"forfeit": 0}), "result/", {"forfeit": 1}),
    ],
)
def test_5_anything_else_gets_409_and_the_stored_game(table, stored, path, body):
    game = table.send("PUT", *stored).json()
    response = table.send("PUT", path, body)
    assert refusal(response) == (409, "conflict")
    assert (response["ETag"], response.json()["game"], table.game) == ('"2"', game, game)


@pytest.mark.parametrize("key", [None, "queued"])
def test_5_a_clash_from_a_tables_phone_is_kept_once_for_the_desk(api, key):
    event = Event(api, 2)
    desk = Table(api, event.matches()[0]["game"])
    desk.put(1)
    assert desk.put(1, OTHER).status_code == 409
    assert api.get(f"{event.path}desk/")["calls"] == []
    assert [desk.phone.put(1, OTHER, key=key).status_code for _ in range(2)] == [409, 409]
    (call,) = api.get(f"{event.path}desk/")["calls"]
    assert (call["kind"], call["sent"]) == ("refused", {"hand": 1, "entry": OTHER})
