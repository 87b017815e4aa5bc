from datetime import datetime

from tests.clients import Event
from tests.games.tables import HAND, Table


def test_an_event_says_who_changed_what(table, reader):
    table.put(1)
    event = reader.list("events/")[-1]
    assert datetime.fromisoformat(event.pop("created_at")).tzname() == "UTC"
    assert isinstance(event.pop("id"), str)
    assert event == {
        "type": "hand.recorded",
        "subject": table.id,
        "tournament": None,
        "summary": "Hand 1 recorded",
        "actor": "API token “Tests”",
        "reason": "",
        "before": None,
        "after": {"number": 1, **HAND},
    }


def test_the_cursor_walks_the_clubs_own_events(table, api, rival):
    for number in range(1, 5):
        table.put(number)
        Table.started(rival)
    everything = api.list("events/")
    assert [event["type"] for event in everything[:2]] == ["club.created", "token.created"]
    assert [event["subject"] for event in everything[2:]] == [table.id] * 5
    first = api.get("events/?limit=2")
    assert first["results"] == everything[:2]
    assert first["next"].endswith(f"events/?after={everything[1]['id']}&limit=2")
    assert api.list(f"events/?after={everything[1]['id']}") == everything[2:]
    assert api.get(f"events/?after={everything[-1]['id']}") == {"results": [], "next": None}


def test_filters(table, api):
    event = Event(api, 2)
    (called,) = api.list("events/?type=match.called")
    assert (called["tournament"], called["subject"]) == (event.id, event.matches()[0]["id"])
    assert api.list(f"events/?tournament={event.id}") == api.list("events/")[3:]
    assert api.list(f"events/?subject={table.id}") == api.list("events/")[2:3]


def test_the_embedded_standings_may_be_framed_unlike_other_pages(api, client):
    event = Event(api, 2)
    embedded = client.get(f"/t/{event.id}/embed/")
    assert "T1" in embedded.text
    assert "X-Frame-Options" not in embedded
    assert "frame-ancestors 'none'" not in embedded["Content-Security-Policy"]
    assert client.get(f"/t/{event.id}/")["X-Frame-Options"] == "DENY"
