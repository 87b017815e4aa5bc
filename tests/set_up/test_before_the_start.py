import pytest

from tests.clients import Api, Event
from tests.games.tables import faults, refusal


@pytest.mark.parametrize("individuals", [False, True])
def test_every_offer_can_be_made_and_takes_as_long_as_it_said(api, reader, individuals):
    night = {"entries": 12, "tables": 4, "minutes": 240, "individuals": individuals}
    offers = reader.post("advice/", night)["offers"]
    assert len(offers) == (3 if individuals else 7)
    for offer in offers:
        event = Event(api, 12, *offer["stages"], tables=4, start=False)
        estimate = api.get(f"{event.path}estimate/")
        assert {name: estimate[name] for name in offer["estimate"]} == offer["estimate"]


def test_advice_needs_rules_for_two_sides(api):
    response = api.send("POST", "advice/", {"entries": 8, "rules": {"preset": "solo"}})
    assert faults(response) == {"#/rules": "A match has two sides, and these rules 4."}


def test_an_estimate_says_why_the_event_cannot_start(api):
    event = Event(api, 3, "swiss", {"format": "single_elimination", "take": 4}, start=False)
    assert faults(api.send("GET", f"{event.path}estimate/")) == {
        "#/stages/1/take": "A cut of 4 is larger than the field of 3."
    }


def test_each_stage_and_final_has_a_rule_sheet(api, stranger):
    last = {
        "format": "single_elimination",
        "rules": {"target": 300},
        "final_rules": {"target": 400},
    }
    path = f"{Event(api, 4, 'swiss', last, start=False).path}rule-sheet/"
    queries = ("", "?stage=2", "?stage=2&final=true")
    assert [stranger.get(path + query)["rules"]["target"] for query in queries] == [500, 300, 400]
    assert refusal(stranger.send("GET", f"{path}?stage=3")) == (404, "not_found")


def test_many_check_in_at_once_or_none_do(api):
    event = Event(api, 3, check_in=True, start=False)
    a, b, c = event.names
    path = "entries/check-in/"
    assert event.do(path, {"present": [a, b]}) == {"present": [a, b], "absent": [c]}
    assert list(faults(event.attempt(path, {"present": [c, "nobody"]}))) == ["#/present/1"]
    assert list(faults(event.attempt(path, {"present": [c], "absent": [c]}))) == ["#/absent/0"]
    assert event.do(path, {"absent": [a]}) == {"present": [b], "absent": [a, c]}


def test_players_sign_up_with_the_key_until_it_is_full_or_closed(api):
    event = Event(api, 1, sign_up=True, sign_up_cap=2, private=True, start=False)
    players, path = Api(api.get(event.path)["sign_up_key"]), f"{event.path}sign-up/"
    assert list(faults(players.send("POST", path, {}))) == ["#/name"]
    entry = players.post(path, {"players": ["Ann", "Bo"], "contact": "555-0100"})
    assert (entry["name"], entry["seed"], "contact" in entry) == ("Ann & Bo", 2, False)
    assert refusal(players.send("POST", path, {"name": "Late"})) == (409, "conflict")
    api.post(f"{event.path}start/")
    assert refusal(players.send("POST", path, {"name": "Late"})) == (404, "not_found")


def test_a_sign_up_key_opens_nothing_else(api):
    event, other = (Event(api, 1, sign_up=True, start=False) for _ in range(2))
    players = Api(api.get(event.path)["sign_up_key"])
    assert players.send("POST", f"{other.path}sign-up/", {"name": "A"}).status_code == 404
    assert players.send("POST", f"{event.path}entries/", {"name": "A"}).status_code == 401
