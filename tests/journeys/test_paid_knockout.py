"""A paid knockout as published, on small phones: from its recipe to the signed payout sheet."""

import os
import subprocess
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from rules.options import parse_rules
from scorekeeper.rulebook.event_rules import EVENT_RULES
from tests.clients import Event
from tests.flyer.steps import encoded
from tests.journeys.clipping import cut_text
from tests.servers import direct_session, program

SMALL = {"viewport": {"width": 320, "height": 640}}
LONG = "The Extraordinarily Long-Winded Society of Thursday Evening Sandbaggers"
POSTER = {
    "name": "poster.png",
    "mimeType": "image/png",
    "buffer": encoded((1600, 900), color="teal"),
}
ABOUT = "One night, one bracket, one winner. Doors open at six.\n\nWings and drinks are on sale."
TERMS = "Every player is 16 or over.\nFees are refunded only until sign-up closes."


def looks_right(phone, name):
    for scheme in ("dark", "light"):
        phone.page.emulate_media(color_scheme=scheme)
        phone.screenshot(f"flyer-{name}-{scheme}", whole=True)
        assert [fault["id"] for fault in Axe().run(phone.page).response["violations"]] == []
    assert cut_text(phone.page) == []


def sign_up(phone, flyer, player, partner="", team="", button="Sign up"):
    """Leaves the phone on the answer."""
    phone.go(flyer)
    phone.tap(button)
    phone.type({"Your name": player, "Your partner": partner, "Team name": team})
    phone.field("I have no partner. Find me one.").set_checked(not partner)
    phone.field("I accept these terms").check()
    phone.double_tap(button)
    phone.sees("Keep your link")
    return phone.field("Your link").input_value()


def pdf_path(folder, name):
    return Path(os.environ.get("SCREENSHOTS", folder)) / f"flyer-{name}.pdf"


def on_paper(page, folder, name):
    """The text of each sheet."""
    path = pdf_path(folder, name)
    page.pdf(path=path, format="Letter")
    return subprocess.check_output([program("pdftotext"), path, "-"], text=True).split("\f")[:-1]


def printed(page, folder, name):
    """The text of each sheet, and what the QR code on the first says."""
    sheets, path = on_paper(page, folder, name), pdf_path(folder, name)
    subprocess.run([program("pdftoppm"), "-png", "-singlefile", path, path], check=True)
    scan = [program("zbarimg"), "--quiet", "--raw", "--nodbus", f"{path}.png"]
    return sheets, subprocess.check_output(scan, text=True).strip()


def set_up(desk):
    desk.tap("New tournament")
    desk.tap("Paid knockout", exact=False)
    desk.type({"Name": "Saturday Spades", "Date": "2030-07-06", "How to pay": "Cash at the door"})
    assert (desk.value_of("Entry fee"), desk.value_of("1st place")) == ("25", "250")
    desk.type({"Places": 4, "Terms to accept": TERMS})
    desk.field("Keep a waitlist once they are taken").check()
    desk.tap("Make the event")
    assert desk.value_of("Sign-up closes") == "2030-07-05T18:00"
    desk.sees("4 of 4 places left.", "The link to share")
    looks_right(desk, "sign-up-settings")
    desk.tap("Saturday Spades")
    desk.tap("Event page", exact=False)
    desk.type({"Where": "Legion Hall, 12 Elm Street", "About the event": ABOUT})
    desk.field("A photo, a logo or your own poster").set_input_files(POSTER)
    looks_right(desk, "change")
    desk.tap("Save and see it")
    desk.sees("Saturday 6 July 2030", "$25 a player", "Nobody yet. Be the first.")


