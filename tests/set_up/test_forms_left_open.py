"""A form that was left open saves what this person changed, and keeps a colleague's changes."""

import pytest

from tests.clients import Event
from tests.pages import fields
from tournaments.engine.formats.swiss import Swiss
from tournaments.models import Entry, Stage, Tournament


@pytest.fixture
def left_open(member):
    """Opens a page. What it gives sends the form later, with some fields typed or unticked."""
    client = member()

    def opened(path):
        shown = fields(client.get(path))

        def send(typed, status=302):
            nonlocal shown
            sent = {name: value for name, value in (shown | typed).items() if value is not None}
            answer = client.post(path, sent)
            assert answer.status_code == status
            shown = fields(answer)

        return send

    return opened


def test_settings(api, left_open):
    event = Event(api, 4, start=False, tables=2, check_in=True, closes_at="2030-07-02T23:00Z")
    send = left_open(f"/t/{event.id}/settings/")
    event.do("", {"private": True, "tables": None, "starts_at": "2030-07-02T19:00:00Z"}, "PATCH")
    send({"name": "Renamed", "check_in": None, "closes_at": ""})

    saved = Tournament.objects.get()
    assert (saved.name, saved.check_in, saved.closes_at) == ("Renamed", False, None)
    assert (saved.private, saved.tables) == (True, None)
    assert saved.starts_at.isoformat() == "2030-07-02T19:00:00+00:00"


def test_a_form_that_came_back_with_an_error(api, left_open):
    event = Event(api, 4, start=False, tables=2)
    send = left_open(f"/t/{event.id}/settings/")
    event.do("", {"tables": 3, "private": True}, "PATCH")
    send({"name": "Renamed", "closes_at": "soon"}, status=400)
    event.do("", {"tables": 4}, "PATCH")
    send({"closes_at": "2030-07-02T23:00"})

    saved = Tournament.objects.get()
    assert (saved.name, saved.closes_at.hour, saved.tables, saved.private) == (
        "Renamed",
        23,
        4,
        True,
    )


def test_rules(api, left_open):
    event = Event(api, 4)
    send = left_open(f"/t/{event.id}/rules/change/")
    event.do("", {"rules": {"target": 300}}, "PATCH")
    send({"rules-max_hands": "8"})

    rules = Tournament.objects.get().rules
    assert (rules["target"], rules["max_hands"]) == (300, 8)


def test_a_stage(api, left_open):
    event = Event(api, 6, {"format": "swiss", "rounds": 2})
    send = left_open(f"/t/{event.id}/stages/1/")
    event.do("stages/1/", {"rounds": 4, "tie_breaks": ["points_for"]}, "PATCH")
    send({"target": "250"})

    stage = Stage.objects.get()
    assert (stage.kind, stage.tie_breaks) == (Swiss(rounds=4), ["points_for"])
    assert stage.rules == {"target": 250}


def test_an_entry(api, left_open):
    event = Event(api, [{"players": ["Ann", "Bo"]}, {"name": "Kings"}], start=False)
    path = f"entries/{event.ids['Ann & Bo']}/"
    send = left_open(f"/t/{event.id}/{path}")
    event.do(path, {"players": ["Ann", "Cy"], "pinned_table": 1}, "PATCH")
    left_open(f"/t/{event.id}/{path}")({"seed": "2"})
    send({"contact": "555 0100"})

    entry = Entry.objects.get(contact="555 0100")
    assert (entry.name, entry.player_names) == ("Ann & Cy", ["Ann", "Cy"])
    assert (entry.pinned_table, entry.seed) == (1, 2)
