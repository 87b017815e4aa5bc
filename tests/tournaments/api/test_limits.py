"""The limits that docs/server.md states, at the last value allowed and the first refused."""

import pytest

from tests.clients import Event
from tests.tournaments.api.steps import refusal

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
