"""From a first start to a phone scoring at table 1, and on to a new laptop, with no terminal."""

import socket

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorekeeper.server.adapters import find_addresses
from tests.chromium import launch
from tests.conftest import CHROMIUM_FLAGS
from tests.journeys.clipping import cut_text
from tests.journeys.phone import PASSWORD, Phone
from tests.journeys.test_every_page import LONG, TOO_WIDE
from tests.servers import Installation, eventually

# Loopback too, but only a server that listens on every interface answers there.
FROM_OUTSIDE = "127.0.0.2"
SMALL = {"viewport": {"width": 320, "height": 640}, "has_touch": True}


@pytest.fixture
def wifi():
    """This machine's address."""
    return next((each.ip for each in find_addresses()), None) or pytest.skip("There is no network")


@pytest.fixture
def screen(browser, wifi):
    rules = f"MAP {wifi} {FROM_OUTSIDE}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [*CHROMIUM_FLAGS[:-1], f"--host-resolver-rules={rules}"]
    own, screens = launch(browser.browser_type, flags), []

    def switched_on(url, **options):
        screens.append(Phone(own.new_context(**SMALL, base_url=url, **options)))
        return screens[-1]

    yield switched_on
    own.close()
    assert [fault for each in screens for fault in each.faults] == []


def is_open_to_phones(site):
    with socket.socket() as probe:
        return probe.connect_ex((FROM_OUTSIDE, site.port)) == 0


def looks_right(screen, name):
    screen.screenshot(f"computer-{name}", whole=True)
    assert [each["id"] for each in Axe().run(screen.page).response["violations"]] == [], name
    assert (screen.page.evaluate(TOO_WIDE), cut_text(screen.page)) == (False, []), name


def unlocked(screen, installation, site):
    laptop = screen(site.url)
    laptop.go("/computer/")
    looks_right(laptop, "locked")
    laptop.type({"The key": (installation.folder / "computer-key.txt").read_text()})
    laptop.tap("Open the page")
    laptop.sees("Nobody has an account yet")
    return laptop


def test_a_night_on_one_laptop_and_the_next_on_another(screen, wifi, tmp_path):
    old, new = Installation(tmp_path / "old"), Installation(tmp_path / "new")
    with old.site() as site:
        laptop = unlocked(screen, old, site)
        looks_right(laptop, "first")
        laptop.tap("Make the owner’s account")
        laptop.type({"Your name": LONG, "Email": "ann@example.org", "Password": PASSWORD})
        laptop.tap("Make my account")
        laptop.sees("Make a club")
        laptop.page.locator("[name=name]").fill("Eastside")
        laptop.tap("Make the club")
        laptop.set_up_tournament(LONG, "Knockout", ["Ann & Bo", "Cy & Di"], 2, 1)
        laptop.tap("Enter them")
        event = laptop.tournament_id
        laptop.go(f"/t/{event}/print/cards/?at-home")
        looks_right(laptop, "cards-at-home")
        code = laptop.page.locator(".short-code").inner_text()

        laptop.go(f"/t/{event}/desk/")
        looks_right(laptop, "desk")
        laptop.tap("Let phones in")
        laptop.sees("Phones are kept out")
        assert not is_open_to_phones(site)
        laptop.double_tap("Let phones in")
        laptop.sees("Phone check", f"http://{wifi}:{site.port}/phone/")
        laptop.unfold("firewall")
        looks_right(laptop, "waiting")
        phone = screen(f"http://{wifi}:{site.port}", user_agent="Mobile")
        phone.go("/phone/")
        looks_right(phone, "phone")
        laptop.sees("A phone got through")
        looks_right(laptop, "passed")
        laptop.tap("Carry on", "Start the tournament")
        laptop.sees("1 in play")

        phone.go(f"/t/{event}/me/")
        looks_right(phone, "me")
        phone.tap("Keeping score? Type your table’s code")
        looks_right(phone, "short-code")
        phone.type({"The code on your table’s card": code})
        phone.tap("Open the table")
        phone.hand([3, 3, 3, 3], [3, 4, 3])
        phone.is_saved()
        game = phone.game_id

        laptop.go("/computer/")
        laptop.tap("Keep phones out", "Keep phones out")
        laptop.sees("Phones are kept out")
        assert not is_open_to_phones(site)
        phone.hand([3, 3, 3, 3], [3, 4, 3])
        laptop.tap("Let phones in")
        phone.is_saved()
        site.stop()
        site.start()
        assert is_open_to_phones(site)

        for path in ("tables", "print/cards", "print/poster"):
            laptop.go(f"/t/{event}/{path}/")
            looks_right(laptop, path.replace("/", "-"))
        assert laptop.page.pdf(format="Letter").count(b"/Type /Page\n") == 1
        laptop.go("/computer/passwords/")
        looks_right(laptop, "passwords")
        laptop.tap("Make a link", exact=False)
        looks_right(laptop, "password-link")

        laptop.go(f"/g/{game}/result/")
        laptop.final_score(500, 300)
        laptop.tap("Yes, save it", exact=False)
        eventually(lambda: list(old.folder.glob("backups/*.backup")), 60, "The first backup")
        (stick := tmp_path / "stick").mkdir()
        laptop.go("/computer/backups/")
        laptop.tap("Choose a stick or folder")
        looks_right(laptop, "drives")
        laptop.go(f"/computer/backups/second-folder/?folder={tmp_path}")
        looks_right(laptop, "folder")
        laptop.tap("stick")
        laptop.sees(str(stick))
        laptop.tap("Keep the copies here")
        laptop.sees("Each backup is also copied")
        looks_right(laptop, "backups")
        assert "Traceback" not in site.output

    with new.site() as site:
        laptop = unlocked(screen, new, site)
        laptop.tap("Restore a backup")
        (large := tmp_path / "large.backup").write_bytes(bytes(6 * 2**20))
        laptop.field("A backup file").set_input_files(large)
        expect(laptop.page.locator("input:invalid")).to_have_count(1)
        laptop.field("A backup file").set_input_files(max(stick.glob("*/*.backup")))
        laptop.tap("See what it holds")
        laptop.sees("These are brought in")
        looks_right(laptop, "preview")
        laptop.tap("Restore this backup", "Restore this backup")
        laptop.sees("Restored.", "Safety copy")
        looks_right(laptop, "restored")
        laptop.go(f"/g/{game}/")
        laptop.totals_are(500, 300)
        assert "Traceback" not in site.output
