"""Where only the desk scores, a table's card still calls the director."""

from urllib.parse import urlsplit

import pytest
from django.test import Client

from tests.clients import Api, Event
from tests.pages import text
from tests.running.steps import HAND


def card(event):
    return urlsplit(event.api.list(f"{event.path}tables/")[0]["url"]).path


def calls(event):
    return [(call["game"], call["note"]) for call in event.api.get(f"{event.path}desk/")["calls"]]


@pytest.mark.parametrize("private", [False, True])
def test_a_phone_that_scanned_the_card_can_call_and_still_cannot_score(api, private):
    event, phone = Event(api, 2, results_by="desk", private=private), Client()
    game = event.matches()[0]["game"]

    assert f'action="{card(event)}call/"' in phone.get(card(event), follow=True).content.decode()
    phone.post(f"{card(event)}call/")
    assert "The desk has your call." in text(phone.post(f"{card(event)}call/", follow=True))

    assert calls(event) == [(game, "")]
    scored = phone.put(f"/api/v1/games/{game}/hands/1/", HAND, "application/json")
    assert scored.status_code == 401


def test_somebody_who_only_has_the_games_address_is_not_offered_it(api):
    event, phone = Event(api, 4, results_by="desk"), Client()
    phone.get(card(event))

    other = phone.get(f"/g/{event.matches('playing')[1]['game']}/")

    assert "Call the director" not in text(other)


def test_the_api_takes_the_cards_code_until_the_card_is_replaced(api):
    event = Event(api, 2, results_by="desk")
    body = {"code": card(event).split("/")[-2], "note": "A renege"}

    assert Api().send("POST", "calls/", body).status_code == 201
    assert calls(event) == [(event.matches()[0]["game"], "A renege")]
    event.do("tables/1/code/")

    assert Api().send("POST", "calls/", body).status_code == 404
