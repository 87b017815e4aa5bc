"""The sign-up link takes a team once."""

from urllib.parse import urlsplit

import pytest

from tests import pages
from tests.clients import Api, Event
from tests.running.steps import every_row

ACES = {"name": "Aces", "players": ["Zoë O’Hara", "Bo"], "contact": "(555) 010-0123"}
CY = {"players": ["Cy"], "contact": "(555) 010-0456"}


@pytest.fixture
def event(api):
    entries = [{**ACES, "external_id": "order-7"}, CY, {"name": "Kings"}]
    return Event(api, entries, start=False, sign_up=True, private=True)


def sign_up(event, given):
    return Api(event.api.get(event.path)["sign_up_key"]).post(f"{event.path}sign-up/", given)


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ({"name": "Aces", "players": ["Zoë O’Hara", "Bo"]}, "Aces"),
        ({"players": ["bo", "Zoe O'Hara"], "contact": "bo@example.org"}, "Aces"),
        ({"name": "Deuces", "players": ["Bo", "Zoë O’Hara"]}, "Aces"),
        ({"name": "aces", "players": ["Bo"], "contact": "bo@example.org"}, "Aces"),
        ({"players": ["Bo"], "contact": "+1 555 010 0123"}, "Aces"),
        ({"name": "ACES"}, "Aces"),
        ({"players": ["cy"]}, "Cy"),
        ({"players": ["Cy"], "contact": "5550100456"}, "Cy"),
        ({"name": "Kings", "players": ["Di", "Ed"]}, "Kings"),
    ],
)
def test_a_repeat_changes_nothing_even_when_every_place_is_taken(event, given, name):
    event.do("", {"sign_up_cap": 3}, "PATCH")
    before = every_row()
    answer = sign_up(event, given)
    assert (answer["id"], answer["external_id"], answer["warnings"]) == (event.ids[name], "", [])
    assert answer["name"] == given.get("name", " & ".join(given.get("players", [])))
    assert set(answer["players"]) <= set(given.get("players", []))
    assert every_row() == before


@pytest.mark.parametrize(
    "given",
    [
        {"name": "Aces", "players": ["Di", "Ed"]},
        {"players": ["Bo", "Di"]},
        {"players": ["Bo"]},
        {"players": ["Cy"], "contact": "555 010 0999"},
    ],
)
def test_others_who_share_a_name_are_let_in_and_only_the_desk_is_warned(event, given):
    answer = sign_up(event, given)
    assert (answer["seed"], answer["warnings"]) == (4, [])
    assert event.api.get(f"{event.path}entries/{answer['id']}/")["warnings"]


def test_a_team_that_withdrew_may_sign_up_again_as_the_same_players(event):
    was = event.do("entries/{Aces}/withdraw/")
    again = sign_up(event, ACES)
    assert (again["seed"], again["player_ids"]) == (4, was["player_ids"])


def test_the_page_tells_a_repeat_only_that_the_team_is_in(event, client):
    path = urlsplit(event.api.get(event.path)["sign_up_url"]).path
    page = client.post(path, {"player": "Bo", "partner": "Zoe O'Hara"})
    assert "You are in, Bo & Zoe O'Hara" in pages.text(page)
    assert [word for word in ("Aces", "010-0123", event.ids["Aces"]) if word in page.text] == []
