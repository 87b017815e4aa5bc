"""What the desk tells the hall reaches every page, through the polls that they already make."""

from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from scorekeeper.access.actors import SYSTEM
from tests.clients import Event
from tests.pages import text
from tests.running.steps import refusal
from tournaments.floor.services.announcements import announce
from tournaments.running.services import advancing

RAFFLE = "Raffle at <b>nine</b>"
AS_HTML = "Raffle at &lt;b&gt;nine&lt;/b&gt;"
POLLS = ("now", "draw", "standings", "tv", "entries/0", "notices")


def poll(event, name):
    return Client().get(f"/t/{event.id}/live/{name}/").content.decode()


def test_every_poll_brings_it_and_the_break_with_no_more_queries(api):
    event = Event(api, 4)

    def polled():
        poll(event, "now")
        with CaptureQueriesContext(connection) as queries:
            return [poll(event, name) for name in POLLS], len(queries)

    _, plain = polled()
    event.do("announcement/", {"text": RAFFLE}, "PUT")
    event.do("breaks/", {"minutes": 5})
    pages, queries = polled()
    assert [AS_HTML in page and "play resumes at" in page for page in pages] == [True] * 6
    assert queries == plain
    event.do("announcement/", method="DELETE")

    assert not any("Raffle" in page for page in polled()[0])


def test_the_flyer_and_a_private_events_own_link_show_it(api):
    event = Event(api, 2, start=False)
    link = urlsplit(event.do("entries/{T1}/link/", {})["url"]).path

    event.do("announcement/", {"text": RAFFLE}, "PUT")
    assert AS_HTML in poll(event, "flyer")
    event.do("", {"private": True}, "PATCH")

    assert AS_HTML in Client().get(f"{link}live/").content.decode()


@pytest.mark.parametrize("path", ["fixtures", "rules"])
def test_the_fixtures_and_the_rule_sheet_show_it_and_keep_asking(api, member, path):
    event = Event(api, 2, private=True)
    event.do("announcement/", {"text": RAFFLE}, "PUT")

    page = member().get(f"/t/{event.id}/{path}/").text

    assert AS_HTML in page
    assert f'data-live="/t/{event.id}/live/notices/" data-private' in page
    assert AS_HTML not in poll(event, "notices")


def test_a_pad_hears_of_it_and_so_does_a_game_called_later(api):
    event = Event(api, 4)
    game = event.matches("playing")[0]["game"]
    seen = api.etag(game)

    event.do("announcement/", {"text": " Pizza\nis here "}, "PUT")
    polled = api.send("GET", f"games/{game}/", headers={"If-None-Match": seen})
    event.play_sitting()

    final = api.get(f"games/{event.matches('playing')[0]['game']}/")
    assert (polled.json()["announcement"], final["announcement"]) == ("Pizza is here",) * 2


def test_one_that_is_empty_or_too_long_is_refused(api):
    event = Event(api, 2, start=False)

    def refused(words):
        return refusal(event.attempt("announcement/", {"text": words}, "PUT"))[1]

    assert refused("\u200b") == "text: Type what to announce."
    assert "200 characters" in refused("a" * 201)


def test_anonymising_takes_a_name_out_of_it(api):
    event = Event(api, [{"players": ["Ann Lee", "Bo"]}, {"players": ["Cy", "Di"]}])
    event.do("announcement/", {"text": "Ann Lee, your lights are on"}, "PUT")

    api.post(f"players/{api.list(f'{event.path}entries/')[0]['player_ids'][0]}/anonymise/")

    game = api.get(f"games/{event.matches()[0]['game']}/")
    assert "your lights are on" in game["announcement"]
    assert "Ann Lee" not in repr([game, api.get(event.path), api.list("events/")])


def test_a_break_and_an_announcement_can_cover_the_room(api, wait):
    room = api.post("rooms/", {"name": "Hall", "tables": 5})["id"]
    main, side = Event(api, 4, room=room), Event(api, 4, room=room)
    soon = Event(api, 2, room=room, start=False)
    next_year = Event(api, 2, room=room, start=False, starts_at="2100-01-01T12:00:00Z")

    def heard():
        events = (api.get(each.path) for each in (main, side, soon, next_year))
        return [(each["announcement"], bool(each["on_break"])) for each in events]

    main.do("announcement/", {"text": "Pizza", "whole_room": True}, "PUT")
    main.do("breaks/", {"minutes": 20, "whole_room": True})
    assert heard() == [("Pizza", True), ("Pizza", True), ("Pizza", False), (None, False)]
    free_table = urlsplit(api.list(f"rooms/{room}/tables/")[-1]["url"]).path
    for page in (f"/r/{room}/live/", free_table):
        assert "From the desk Pizza Break : play resumes at" in text(Client().get(page))
    side.do("announcement/", {"text": "Ours"}, "PUT")
    main.do("announcement/", {"whole_room": True}, "DELETE")
    main.do("break/", {"whole_room": True}, "DELETE")
    assert heard() == [(None, False), ("Ours", False), (None, False), (None, False)]

    main.play_out()
    soon.do("start/")
    assert soon.pairings() == ["T1 v T2"]


def test_one_made_while_the_next_match_is_being_planned_reaches_its_pad(api, monkeypatch):
    event = Event(api, 4)
    event.beat("T1", "T4")
    make_plan = advancing.make_plan

    def announcing_meanwhile(snapshots):
        announce(SYSTEM, event.id, RAFFLE)
        return make_plan(snapshots)

    monkeypatch.setattr(advancing, "make_plan", announcing_meanwhile)
    event.beat("T2", "T3")

    assert api.get(f"games/{event.match('T1', 'T2')['game']}/")["announcement"] == RAFFLE
