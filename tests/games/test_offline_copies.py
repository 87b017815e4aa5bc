"""Which pages a browser may keep. What each browser then does is among the journeys."""

import pytest
from django.test import Client

from tests.clients import Event

KEPT, NOT_KEPT = "private, max-age=50400", "private, no-cache"


def card_of(event):
    return "/table/" + event.api.list(f"{event.path}tables/")[0]["url"].split("/table/")[1]


@pytest.mark.parametrize(("private", "for_an_organizer"), [(False, KEPT), (True, NOT_KEPT)])
def test_who_keeps_a_pad(api, member, private, for_an_organizer):
    table = Client()
    pad = table.get(card_of(Event(api, 2, private=private))).url

    kept = table.get(pad)
    assert kept["Cache-Control"] == KEPT
    assert "Cookie" in kept["Vary"]
    assert member().get(pad)["Cache-Control"] == for_an_organizer


def test_a_watchers_page_and_one_with_a_message_are_not_kept(member, table):
    pad, desk = f"/g/{table.id}/", member()
    assert Client().get(pad)["Cache-Control"] == NOT_KEPT

    desk.post(f"{pad}result/", {"forfeit": 0, "confirmed": ""})
    assert [desk.get(pad)["Cache-Control"] for _ in range(2)] == [NOT_KEPT, KEPT]


def test_a_cards_redirect_is_never_kept_and_its_copy_names_no_game_and_grants_nothing(api):
    card = card_of(Event(api, 2))
    scan = Client().get(card)
    assert (scan.status_code, scan["Cache-Control"]) == (302, NOT_KEPT)

    from_a_pad = {"Referer": f"http://testserver{scan.url}"}
    copy = Client().get(card, headers=from_a_pad)
    assert (copy.status_code, copy["Cache-Control"]) == (200, KEPT)
    assert scan.url not in copy.text
    assert not copy.cookies
    assert Client().get(f"{card}?now", headers=from_a_pad).url == scan.url
