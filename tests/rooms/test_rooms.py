"""Making rooms, and their cards, TV and pages."""

from datetime import timedelta

import pytest
from django.test import Client

from scorekeeper.models import Role
from tests.clients import Event
from tests.pages import alerts, fields, submit, text
from tests.rooms.steps import Hall
from tests.running.steps import HAND, refusal
from tournaments.models import Room
from tournaments.running.tasks import advance_what_is_owed

SECRET = [{"name": "Hush"}, {"name": "Shush"}]


def score(browser, game):
    return browser.put(f"/api/v1/games/{game}/hands/1/", HAND, "application/json").status_code


def slides(browser, path, count):
    return [text(browser.get(f"{path}live/tv/?slide={index}")) for index in range(count)]


def test_a_room_is_made_read_changed_and_deleted(api, stranger, club):
    answer = api.send("POST", "rooms/", {"name": " Main  hall ", "tables": 3})
    path = f"rooms/{answer.json()['id']}/"
    shown = Event(api, 2, room=answer.json()["id"], tables=9)
    hidden = Event(api, 2, room=answer.json()["id"], private=True)

    changed = api.ok("PATCH", path, {"tables": 5})

    assert (answer.status_code, answer["Location"]) == (201, f"/api/v1/{path}")
    assert (changed["name"], changed["tables"], changed["club"]) == ("Main hall", 5, club.pk)
    assert (api.list("rooms/"), changed["tournaments"]) == ([changed], [shown.id, hidden.id])
    assert stranger.get(path)["tournaments"] == [shown.id]
    assert [api.get(shown.path)[name] for name in ("room", "tables")] == [changed["id"], 5]
    assert [api.send(method, path).status_code for method in ("DELETE", "GET")] == [204, 404]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"tables": 2}, "name"),
        ({"name": "Hall"}, "tables"),
        ({"name": "Hall", "tables": 0}, "tables"),
        ({"name": "Hall", "tables": 1025}, "tables"),
    ],
)
def test_a_room_needs_a_name_and_a_count(api, body, field):
    status, message = refusal(api.send("POST", "rooms/", body))

    assert (status, message.partition(":")[0]) == (400, field)


def test_another_clubs_room_is_as_unknown_as_none(api, rival):
    event, stages = Event(api, 2), [{"format": "swiss"}]

    for room in (Hall(rival, 2).id, "nowhere"):
        made = api.send("POST", "tournaments/", {"name": "New", "stages": stages, "room": room})
        for answer in (made, event.attempt("", {"room": room}, "PATCH")):
            assert refusal(answer) == (400, "room: The club has no room with that id.")

    assert [each["room"] for each in api.list("tournaments/")] == [None]


def test_tables_are_added_to_the_room_and_not_to_an_event_in_it(api, member):
    event = Hall(api, 2).event("Main", 2)

    status, message = refusal(event.attempt("", {"tables": 3}, "PATCH"))

    assert (status, "Change how many the room has." in message) == (409, True)
    assert "tables" not in fields(member().get(f"/t/{event.id}/settings/"))
    assert event.do("", {"tables": 3, "room": None}, "PATCH")["tables"] == 3


def test_next_weeks_copy_has_the_same_room_and_cards(api):
    event = Hall(api, 2).event("Main", 2)

    copy = api.post(f"{event.path}copy/")

    assert api.list(f"tournaments/{copy['id']}/tables/") == api.list(f"{event.path}tables/")


def test_one_card_opens_whichever_events_game_is_on_its_table(api):
    hall, phone = Hall(api, 1), Client()
    main, side = hall.event("Main", 2), hall.event("Side", SECRET, private=True)
    assert api.list(f"{main.path}tables/") == api.list(f"{side.path}tables/")

    for event in (main, side):
        game = event.matches()[0]["game"]
        assert (phone.get(hall.card(1)).url, score(phone, game)) == (f"/g/{game}/", 201)
        event.do("end/")

    assert "No game is on at this table" in text(phone.get(hall.card(1)))


def test_a_card_gives_no_key_to_a_game_that_only_the_desk_scores(api):
    hall, phone = Hall(api, 1), Client()
    game = hall.event("Main", 2, results_by="desk").matches()[0]["game"]

    assert phone.get(hall.card(1)).url == f"/g/{game}/"
    assert score(phone, game) == 401


def test_a_short_code_works_from_the_room_and_from_any_of_its_events(api, client):
    hall = Hall(api, 2)
    main, side = hall.event("Main", 2), hall.event("Side", 2)
    code = api.list(f"{hall.path}tables/")[1]["short_code"]

    for start in (hall.page, f"/t/{main.id}/", f"/t/{side.id}/", "/"):
        assert client.post(f"{start}table/", {"code": code}).url == hall.card(2)
    assert alerts(client.post(f"/t/{Event(api, 2).id}/table/", {"code": code})) == [
        "That code opens no table. Check it, or ask the desk for a new one."
    ]


def test_a_new_code_stops_every_old_card_of_that_table_and_its_phones(api):
    hall, phone = Hall(api, 1), Client()
    event = hall.event("Main", 2, room=None)
    its_own = api.list(f"{event.path}tables/")[0]["url"]
    event.do("", {"room": hall.id}, "PATCH")
    old, game = hall.card(1), event.matches()[0]["game"]
    assert [phone.get(card).url for card in (its_own, old)] == [f"/g/{game}/"] * 2

    hall.do("tables/1/code/")

    assert [phone.get(card).status_code for card in (its_own, old)] == [404, 404]
    assert (score(phone, game), phone.get(hall.card(1)).url) == (403, f"/g/{game}/")


