"""A dry run says what would follow, and leaves nothing behind."""

import pytest

from tests.clients import Event
from tests.running.steps import every_row, history


def rehearse_then_do(event, method, path, body=None, headers=None):
    before, known = every_row(), len(history(event))
    effects = event.api.ok(method, f"{path}?dry_run=true", body, headers)["effects"]
    assert every_row() == before

    event.api.ok(method, path, body, headers)
    event.settle()
    assert effects == [each["summary"] for each in history(event)[known:]]
    return effects


def test_a_correction_and_its_replay(api):
    event = Event(api, 4)
    event.play_sitting()
    match = event.match("T1", "T4")
    seen = {"If-Match": api.etag(match["game"])}

    path = f"games/{match['game']}/result/"
    assert rehearse_then_do(event, "PUT", path, {"scores": [300, 500]}, seen) == [
        "T4 beat T1 500 to 300",
        "Match 1 (T1 v T4) is held for the director: it affects 1 later match",
    ]
    path = f"matches/{match['id']}/resolve/"
    assert rehearse_then_do(event, "POST", path, {"decision": "replay"}) == [
        "Match 1: what followed is replayed",
        "Match 3 (T1 v T2) is voided",
        "Match 1 (T1 v T4) goes to T4",
        "Match 4 (T4 v T2) is called to table 1",
    ]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "entries/{T1}/withdraw/", None),
        ("POST", "entries/", {"name": "Late", "players": ["Ann", "Bo"]}),
        ("PATCH", "entries/{T1}/", {"players": ["Cy", "Di"]}),
        ("POST", "entries/{T1}/rest/", {}),
        ("POST", "entries/{T1}/award/", {"wins": 1, "reason": "Set up the hall"}),
        ("POST", "round/take-back/", None),
        ("POST", "pause/", None),
        ("POST", "end/", None),
        ("PUT", "tables/1/", {"closed": True}),
        ("PATCH", "stages/1/", {"rounds": 2}),
        ("PATCH", "", {"tables": 1}),
    ],
)
def test_each_of_the_directors_actions(api, method, path, body):
    event = Event(api, 6, {"format": "swiss", "rounds": 3})

    assert rehearse_then_do(event, method, event.path + path.format(**event.ids), body)


def test_the_start(api):
    event = Event(api, 2, start=False)

    assert rehearse_then_do(event, "POST", f"{event.path}start/") == [
        "Started with 2 entries",
        "Match 1 (T1 v T2) is called to table 1",
    ]
