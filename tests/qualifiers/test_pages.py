import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorekeeper.models import Role
from tests.clients import Event
from tests.pages import alerts, fields, submit, text
from tests.qualifiers.steps import entered, final, places, played, qualify, top


def test_from_the_promise_to_the_entries(api, member, client):
    north, event, director = Event(api, 4, start=False, name="North"), final(api), member()
    listing, preview = f"/t/{event.id}/qualifiers/", f"/t/{event.id}/qualifiers/enter/"

    submit(director, listing, source=f"tournament:{north.id}")
    for page in (f"/t/{north.id}/", f"/t/{north.id}/print/flyer/"):
        assert "The top 3 earn a place in Final" in text(client.get(page))
    assert "Qualifiers North The top 3 earn a place" in text(client.get(f"/t/{event.id}/"))
    assert "Its results are not in yet." in text(director.get(listing))
    north.do("start/")
    north.play_out()

    assert "North has 3 places still to fill" in text(director.get(f"/t/{event.id}/desk/"))
    assert "T3 qualifies ahead of T4 on seeding alone" in text(director.get(preview))
    preview += f"?without={north.ids['T3']}"
    shown = director.get(preview)
    assert "T3 3rd · Passed over by you T4 3rd" in text(shown)
    assert entered(event) == []
    assert [director.post(preview, fields(shown)).url for _ in range(2)] == [listing] * 2

    assert places(entered(event)) == [("T1", 1), ("T2", 2), ("T4", 3)]
    for page in (f"/t/{north.id}/", f"/t/{north.id}/standings/", f"/t/{event.id}/"):
        assert "T1 (1st), T2 (2nd), T4 (3rd)" in text(client.get(page))
    assert "T4 Qualified as 3rd in North" in text(director.get(f"/t/{event.id}/entries/"))
    event.do("start/")
    exported = api.get(f"{event.path}export/standings.json")
    assert {row["name"]: row["qualified"] for row in exported}["T2"] == "2nd in North"


def test_a_qualifiers_desk_asks_for_its_places_to_be_filled_once_it_ends(api, member):
    north, event, director = Event(api, 2, name="North"), final(api), member()
    event.do("qualifiers/", top(north, 1))
    desk = director.get(f"/t/{north.id}/desk/")
    poll = re.search(r'data-live="(.+?)"', desk.content.decode())[1]
    assert "to fill" not in text(desk)

    north.play_out()

    assert "1 place to fill in Final" in text(shown := director.get(poll))
    assert f'href="/t/{event.id}/qualifiers/enter/"' in shown.content.decode()
    assert "to fill" not in text(member(Role.SCORER).get(poll))
    qualify(event)
    assert "to fill" not in text(director.get(poll))


def test_a_preview_that_has_gone_stale_enters_nobody(api, member):
    north, event, director = played(api, 2), final(api), member()
    event.do("qualifiers/", top(north, 1))
    seen = fields(director.get(preview := f"/t/{event.id}/qualifiers/enter/"))
    north.beat("T2", "T1", correcting=True)

    assert "nothing was saved" in alerts(director.post(preview, seen))[0]
    assert entered(event) == []


def test_a_promise_can_be_taken_back(api, member, client):
    north, event = played(api, 2), final(api)
    promised = event.do("qualifiers/", top(north, 1))
    assert "The winner earns a place in Final" in text(client.get(f"/t/{north.id}/"))

    member().post(f"/t/{event.id}/qualifiers/", {"remove": promised["id"]})

    assert "Final" not in text(client.get(f"/t/{north.id}/"))
    with CaptureQueriesContext(connection) as queries:
        for poll in (f"/t/{event.id}/live/flyer/", f"/api/v1/{event.path}entries/"):
            assert client.get(poll).status_code == 200
    assert not [query for query in queries if "tournaments_qualifi" in query["sql"]]


def test_no_public_page_names_a_private_event(api, client):
    secret, north = played(api, 2, name="Secret", private=True), played(api, 2)
    event, hidden = final(api), final(api, name="Secret", private=True)
    qualify(event, top(secret, 2))
    qualify(hidden, top(north, 1))
    before = [client.get(f"/t/{event.id}/{page}") for page in ("", "print/flyer/")]
    event.do("start/")
    after = [client.get(f"/t/{event.id}/{page}") for page in ("", "export/standings.csv")]

    for response in (*before, *after):
        assert "private event" in response.content.decode()
    for response in (*before, *after, client.get(f"/t/{north.id}/")):
        assert not [w for w in ("Secret", secret.id, hidden.id) if w in response.content.decode()]