def test_replacing_a_clubs_cards_replaces_its_rooms(api):
    hall = Hall(api, 1)
    old = hall.card(1)

    api.post("club/replace-codes/", {"codes": ["table_cards"]})

    assert Client().get(old).status_code == 404


def test_the_poster_leads_to_the_room_even_from_a_private_event(api, member, settings):
    settings.PUBLIC_URL = "https://scores.example"
    hall = Hall(api, 1)
    event = hall.event("Secret", SECRET, private=True)

    poster = text(member().get(f"/t/{event.id}/print/poster/"))

    assert f"Main hall Scan for your table and results https://scores.example{hall.page}" in poster


def test_the_tables_slide_has_an_announcement_only_if_it_is_for_the_whole_room(api, client):
    hall = Hall(api, 2)
    main = hall.event("Main", 2, "swiss")
    hall.event("Side", 2, "swiss")

    for whole_room, expected in ((False, [False, True, False]), (True, [True] * 3)):
        main.do("announcement/", {"text": "Pizza", "whole_room": whole_room}, "PUT")
        assert ["Pizza" in slide for slide in slides(client, hall.page, 3)] == expected


def test_one_tv_shows_the_tables_and_then_each_event(api, client):
    hall = Hall(api, 3)
    main, side = hall.event("Main", 2, "swiss"), hall.event("Side", 2, "swiss")
    hall.event("Next year", 2, start=False, starts_at="2099-01-01T19:00:00Z")

    shown = slides(client, hall.page, 4)

    assert shown[0] == shown[3] == "At the tables Table 1 Main T1 T2 Table 2 Side T1 T2"
    assert shown[1:3] == [
        "Main · Find your table T1 Table 1 T2 Table 1",
        "Side · Find your table T1 Table 2 T2 Table 2",
    ]
    assert slides(client, f"/t/{main.id}/", 4) == slides(client, f"/t/{side.id}/", 4) == shown


def test_the_tv_marks_a_table_that_has_not_started_even_in_a_break(api, client, wait):
    hall = Hall(api, 2)
    main = hall.event("Main", 2, no_show_minutes=5)
    wait(3)
    side = hall.event("Side", 2, no_show_minutes=5)
    wait(3)

    def marked():
        return client.get(f"{hall.page}live/tv/").content.count(b'data-then="Not started"')

    assert marked() == 2
    for event in (main, side):
        event.do("breaks/", {"minutes": 30})
    # The break stops the countdown that had not run out.
    assert marked() == 1


def test_between_nights_the_tv_says_who_a_league_plays_next(api, client):
    hall = Hall(api, 1)
    hall.event("League", 2, {"format": "round_robin", "schedule": {"first": "2099-03-05T19:00"}})

    assert slides(client, hall.page, 1)[0].startswith("League · Next: Thu 5 Mar, 7 p.m.")


def test_a_league_shares_the_tv_only_on_its_own_nights(api, client, wait):
    hall, first = Hall(api, 2), f"{wait(0) + timedelta(days=3):%Y-%m-%dT%H:%M}"
    league = hall.event("League", 4, {"format": "round_robin", "schedule": {"first": first}})
    hall.event("Main", 2, start=False)

    def is_shown_after(hours):
        wait(hours * 60)
        advance_what_is_owed()
        return any("League · " in slide for slide in slides(client, hall.page, 3))

    assert [is_shown_after(hours) for hours in (0, 70, 10)] == [False, True, True]
    league.play_sitting()
    assert [is_shown_after(hours) for hours in (1, 24)] == [True, False]


def test_an_event_that_is_long_over_has_the_tv_to_itself_again(api, client, wait):
    hall = Hall(api, 1)
    main = hall.event("Main", 2)
    main.play_out()

    wait(13 * 60)

    assert slides(client, hall.page, 1) == ["Nothing is on just now"]
    assert slides(client, f"/t/{main.id}/", 1)[0].startswith("Final results")


def test_a_private_event_is_shown_only_to_its_club(api, member):
    hall = Hall(api, 2)
    main = hall.event("Main", 2)
    hall.event("Secret", SECRET, private=True)
    paths = [hall.page + each for each in ("", "live/", "tv/", "live/tv/")]
    paths += [f"/t/{main.id}/live/tv/?slide={index}" for index in (0, 3)]

    for path in paths:
        public, own = Client().get(path), member(Role.SCORER).get(path)
        assert not {"Secret", "Hush"} & {*text(public).split()}, path
        assert "Secret" in text(own), path
        assert "public" not in own.get("Cache-Control", ""), path
    assert "Table 2 In use" in text(Client().get(hall.page))


def test_a_director_makes_a_room_and_moves_events_in_and_out(api, member):
    main, side = Event(api, 4, name="Main", tables=3), Event(api, 2, name="Side")
    director = member(Role.DIRECTOR)

    made = submit(director, f"/t/{main.id}/room/", name="Back room")
    room = Room.objects.get()
    assert "Main Playing now Take out Other events Side" in text(director.get(made.url))
    submit(director, f"/t/{side.id}/do/join-room/{room.pk}/")
    assert "Table 3 Side T1 T2" in text(director.get(f"/r/{room.pk}/"))
    assert director.get(f"/t/{side.id}/tables/").url == f"/r/{room.pk}/tables/"
    assert text(director.get(f"/t/{side.id}/print/cards/")).count("Back room") == 3
    director.post(f"/r/{room.pk}/tables/3/close/")
    submit(director, f"/t/{side.id}/do/leave-room/")

    assert "Table 3 Closed" in text(director.get(f"/r/{room.pk}/"))
    history = text(director.get(f"/r/{room.pk}/history/"))
    assert "Table 3 of Back room is closed" in history
    assert "Side now shares the tables of Back room" in history
    assert "Side no longer shares the tables" in text(director.get(f"/t/{side.id}/history/"))
