"""The desk takes in the hands of a phone that cannot send them, and replaces none."""

import json

import pytest
from django.test import Client

from scorekeeper.models import Role
from tests.games.tables import BIDS, HAND, OTHER


@pytest.fixture
def desk(member):
    return member(Role.SCORER)


def text_for(table, *hands):
    return json.dumps({"game": table.id, "hands": dict(enumerate(hands, start=1))})


def check(desk, text):
    return desk.post("/hands/", {"text": text})


def confirm(desk, text, preview):
    fingerprint = preview.context["preview"].fingerprint
    return desk.post("/hands/", {"text": text, "previewed": fingerprint, "confirmed": ""})


def outcomes(preview):
    return [(each.number, each.added, each.fault) for each in preview.context["outcomes"]]


def sheet(table):
    return [(hand["bids"], hand.get("tricks")) for hand in table.game["hands"]]


def test_hands_are_previewed_then_saved_with_a_reason(desk, table):
    table.put(1)
    table.put(2, BIDS)
    text = text_for(table, HAND, HAND, OTHER)

    preview = check(desk, text)
    assert outcomes(preview) == [(1, False, ""), (2, True, ""), (3, True, "")]
    assert sheet(table) == [([7, 4], [9, 4]), ([7, 4], None)]

    assert confirm(desk, text, preview).url == f"/g/{table.id}/"
    assert sheet(table) == [([7, 4], [9, 4]), ([7, 4], [9, 4]), ([5, 6], [5, 8])]
    reasons = [event["reason"] for event in table.api.list(f"{table.path}history/")]
    assert reasons.count("Taken in from a phone with no connection") == 2


def test_a_hand_that_differs_or_cannot_stand_is_left_out_and_says_why(desk, table):
    table.put(1)
    text = text_for(table, OTHER, OTHER, {"bids": [7, 4], "tricks": [9, 9]}, HAND)

    preview = check(desk, text)
    assert outcomes(preview) == [
        (1, False, "Hand 1 is already stored, and is different."),
        (2, True, ""),
        (3, False, "The tricks add up to 18, but a hand has 13."),
        (4, False, "Hand 3 has not been recorded yet."),
    ]
    confirm(desk, text, preview)
    assert sheet(table) == [([7, 4], [9, 4]), ([5, 6], [5, 8])]


def test_nothing_is_saved_if_the_sheet_moved_on_after_the_preview(desk, table):
    text = text_for(table, HAND, HAND)
    preview = check(desk, text)
    table.put(1, OTHER)

    assert confirm(desk, text, preview).context["preview"].stale
    assert sheet(table) == [([5, 6], [5, 8])]


def test_only_somebody_who_may_score_the_game_takes_them_in(table):
    form = {"text": text_for(table, HAND), "confirmed": ""}
    assert Client().post("/hands/", form).url == "/sign-in/?next=/hands/"
    assert sheet(table) == []


@pytest.mark.parametrize(
    "text",
    [
        "hello",
        '{"game": "GAME", "hands": {"1": {"bids": [7,',
        '{"game": "GAME", "hands": [1]}',
        '{"game": "GAME", "hands": {"0": {}}}',
        '{"game": "GAME", "hands": {"1": {"\\ud800": 1}}}',
        '{"game": "no", "hands": {}}',
        pytest.param("[" * 19_000, id="nested"),
    ],
)
def test_other_text_is_refused(desk, table, text):
    answer = check(desk, text.replace("GAME", table.id))
    assert answer.status_code == 400
    assert answer.context["form"].errors == {
        "text": ["That is not a phone’s hands, or not all of it. Copy it again."]
    }
