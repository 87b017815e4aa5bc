"""Buy-backs, and flights with consolations, on a small phone and on the TV."""

from tests.clients import Event
from tests.journeys.clipping import cut_text

LONG = "The Extraordinarily Long-Winded Society of Thursday Evening Sandbaggers"
TEAMS = [{"name": name} for name in ("Aces", "Kings", "Queens", LONG, "Tens", "Nines", "Eights")]
SMALL = {"viewport": {"width": 320, "height": 640}}


def look(phone, name, can_scroll=True):
    phone.screenshot(name, whole=True)
    assert cut_text(phone.page, can_scroll) == []


def test_the_desk_takes_the_answers_to_buy_backs(hall, new_phone):
    desk, player = new_phone(**SMALL), new_phone(**SMALL)
    event = Event(hall.new_club(desk), TEAMS[:4], start=False)
    desk.go(f"/t/{event.id}/stages/1/")
    desk.does_not_see("Flights")
    look(desk, "stage-knockout")
    desk.choose("Format", "Double elimination")
    desk.page.get_by_text("More ways to play it").locator("visible=true").click()
    desk.field("After a first loss, a team must buy back to play on").check()
    desk.unfold("Rules for the losers’ bracket")
    desk.type({"The losers’ bracket plays to": 200})
    look(desk, "stage-buy-back")
    desk.tap("Save", "Start the tournament")
    event.settle()
    event.play_sitting()

    player.go(f"/t/{event.id}/me/")
    player.tap("Queens")
    player.sees("Buying back? Tell the desk")
    look(player, "me-buy-back")
    desk.sees("2 may buy back")
    look(desk, "desk-offers")
    desk.tap(f"Buy back: {LONG}")
    look(desk, "buy-back")
    desk.double_tap(desk.control("Buy back"))
    desk.sees("1 may buy back")
    desk.unfold("1 buy-back answer can be taken back")
    look(desk, "desk-answers")
    desk.tap("Buy back: Queens", "Buy back")

    player.sees("Table 2, now")
    desk.does_not_see("may buy back")


def test_flights_with_consolations_are_played_to_their_champions(hall, new_phone):
    phone, tv = new_phone(**SMALL), new_phone(viewport={"width": 1280, "height": 720})
    stage = {"format": "single_elimination", "flights": 2, "consolation": True, "aggregate": 2}
    event = Event(hall.new_club(phone), [*TEAMS, {"name": "Sevens"}, {"name": "Sixes"}], stage)
    event.play_sitting()

    phone.go(f"/t/{event.id}/draw/")
    phone.sees("Flight B · Consolation", "if it is their first", "in game 2")
    look(phone, "flights-draw")
    event.play_out()

    phone.tap("Standings")
    phone.sees("First place: Flight B consolation")
    look(phone, "flights-standings")
    phone.tap("Now")
    look(phone, "flights-podium")
    tv.go(f"/t/{event.id}/tv/")
    tv.sees("Flight A consolation:")
    look(tv, "flights-tv", can_scroll=False)
