"""The limits that docs/server.md states, at the last value allowed and the first refused."""

import pytest

from tests.clients import Event
from tests.running.steps import refusal

SWISS = {"format": "swiss"}


@pytest.mark.parametrize("method", ["POST", "PATCH"])
def test_stages_are_counted_before_any_is_read(api, method):
    event = Event(api, 2, *[SWISS] * 8, start=False)
    path = "tournaments/" if method == "POST" else event.path

    response = api.send(method, path, {"name": "Long", "stages": [{}] * 9})

    assert response.json()["errors"] == [
        {"pointer": "#/stages", "detail": "A tournament has at most 8 stages."}
    ]


def test_entries_are_limited_in_all_and_not_only_in_one_request(api):
    event = Event(api, 1024, start=False)

    assert refusal(event.attempt("entries/", {"name": "One more"})) == (
        400,
        "A tournament holds at most 1,024 entries.",
    )


def test_the_length_of_a_name_and_of_a_reason(api):
    event = Event(api, [{"name": "n" * 80}, {"name": "T2"}])
    event.do("pause/", {"reason": "r" * 200})

    assert refusal(event.attempt("entries/", {"name": "n" * 81})) == (
        400,
        "name: Ensure this field has no more than 80 characters.",
    )
    assert refusal(event.attempt("resume/", {"reason": "r" * 201})) == (
        400,
        "reason: Ensure this field has no more than 200 characters.",
    )


def test_values_are_counted_before_any_is_read(stranger):
    def refused(players):
        return refusal(stranger.send("POST", "games/", {"sides": [{"players": ["A"] * players}]}))

    assert "no more than 4 elements" in refused(30_000 - 6)[1]
    assert refused(30_000 - 5) == (400, "The JSON holds more than 30,000 keys and values.")


def test_the_longest_game_is_within_that_count(stranger):
    won, lost = [4, 3], [3, 3]
    hands = [
        {"bids": [won, lost][::step], "tricks": [lost, won][::step], "time_called": False}
        for step in (1, -1) * 250
    ]

    sheet = stranger.post("score/", {"rules": {"floor": None}, "hands": hands})

    assert len(sheet["hands"]) == 500


def test_a_name_cannot_hold_what_a_workbook_cannot(api):
    assert refusal(Event(api, 2, start=False).attempt("entries/", {"name": "A\uffff"})) == (
        400,
        "name: A name cannot hold a NUL or another control character.",
    )
