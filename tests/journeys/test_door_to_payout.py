"""Fees and prizes set up on a phone, two volunteers on the door, and the treasurer's sheet."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

from axe_playwright_python.sync_playwright import Axe

from tests.clients import Event
from tests.journeys.clipping import cut_text
from tests.money.steps import money, paid_event, pay
from tests.published.steps import from_recipe, teams
from tests.servers import direct_session, program

SMALL = {"viewport": {"width": 320, "height": 640}}
LONG = "The Extraordinarily Long-Winded Society of Thursday Evening Sandbaggers"
TEAMS = {
    "Aces": ["Ann", "Bo"],
    "Kings": ["Cy", "Di"],
    LONG: ["Maximiliana Featherstonehaugh", "Bartholomew Cholmondeley"],
    "Jokers": ["Zoë Ng", "Ed"],
    "No-shows": ["Flo", "Gus"],
}


def looks_right(phone, name, whole=True):
    phone.screenshot(f"money-{name}", whole)
    assert cut_text(phone.page) == []
    assert [fault["id"] for fault in Axe().run(phone.page).response["violations"]] == []
    size = phone.page.viewport_size
    phone.page.set_viewport_size({"width": max(390, size["width"]), "height": size["height"]})
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert cut_text(phone.page) == []
    phone.page.evaluate("document.documentElement.style.fontSize = ''")
    phone.page.set_viewport_size(size)


def test_from_the_door_to_the_payout_sheet(hall, new_phone):
    desk = new_phone(**SMALL)
    entries = [{"name": name, "players": players} for name, players in TEAMS.items()]
    event = Event(hall.new_club(desk), entries, start=False, check_in=True, name="Spring Open")

    desk.go(f"/t/{event.id}/desk/")
    desk.tap("Add a fee or prizes")
    desk.type({"Entry fee": "$25", "1st place": "60%", "2nd place": "forty"})
    desk.field("Only those who have paid are drawn").check()
    desk.tap("Save")
    desk.sees("That is not an amount.")
    desk.type({"2nd place": "40"})
    desk.tap("Add a pot", exact=False)
    desk.choose("It is for", "High game")
    desk.type({"It costs to join": 5})
    looks_right(desk, "pot")
    desk.tap("Save the pot")
    desk.sees("A pot, $5 to join")
    desk.unfold("Early price")
    looks_right(desk, "settings")
    desk.tap("Save", "Take money at the door")
    desk.sees("0 of 5 in · $0 collected · $250 owed")
    looks_right(desk, "door-empty")

    # The second phone's list has stopped updating, as on a hall's Wi-Fi.
    other = new_phone(**SMALL, storage_state=desk.context.storage_state())
    other.page.route("**/door/live/", lambda route: route.abort())
    other.go(f"/t/{event.id}/door/")
    desk.type({"Find a team or a player": "zoe"})
    desk.shows(".door li:visible a strong", ["Jokers"])
    desk.double_tap("Mark paid $50: Jokers")
    desk.sees("Jokers paid $50 in cash. Jokers has checked in.")
    other.tap("Mark paid $50: Jokers")
    other.sees("Olive Owner already took $50 from Jokers")
    looks_right(other, "door-told", whole=False)
    assert money(event, "collected") == (5000,)

    desk.choose("Paying by", "Card")
    for name in ("Aces", "Kings", LONG):
        desk.tap(f"Mark paid $50: {name}")
        desk.sees(f"{name} paid $50 by card.")
    for name in ("Aces", LONG):
        desk.tap(f"High game $5: {name}")
        desk.sees(f"{name} paid $5 by card for High game.")
    desk.type({"Find a team or a player": "gus"})
    pay(event, "No-shows", amount=2000)
    desk.sees("Has paid $20")
    desk.shows(".door li:visible a strong", ["No-shows"])
    desk.type({"Find a team or a player": "nobody"})
    desk.sees("Nobody by that name is entered.")
    desk.type({"Find a team or a player": ""})
    looks_right(desk, "door")

    desk.tap("Check in without paying", exact=False)
    desk.tap("Divisions")
    desk.type({"Division": "Over 60"})
    desk.field("Kings").check()
    desk.field(LONG).check()
    desk.tap("Save", "Over 60")
    looks_right(desk, "divisions")
    desk.tap("Entries", "Spring Open")
    desk.sees("4 checked in")
    desk.screenshot("money-checklist", whole=True)
    desk.tap("Start the tournament")
    event.settle()
    event.beat("Aces", "Jokers")
    event.beat(LONG, "Kings", (560, 100))
    event.beat("Aces", LONG)
    desk.tap("Pay the winners")
    desk.shows(".payout .figure", ["$120", "$50"])
    desk.page.set_viewport_size({"width": 360, "height": 640})
    chips = [desk.control(f"Payments as {kind}") for kind in ("CSV", "Excel", "JSON")]
    assert len({chip.bounding_box()["y"] for chip in chips}) == 1
    desk.page.set_viewport_size(SMALL["viewport"])
    desk.tap("Hand over to Aces")
    desk.sees("✓ Handed over")

    event.beat(LONG, "Aces", correcting=True)
    desk.page.reload()
    desk.sees("Overpaid by $80")
    looks_right(desk, "books")
    desk.tap("No-shows", exact=False)
    desk.sees("A refund of $20 is due.")
    looks_right(desk, "account")
    desk.tap("Record a refund")
    desk.sees("No-shows is refunded $20 in cash.")
    desk.tap("Payout sheet", exact=False)
    desk.shows(".to-sign .figure", ["$130", "$40"])
    desk.shows(".totals dd", ["$200", "$0", "$160", "$40", "$10"])
    looks_right(desk, "sheet")
    desk.page.emulate_media(media="print")
    desk.page.set_viewport_size({"width": 720, "height": 960})
    looks_right(desk, "sheet-printed")

    other.go(f"/t/{event.id}/")
    other.sees("Prize winners")
    looks_right(other, "winners")
    other.tap("Standings", "Over 60")
    other.shows(".standings .who bdi", [LONG, "Kings"])
    looks_right(other, "division-standings")
    other.tap("Everybody")
    other.sees("Jokers")

    tv = new_phone(viewport={"width": 1280, "height": 720})
    tv.go(f"/t/{event.id}/tv/?slide=1")
    tv.shows(".tv-prizes b", ["$130", "$40"])
    tv.screenshot("money-tv")
    assert cut_text(tv.page, can_scroll=False) == []


def test_charity_day_from_the_flyer_to_the_payout_sheet(hall, new_phone, tmp_path):
    desk, player = new_phone(**SMALL), new_phone(**SMALL)
    event = from_recipe(hall.new_club(desk), "charity_day", teams(39), waitlist=False)
    for single in ("Cy", "Di"):
        player.go(event.api.get(event.path)["sign_up_url"])
        player.type({"Your name": single})
        player.field("I have no partner. Find me one.").check()
        player.field("I accept these terms").check()
        player.tap("Sign up")
        player.sees("Keep your link")
    player.go(f"/t/{event.id}/")
    player.sees("$20 a player", "$500", "$100", "Every place is taken.")

    desk.go(f"/t/{event.id}/desk/")
    desk.tap("Take money at the door")
    before = desk.taps
    for name, fee in {**dict.fromkeys(event.ids, "$40"), "Cy": "$20", "Di": "$20"}.items():
        desk.type({"Find a team or a player": name})
        desk.tap(f"Mark paid {fee}: {name}")
        desk.sees(f"{name} paid {fee} in cash.")
    desk.sees("41 of 41 in · $1,600 collected · $0 owed")
    assert desk.taps - before == 41
    desk.tap("pair singles", exact=False)
    desk.tap("Pair singles")
    desk.choose("Player", "Cy")
    desk.choose("Partner", "Di")
    desk.tap("Make them a team", "Save and start")
    desk.sees("in play")

    event.names = {each["id"]: each["name"] for each in event.api.list(f"{event.path}entries/")}
    event.play_out()
    desk.tap("Pay the winners", "Hand over to T1", "Hand over to T2")
    desk.tap("Payout sheet", exact=False)
    desk.sees("Handed $100")
    desk.page.pdf(path=(path := tmp_path / "sheet.pdf"), format="Letter")
    printed = subprocess.check_output([program("pdftotext"), "-layout", path, "-"], text=True)
    assert printed.count("\f") == 1
    words = " ".join(printed.split())
    for line in ("Winner Amount Received by", "Cash $1,600 $0 $1,600", "Treasurer Checked by"):
        assert line in words
    desk.shows(".to-sign .figure", ["$500", "$100"])
    desk.shows(".totals dd", ["$1,600", "$0", "$600", "$1,000"])


def test_of_eight_phones_that_tap_at_once_one_takes_the_fee(hall, phone):
    event = paid_event(hall.new_club(phone))
    cookies = {each["name"]: each["value"] for each in phone.context.cookies()}
    tap = {"amount": 5000, "method": "cash", "seen": 0, "csrfmiddlewaretoken": cookies["csrftoken"]}

    def send(_):
        url = f"{hall.site.url}/t/{event.id}/door/{event.ids['T1']}/"
        return direct_session().post(url, tap, cookies=cookies, allow_redirects=False).status_code

    with ThreadPoolExecutor(8) as phones:
        assert sorted(phones.map(send, range(8))) == [302, *[409] * 7]
    assert money(event, "collected") == (5000,)
