"""Labels on entries, which standings and prizes can be limited to."""

import pytest

from tests.clients import Event
from tests.money.steps import payouts, told
from tests.pages import text

DIVISIONS = {"T1": "", "T2": "Over 60", "T3": "Juniors", "T4": "over 60"}


@pytest.fixture
def event(api):
    entries = [{"name": name, "division": division} for name, division in DIVISIONS.items()]
    prizes = [{"amount": 100 * (3 - at), "place": at, "division": "OVER 60"} for at in (1, 2)]
    event = Event(api, entries, "round_robin", prizes=prizes)
    event.play_out()
    return event


def test_a_divisions_prizes_follow_its_members(event):
    assert payouts(event) == {"T2": 200, "T4": 100}

    event.do("entries/{T1}/", {"division": " Over  60"}, "PATCH")

    assert payouts(event) == {"T1": 200, "T2": 100}
    assert told(event, "entry.changed") == ["T1 is in the division Over 60"]


def test_standings_can_show_one_division_with_overall_ranks(event, client):
    rows = event.api.list(f"{event.path}standings/?division=over 60")
    assert [(row["rank"], row["name"], row["division"]) for row in rows] == [
        (2, "T2", "Over 60"),
        (4, "T4", "over 60"),
    ]
    for page in ("standings/", "print/standings/"):
        shown = text(client.get(f"/t/{event.id}/{page}?division=Juniors"))
        assert "Juniors" in shown
        assert [name for name in DIVISIONS if f"{name[1]} {name}" in shown] == ["T3"]
    assert "Nobody is in that division." in text(client.get(f"/t/{event.id}/standings/?division=X"))
    exported = event.api.get(f"{event.path}export/standings.json")
    assert {row["name"]: row["division"] or "" for row in exported} == DIVISIONS


def test_a_prizes_division_is_offered_at_the_desk_and_at_sign_up(api, client, member):
    event = Event(api, 0, start=False, sign_up=True, public_sign_up=True)
    sign_up = f"/t/{event.id}/sign-up/"
    assert "division" not in text(client.get(sign_up))

    prizes = [{"amount": 500, "place": 1, "division": name} for name in ("Over 60", "Juniors")]
    api.ok("PATCH", event.path, {"prizes": prizes})
    assert "Juniors Over 60" in text(member().get(f"/t/{event.id}/entries/divisions/"))
    assert "Juniors Over 60 None of these" in text(client.get(sign_up))
    sent = [("Ann", "Over 60"), ("Bo", ""), ("Cy", "Pros")]
    answers = [client.post(sign_up, {"player": who, "division": name}) for who, name in sent]
    assert [answer.status_code for answer in answers] == [200, 200, 400]
    assert [entry["division"] for entry in api.list(f"{event.path}entries/")] == ["Over 60", ""]


def test_one_save_renames_a_division_and_changes_who_is_in_it(event, member):
    page, director, ids = f"/t/{event.id}/entries/divisions/?division=Over 60", member(), event.ids
    assert "T1 T2 T3 (now in Juniors) T4" in text(director.get(page))

    ticks = {"were_in": [ids["T2"], ids["T4"]], "are_in": [ids["T1"], ids["T2"]]}
    director.post(page, {"name": "Seniors", **ticks})

    divisions = [entry["division"] for entry in event.api.list(f"{event.path}entries/")]
    assert divisions == ["Seniors", "Seniors", "Juniors", ""]
