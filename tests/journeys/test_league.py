"""A weekly league on a narrow phone: set up, postponed, called early, and followed by a team."""

from datetime import UTC, datetime, timedelta

from tests.clients import Event
from tests.journeys.clipping import cut_text
from tests.servers import eventually

NAMES = ["The Wednesday Night Book Club of Upper Marlborough", "Aces", "Kings", "Jokers", "Nils"]
NARROW = {"viewport": {"width": 320, "height": 640}}


def looks_right(phone, name):
    phone.screenshot(f"league-{name}", whole=True)
    assert cut_text(phone.page) == []


def test_a_league_from_its_first_night_to_a_postponement(hall, new_phone):
    phone, player = new_phone(**NARROW), new_phone(**NARROW)
    entries = [{"name": name} for name in NAMES]
    event = Event(hall.new_club(phone), entries, "round_robin", start=False, venue="The hall")
    phone.go(f"/t/{event.id}/stages/1/")
    phone.unfold("Play it as a league")
    phone.type({"First night": "2030-03-07T19:00", "Most days that a match may be postponed": 14})
    looks_right(phone, "set-up")
    phone.tap("Save")
    phone.sees("5 nights, from 7 Mar to 4 Apr")
    phone.tap("Start the tournament")
    phone.sees("Next night", "Thursday 7 March", "2 matches to play")
    looks_right(phone, "desk")

    phone.tap("Match 1", exact=False)
    phone.tap("Postpone or move")
    phone.type({"Date and time": "2030-03-28T19:00", "Where": "Upstairs at the Crown and Anchor"})
    phone.tap("Save")
    phone.sees("is postponed by 21 days", "has two matches at one time")
    looks_right(phone, "warned")
    phone.double_tap(phone.control("Move it anyway"))
    phone.sees("Match 1 is saved.", "1 match to play")
    phone.tap("Call it now", "Call the night now")
    phone.sees("1 in play")
    looks_right(phone, "in-play")

    player.go(f"/t/{event.id}/me/")
    player.tap("Aces")
    player.sees("Thu 14 Mar, 7 p.m.")
    looks_right(player, "me")
    player.tap("My fixtures and calendar")
    player.unfold("Add these matches to my calendar")
    player.sees("Moved to Thu 28 Mar, 7 p.m.", "No match this night.")
    looks_right(player, "fixtures")
    assert len(event.api.list(f"events/?tournament={event.id}&type=match.moved")) == 1


def test_the_server_calls_a_night_by_itself(hall, phone):
    api, soon = hall.new_club(phone), datetime.now(UTC) + timedelta(seconds=2)
    event = Event(api, 4, {"format": "swiss", "schedule": {"first": soon.isoformat()}})

    eventually(lambda: len(event.pairings()) == 2, what="The first night")
    event.play_sitting()

    assert [match["round"] for match in event.matches("waiting")] == [2, 2]
