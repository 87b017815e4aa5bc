"""Table cards, the poster and the TV, on a laptop whose address changes."""

import time

import pytest
from django.test import Client

from scorekeeper.server import address
from scorekeeper.web.views.filters import qr_code
from tests.clients import Event
from tests.pages import alerts, submit, text
from tournaments.tables.services.short_codes import FROM_AN_ADDRESS

NO_TABLE = ["That code opens no table. Check it, or ask the desk for a new one."]


@pytest.fixture
def event(laptop, api):
    return Event(api, 4)


def card(event):
    return event.api.list(f"{event.path}tables/")[0]


def typed(event, code, phone=None):
    return submit(phone or Client(), f"/t/{event.id}/table/", code=code)


def test_a_card_from_home_has_no_address_and_its_code_opens_the_table_in_the_hall(
    laptop, event, member
):
    owner, cards, code = member(), f"/t/{event.id}/print/cards/", card(event)["short_code"]
    assert "Let phones in" in text(owner.get(cards))
    assert "<svg" not in owner.get(cards).text
    address.allow_phones(True)
    assert qr_code(card(event)["url"]) in owner.get(cards).text
    at_home = owner.get(f"{cards}?at-home")
    assert f"{code[:4]} {code[4:]}" in text(at_home)
    assert ("<svg" in at_home.text, "192.168" in at_home.text) == (False, False)

    laptop.joins("10.0.0.5")
    phone, game = Client(headers={"Host": "10.0.0.5:8123"}), event.matches()[0]["game"]
    assert phone.get(typed(event, f" {code[:4]}-{code[4:]}", phone).url).url == f"/g/{game}/"
    hand = {"bids": [6, 6], "tricks": [7, 6]}
    assert phone.put(f"/api/v1/games/{game}/hands/1/", hand, "application/json").status_code == 201


@pytest.mark.parametrize(("private", "leads_to"), [(False, "me"), (True, "table")])
def test_the_tv_and_the_poster_carry_tonights_address(laptop, event, member, private, leads_to):
    event.do("", {"private": private}, "PATCH")
    owner = member()
    pages = [f"/t/{event.id}/{end}/" for end in ("tv", "live/tv/code", "print/poster")]
    assert [page for page in pages if "<svg" in owner.get(page).text] == []

    address.allow_phones(True)
    for ip in ("192.168.1.20", "10.0.0.5"):
        laptop.joins(ip)
        code = qr_code(f"http://{ip}:8123/t/{event.id}/{leads_to}/")
        assert [page for page in pages if code in owner.get(page).text] == pages
    assert typed(event, card(event)["short_code"]).status_code == 302


def test_a_new_code_ends_the_short_one_too(event):
    old = card(event)["short_code"]
    event.do("tables/1/code/")

    assert alerts(typed(event, old)) == NO_TABLE
    assert card(event)["url"].endswith(typed(event, card(event)["short_code"]).url)


def test_a_code_is_looked_for_in_every_event_only_on_a_laptop(api, event, settings):
    code = card(event)["short_code"]
    assert alerts(typed(Event(api, 2), code)) == NO_TABLE
    in_arabic = code.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
    assert card(event)["url"].endswith(submit(Client(), "/table/", code=in_arabic).url)
    assert alerts(typed(event, "1234")) == ["A table’s code has 8 digits."]

    settings.PUBLIC_URL = "http://scores.example.org"
    assert Client().post("/table/", {"code": code}).status_code == 404


def test_a_guesser_is_stopped_and_the_hall_at_the_same_address_is_not(event, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000)
    right, guesser = card(event)["short_code"], Client()
    wrong = f"{(int(right) + 1) % 10**8:08}"
    for _ in range(FROM_AN_ADDRESS.most - 11):
        FROM_AN_ADDRESS.spend("127.0.0.1")

    answers = [alerts(typed(event, code, guesser)) for code in [wrong] * 12 + [right]]

    assert answers == [NO_TABLE] * 10 + [["Too many wrong codes. Try again in 5 minutes."]] * 3
    assert {typed(event, right).status_code for _ in range(3)} == {302}
    assert alerts(typed(event, wrong)) == NO_TABLE
    assert alerts(typed(event, right))[0].startswith("Too many wrong codes from this network.")
    assert Client().get(card(event)["url"]).status_code == 302
