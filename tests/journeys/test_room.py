"""A main event and a side event come to share a room, its cards and its TV."""

from axe_playwright_python.sync_playwright import Axe

from tests.clients import Event
from tests.journeys.clipping import cut_text
from tests.rooms.steps import teams
from tests.running.steps import HAND

MAIN = "The Greater Eastside Neighborhood Association Winter Classic"
LONG = "The Magnificent Seventh Street Thursday Evening Sandbags"
NARROW = {"viewport": {"width": 320, "height": 640}}


def looks_right(phone, name):
    phone.screenshot(f"room-{name}", whole=True)
    assert cut_text(phone.page) == []
    assert [each["id"] for each in Axe().run(phone.page).response["violations"]] == []


def test_a_side_event_joins_the_main_one_in_mid_play(hall, new_phone):
    desk, player = new_phone(**NARROW), new_phone(**NARROW)
    tv = new_phone(viewport={"width": 1920, "height": 1080})
    api = hall.new_club(desk)
    entries = [{"name": f"{LONG} {n}", "players": [f"Ann {n}", f"Bo {n}"]} for n in range(1, 17)]
    main = Event(api, entries, name=MAIN)
    side = Event(api, teams("Ann 1 & Ed", "Flo & Gus", "Hal & Ivy", "Jo & Kit"), name="Side Pot")
    api.ok("PUT", f"games/{main.matches('playing')[0]['game']}/hands/1/", HAND)

    desk.go(f"/t/{main.id}/tables/")
    desk.tap("Share a room with other events")
    desk.type({"Name": "Fellowship hall", "Tables": 10})
    looks_right(desk, "new")
    desk.double_tap("Make the room")
    desk.sees("In this room")
    looks_right(desk, "events")
    desk.tap("Put in")
    desk.sees("Match 1 (T1 v T4) leaves its table", "Match 2 (T2 v T3) is called to table 9")
    looks_right(desk, "join")
    desk.tap("Put it in the room")
    desk.sees("In this room")
    (room,) = api.list("rooms/")
    desk.go(f"/t/{side.id}/desk/")
    desk.sees("Ann 1 is playing in", "is using 8 tables")
    looks_right(desk, "desk")
    desk.tap("Tables", exact=False)
    desk.sees("Table 10")
    looks_right(desk, "tables")

    tv.go(f"/t/{side.id}/tv/")
    tv.sees("Fellowship hall", "At the tables")
    for slide in (0, 2):
        tv.go(f"{room['url']}tv/?slide={slide}")
        tv.screenshot(f"room-tv-{slide}")
        assert cut_text(tv.page, can_scroll=False) == []

    player.go(room["url"])
    looks_right(player, "page")
    player.tap("Type a table’s code")
    code = api.list(f"rooms/{room['id']}/tables/")[0]["short_code"]
    player.type({"The code on your table’s card": code})
    player.tap("Open the table")
    assert player.game_id == main.matches("playing")[0]["game"]
    main.beat(f"{LONG} 1", f"{LONG} 16")
    side.settle()
    player.go(api.list(f"{side.path}tables/")[0]["url"])
    assert player.game_id == side.match("T1", "T4")["game"]
