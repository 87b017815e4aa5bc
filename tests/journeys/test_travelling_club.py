"""Sign-ups on a host, play on a laptop, and the results back on the host: two real servers."""

import secrets
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.clients import Event
from tests.journeys.clipping import cut_text
from tests.journeys.test_every_page import LONG, TOO_WIDE
from tests.servers import Installation
from tests.travel.steps import edited

AWAY = "This club is away on another computer"


@pytest.fixture
def hall_laptop(tmp_path):
    with Installation(tmp_path / "laptop").site() as site:
        yield site
        assert "Traceback" not in site.output, site.output


def looks_right(phone, name):
    phone.screenshot(f"travel-{name}", whole=True)
    assert [each["id"] for each in Axe().run(phone.page).response["violations"]] == [], name
    assert not phone.evaluate(TOO_WIDE), name
    assert cut_text(phone.page) == [], name


def download(phone, button):
    with phone.page.expect_download() as arriving:
        phone.tap(button)
    return Path(arriving.value.path())


def take_away(phone):
    phone.tap("Take away or download", exact=False)
    looks_right(phone, "before")
    phone.double_tap("Take the club away")
    phone.sees("The club is away")
    looks_right(phone, "away")
    return download(phone, "Download the club’s file")


def choose(phone, path):
    phone.field("The club’s file").set_input_files(path)
    phone.tap("See what it holds")
    phone.sees("If you bring it in")


def test_a_club_goes_to_the_hall_and_comes_back(hall, hall_laptop, new_phone):
    owner, player, table = new_phone(), new_phone(), new_phone()
    api = hall.new_club(owner, LONG[:60].strip())
    event = Event(api, [{"name": "Aces"}], start=False, sign_up=True, rules={"max_hands": 1})
    player.go(sign_up := api.get(event.path)["sign_up_url"])
    player.type({"Your name": "Ann", "Your partner": "Bo"})
    player.tap("Sign up")
    card = api.list(f"{event.path}tables/")[0]["url"].removeprefix(hall.url)
    table.go(f"/g/{(game := api.post('games/', {}))['id']}/take/#{game['key']}")
    table.sees("Hand 1")

    owner.go(club := api.get("club/")["url"])
    outward = take_away(owner)
    player.go(sign_up)
    player.sees(AWAY, "Sign-up is paused")
    player.screenshot("travel-sign-up")
    table.hand([3, 3, 3, 3], [4, 3, 3])
    table.sees(f"{AWAY}: 1 hand not sent yet")
    table.screenshot("travel-pad")

    desk, at_the_hall = (new_phone(base_url=hall_laptop.url) for _ in range(2))
    first_link = next(word for word in hall_laptop.output.split() if "/join/" in word)
    desk.join(first_link[first_link.index("/join/") :], "Olive Owner", "olive@example.org")
    desk.tap("Bring in a club")
    looks_right(desk, "choose")
    choose(desk, outward)
    looks_right(desk, "new")
    desk.double_tap("Bring it in")
    desk.sees("The club is brought in")
    desk.tap("Test night", exact=False)
    desk.tap("Start the tournament")
    desk.sees("Table 1")
    at_the_hall.go(card)
    at_the_hall.sees("Ann & Bo")
    at_the_hall.hand([3, 3, 3, 3], [4, 3, 3])
    at_the_hall.tap("Yes, that is the result")
    desk.sees("1st")
    desk.go(club.removeprefix(hall.url))
    homeward = take_away(desk)

    owner.go(club)
    looks_right(owner, "club")
    owner.tap("Get its file, or bring it back")
    choose(owner, homeward)
    owner.sees("Nothing newer here is lost.")
    looks_right(owner, "back")
    owner.tap("Bring it in")
    owner.sees("The club is brought in", "won by")
    assert event.status == "finished"
    table.is_saved()
    assert api.get(f"games/{game['id']}/")["scores"] == [60, 61]

    # The wrong file, and one that is too large for a single request.
    def with_a_long_history(_, tables):
        for each in tables["event"][:4]:
            each["summary"] = secrets.token_hex(1_600_000)

    outward.write_bytes(edited(outward.read_bytes(), with_a_long_history))
    assert outward.stat().st_size > 6 * 2**20
    owner.go("/")
    owner.tap("Bring in a club")
    choose(owner, outward)
    owner.sees("newer changes would be lost", "The file holds nothing new.")
    looks_right(owner, "losing")

    owner.go(club)
    owner.tap("Delete the club")
    looks_right(owner, "delete")
    owner.type({"Type the club’s name": LONG[:60]})
    owner.tap("Delete the club for good")
    owner.sees("The club is deleted.")
    assert api.send("GET", event.path).status_code == 401
