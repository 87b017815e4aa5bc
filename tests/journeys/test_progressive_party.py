"""A progressive party with a draw and a finishing time, on a small phone and on the TV."""

from datetime import timedelta

from django.utils import timezone

from tests.clients import Event
from tests.journeys.test_more_ways_to_play import SMALL, look

LONG = "Maximiliana Wolfeschlegelsteinhausen-Featherstonehaugh"
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]


def test_players_move_round_the_room_until_the_desk_ends_it(hall, new_phone):
    desk, player = new_phone(**SMALL), new_phone(**SMALL)
    tv = new_phone(viewport={"width": 1280, "height": 720})
    players = [{"players": [name]} for name in (LONG, *NAMES)]
    rules = {"max_hands": 4, "level_game": "draw"}
    event = Event(hall.new_club(desk), players, "rotating", rules=rules, start=False)
    desk.go(f"/t/{event.id}/stages/1/")
    desk.choose("Format", "Progressive")
    desk.page.get_by_text("More ways to play it").locator("visible=true").click()
    ends_at = timezone.now() + timedelta(hours=2)
    desk.page.locator("[name=progressive_ends_at]").fill(f"{ends_at:%Y-%m-%dT%H:%M}")
    look(desk, "stage-progressive")
    desk.tap("Save", "Start the tournament")
    event.settle()
    event.beat(*event.sides(event.matches("playing")[0]), (120, 120))
    event.play_sitting()

    tv.go(f"/t/{event.id}/tv/")
    tv.sees("Where to move", "Up to table 1", "In at table 3")
    look(tv, "where-to-move", can_scroll=False)
    player.go(f"/t/{event.id}/standings/")
    player.sees("Drawn")
    look(player, "standings-with-a-draw")
    assert player.page.locator("tbody .who").first.bounding_box()["width"] > 150
    player.go(f"/t/{event.id}/me/")
    player.tap(LONG)
    player.sees("My tally card")
    look(player, "me-progressive")
    player.tap("My tally card")
    player.sees("Partner", "Total")
    look(player, "tally-card")

    desk.sees("No games are called after")
    look(desk, "desk-ends-at")
    desk.tap("End the stage")
    look(desk, "end-the-stage")
    desk.double_tap(desk.control("End the stage"))
    desk.sees("These are the last games")
    event.play_sitting()
    assert event.status == "finished"