def test_from_the_recipe_to_the_payout_sheet(hall, new_phone, tmp_path):
    desk, player, watcher = (new_phone(**SMALL) for _ in range(3))
    api = hall.new_club(desk)
    set_up(desk)
    flyer, path = desk.page.url, f"tournaments/{desk.tournament_id}/"
    on, published = api.get(path)["rules"], EVENT_RULES["paid_knockout"]
    assert parse_rules(on) == parse_rules(published)
    desk.tap("Print a flyer")
    looks_right(desk, "paper")
    (sheet,), code = printed(desk.page, tmp_path, "paid")
    assert (code, "$250" in sheet, "Scan to sign up" in sheet) == (flyer, True, True)

    watcher.go(flyer)
    watcher.tap("Sign up")
    looks_right(watcher, "form")
    watcher.go(flyer)
    aces = sign_up(player, flyer, "Ann", "Bo", "Aces")
    looks_right(player, "done")
    kings = sign_up(player, flyer, "Cy", "Di", "Kings")
    for names in (("Ed", "Flo", LONG), ("Gus",), ("Hal",)):
        sign_up(player, flyer, *names)
    sign_up(player, flyer, "Ida", "Jo", "Jokers", button="Join the waitlist")
    player.tap("Open my entry")
    player.sees("Number 1 on the waitlist", "You owe nothing.")
    jokers = player.page.url
    watcher.sees("Every place is taken. 1 on the waitlist.", "5 entered", "Needs a partner")
    looks_right(watcher, "full")

    player.go(kings)
    player.tap("Pull out", "Pull out")
    player.sees("You have pulled out")
    player.go(jokers)
    player.sees("You are in", "You owe $50", "Cash at the door")
    player.go(aces)
    player.unfold("Change a partner")
    player.type({"Partner": "Kit"})
    looks_right(player, "own-entry")
    player.tap("Save")
    player.sees("Saved.")

    desk.go(f"{flyer}entries/")
    desk.tap("Manage Aces")
    looks_right(desk, "entry")
    desk.tap("Their own link", "Make a link")
    looks_right(desk, "entry-link")
    desk.go(f"{flyer}entries/")
    desk.tap("Pair singles")
    desk.choose("Player", "Gus")
    desk.choose("Partner", "Hal")
    desk.tap("Make them a team")
    desk.go(f"{flyer}door/")
    for name in ("Aces", "Jokers", LONG):
        desk.tap(f"Mark paid $50: {name}")
    player.page.reload()
    player.sees("You owe nothing. You have paid $50.")
    # Only one of the last pair pays, so they are not drawn.
    entries = {entry["name"]: entry for entry in api.list(f"{path}entries/")}
    half = {"amount": 2500, "method": "cash"}
    api.post(f"{path}entries/{entries['Gus & Hal']['id']}/payments/", half)
    desk.tap("Saturday Spades")
    desk.sees("Gus & Hal")
    desk.screenshot("flyer-checklist", whole=True)
    desk.tap("Start the tournament")
    watcher.sees("At the tables")

    for slip, totals in ((1, (210, 360)), (2, (350, 120))):
        api.settle(desk.tournament_id)
        desk.go(f"{flyer}desk/")
        desk.tap("Type a slip")
        desk.type({"Slip number": slip})
        desk.final_score(*totals)
        desk.tap("Yes, save it")
    desk.go(f"{flyer}desk/")
    desk.tap("Pay the winners", "Hand over to Aces")
    desk.tap("Payout sheet", exact=False)
    desk.shows(".to-sign .figure", ["$250", "$25"])
    desk.page.emulate_media(media="print")
    desk.sees("Handed $250", "Refund due to", "Received by", "Treasurer")
    assert entries["Aces"]["players"] == ["Ann", "Kit"]


def test_the_fullest_flyer_is_light_on_a_phone_and_one_sheet_on_paper(hall, new_phone, tmp_path):
    desk, phone = new_phone(**SMALL), new_phone(**SMALL)
    words = f"{LONG} " * 28
    details = {
        "name": LONG,
        "venue": words[:200],
        "description": words[:2000],
        "starts_at": "2030-09-25T19:00:00Z",
        "closes_at": "2030-09-26T23:00:00Z",
        "sign_up": True,
        "sign_up_closes_at": "2030-09-24T19:00:00Z",
        "fee": {"amount": 35000, "per": "entry", "early_amount": 17500}
        | {"early_until": "2030-09-01T00:00:00Z"},
        "prizes": [{"name": f"{n} {LONG}", "amount": 350000, "place": n} for n in range(1, 9)],
        "full_field": 64,
    }
    entries = [{"name": f"{number} {LONG}"} for number in range(1024)]
    event = Event(hall.new_club(desk, LONG), entries, start=False, **details)
    url, tall = f"{hall.site.url}/api/v1/{event.path}picture/", encoded((600, 1200))
    assert direct_session().post(url, files={"picture": tall}, headers=event.api.headers).ok

    phone.page.goto(f"/t/{event.id}/", wait_until="load")
    loaded = phone.page.evaluate(
        "performance.getEntries().map((e) => [e.name, e.transferSize ?? 0])"
    )
    weight = sum(size for name, size in loaded if "picture.jpg" not in name)
    assert 10_000 < weight < 100_000
    looks_right(phone, "fullest")

    desk.go(f"/t/{event.id}/print/flyer/")
    (sheet,), code = printed(desk.page, tmp_path, "fullest")
    assert code == event.api.get(event.path)["sign_up_url"]
    assert code in "".join(sheet.split())
