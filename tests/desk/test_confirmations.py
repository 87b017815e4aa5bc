"""A confirmation does what its page showed, or nothing."""

import re

import pytest

from tests.clients import Event
from tests.pages import alerts, fields, text
from tournaments.models import Tournament

SWISS = {"format": "swiss", "rounds": 3}
STALE = "Something changed while this page was open"


@pytest.fixture
def owner(member):
    return member()


def test_taking_back_round_one_never_takes_back_round_two(api, owner):
    event = Event(api, 4, SWISS)
    path = f"/t/{event.id}/do/take-back/"
    left_open = fields(owner.get(path))
    event.play_sitting()

    answer = owner.post(path, left_open | {"reason": "Too early"})

    assert (answer.status_code, len(event.pairings())) == (409, 2)
    assert STALE in alerts(answer)[0]
    assert "Round 2 is taken back" in text(answer)
    assert fields(answer)["reason"] == "Too early"
    assert (owner.post(path, fields(answer)).status_code, event.pairings()) == (302, [])


@pytest.mark.parametrize("action", ["withdraw/{T1}", "end", "delete", "sit-out/{T1}"])
def test_a_page_left_open_through_a_round_does_nothing(api, owner, action):
    event = Event(api, 4, SWISS)
    path = f"/t/{event.id}/do/{action.format(**event.ids)}/"
    left_open = fields(owner.get(path))
    event.play_sitting()
    before = api.list("events/")

    answer = owner.post(path, left_open)

    assert (answer.status_code, api.list("events/")) == (409, before)
    assert owner.post(path, fields(answer)).status_code == 302
    assert api.list("events/") != before


def test_another_tables_result_does_not_get_in_the_way(api, owner):
    event = Event(api, 8, tables=2)
    path = f"/t/{event.id}/do/withdraw/{event.ids['T8']}/"
    left_open = fields(owner.get(path))
    event.beat("T4", "T5")

    assert owner.post(path, left_open).status_code == 302
    assert event.match("T1", "T8")["forfeit"]


def test_a_second_tap_on_a_confirmation_goes_on_to_the_desk(api, owner):
    event = Event(api, 4, SWISS)
    path = f"/t/{event.id}/do/withdraw/{event.ids['T1']}/"
    sent = fields(owner.get(path))

    assert [owner.post(path, sent)["Location"] for _ in range(2)] == [f"/t/{event.id}/desk/"] * 2


def test_deleting_says_how_much_would_go(api, owner):
    event = Event(api, 4, SWISS)
    event.play_sitting()

    assert "It has 4 entries and 2 games with a score." in text(
        owner.get(f"/t/{event.id}/do/delete/")
    )
    assert Tournament.objects.count() == 1


def test_the_desk_publishes_only_the_draw_that_it_showed(api, owner):
    event = Event(api, 4, {**SWISS, "review": True})

    def button():
        page = owner.get(f"/t/{event.id}/desk/").content.decode()
        return re.search(r'formaction="([^"]*/publish/[^"]*)"', page)[1]

    stale = button()
    event.add({"name": "Late"})

    assert "drawn again since you saw it" in alerts(owner.post(stale))[0]
    assert event.pairings() == []
    owner.post(button())
    assert len(event.pairings()) == 2
