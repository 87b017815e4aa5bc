"""Calling tables, and what a phone at one can do."""

from urllib.parse import urlsplit

import pytest
from django.test import Client

from scorekeeper.models import Game
from tests.clients import Api, Event
from tests.running.steps import HAND, refusal, reopen, seated

RESULT = {"scores": [500, 300]}


def phone_at(event, match=0):
    game = Game.objects.get(pk=event.matches("playing")[match]["game"])
    return Api(game.key), f"games/{game.pk}/"


def desk(event):
    return event.api.get(f"{event.path}desk/")


def card(event, table=1):
    return urlsplit(event.api.list(f"{event.path}tables/")[table - 1]["url"]).path


def score(browser, game, number=1):
    return browser.put(f"/api/v1/games/{game}/hands/{number}/", HAND, "application/json")


@pytest.mark.parametrize("kind", ["double_elimination", "round_robin", "swiss"])
def test_no_table_is_idle_while_a_match_is_ready(api, kind):
    event = Event(api, 7, kind, tables=2)

    while playing := event.matches("playing"):
        assert len(playing) == 2 or not event.matches("ready")
        event.beat(*event.sides(playing[-1]))

    assert event.status == "finished"


def test_a_knockout_does_not_wait_for_the_whole_round(api):
    event = Event(api, 8)

    event.beat("T1", "T8")
    event.beat("T4", "T5")

    assert seated(event) == {"1": "T1 v T4", "3": "T2 v T7", "4": "T3 v T6"}


def test_the_match_with_the_longest_chain_after_it_goes_first(api):
    assert seated(Event(api, 5, tables=1)) == {"1": "T4 v T5"}


def test_a_pinned_entry_stays_at_its_table(api):
    event = Event(api, 6, "round_robin", tables=3, start=False)
    event.do("entries/{T6}/", {"pinned_table": 2}, "PATCH")
    event.do("start/")
    event.play_out()

    assert [m["table"] for m in event.matches() if "T6" in event.sides(m)] == ["2"] * 5
    answer = event.attempt("entries/{T6}/", {"pinned_table": 4}, "PATCH")
    assert refusal(answer) == (400, "pinned_table: There is no table 4.")


def test_a_closed_table_finishes_its_game_and_then_waits_to_be_opened(api):
    event = Event(api, 8, tables=2)

    event.do("tables/1/", {"closed": True}, "PUT")
    event.beat("T1", "T8")
    assert seated(event) == {"2": "T4 v T5"}
    event.do("tables/1/", {"closed": False}, "PUT")

    assert seated(event) == {"1": "T2 v T7", "2": "T4 v T5"}


@pytest.mark.parametrize("confirmed_by", ["table", "desk"])
def test_a_tables_result_counts_once_it_is_confirmed(api, confirmed_by):
    event = Event(api, 2, results_by="confirmed")
    phone, game = phone_at(event)

    phone.ok("PUT", f"{game}result/", RESULT)
    event.settle()
    assert (event.status, len(desk(event)["unconfirmed"])) == ("running", 1)
    (phone if confirmed_by == "table" else api).post(f"{game}confirm/")
    event.settle()

    assert (event.status, desk(event)["unconfirmed"]) == ("finished", [])


def test_a_dispute_goes_to_the_desk_which_decides(api):
    event = Event(api, 2, results_by="confirmed")
    phone, game = phone_at(event)
    phone.ok("PUT", f"{game}result/", RESULT)

    phone.post(f"{game}calls/", {"kind": "dispute", "note": "We won"})
    assert [(call["kind"], call["note"]) for call in desk(event)["calls"]] == [
        ("dispute", "We won")
    ]
    assert phone.send("POST", f"{game}confirm/").status_code == 409
    event.beat("T2", "T1", correcting=True)

    assert (desk(event)["calls"], event.ranks()[0]) == ([], (1, "T2"))


def test_calling_the_director_twice_makes_one_call(api):
    event = Event(api, 2)
    phone, game = phone_at(event)

    for _ in range(2):
        phone.post(f"{game}calls/", {})
    (call,) = desk(event)["calls"]
    api.ok("DELETE", f"calls/{call['id']}/")

    assert desk(event)["calls"] == []


def test_a_hand_that_arrives_after_the_desks_result_is_kept_for_review(api):
    event = Event(api, 2)
    phone, game = phone_at(event)
    event.beat("T2", "T1")

    assert phone.send("PUT", f"{game}hands/1/", HAND).status_code == 409

    assert [call["sent"] for call in desk(event)["calls"]] == [{"hand": 1, "entry": HAND}]
    assert api.get(game)["scores"] == [300, 500]


def test_a_tables_code_opens_its_current_game_only(api):
    event, browser = Event(api, 4), Client()
    mine, other = (match["game"] for match in event.matches("playing"))

    assert browser.get(card(event)).url == f"/g/{mine}/"
    assert [score(browser, game).status_code for game in (mine, other)] == [201, 403]
    event.play_sitting()

    assert browser.get(card(event)).url == f"/g/{event.match('T1', 'T2')['game']}/"


def test_a_tables_code_opens_a_reopened_game_of_a_longer_match(api):
    event = Event(api, 2, {"format": "single_elimination", "best_of": 3})
    event.play_out()
    first = event.matches()[0]["games"][0]

    reopen(event, first)

    assert Client().get(card(event)).url == f"/g/{first}/"


def test_replacing_a_code_stops_the_old_card_and_the_phones_that_scanned_it(api):
    event, browser = Event(api, 2), Client()
    old, game = card(event), event.matches()[0]["game"]
    browser.get(old)

    event.do("tables/1/code/")

    assert (browser.get(old).status_code, score(browser, game).status_code) == (404, 403)
    browser.get(card(event))
    assert score(browser, game).status_code == 201


def test_going_over_to_the_desk_alone_stops_the_phones(api):
    event = Event(api, 2)
    phone, game = phone_at(event)

    event.do("", {"results_by": "desk"}, "PATCH")

    assert phone.send("PUT", f"{game}hands/1/", HAND).status_code == 401
