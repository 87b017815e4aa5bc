"""What time alone will change, so no answer about it is recorded: a break, and work still owed."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.clients import Event, LiveApi
from tests.conftest import CHROMIUM_FLAGS
from tests.journeys.phone import PHONE, Phone
from tests.journeys.wifi import cut_off_from_the_api
from tests.servers import direct_session, eventually, post_form, program
from tests.upgrades.past.first_nights import teams


def strangers_club(url, inbox):
    """Made by open sign-up, so it has quotas. Returns its API."""
    browser = direct_session()
    post_form(browser, f"{url}/join/", {"email": "sam@example.org"})
    link = urlsplit(re.search(r"http\S+", inbox.last_text())[0]).path
    post_form(browser, url + link, {"name": "Sam", "password": "thirteen tricks"})
    club = {"name": "East Tables", "time_zone": "UTC", "trick_word": "tricks"}
    path = post_form(browser, f"{url}/clubs/new/", club).headers["Location"]
    page = post_form(browser, f"{url}{path}tokens/", {"name": "Bot", "can_write": "on"})
    return LiveApi(url, re.search(r"club_[0-9a-f]{40}", page.text)[0])


def mid_evening(api, inbox, push_service):
    """An event on a break, with a countdown running, and a letter and pushes that are owed."""
    breaks = [{"name": "Supper", "minutes": 30, "after_round": 1}]
    Event(api, 2, name="Called, then a break", no_show_minutes=10).do("breaks/", {"minutes": 5})
    event = Event(api, teams(4), name="On a break", breaks=breaks, start=False)
    first, second, *_ = event.names

    inbox.refusals["ann@example.org"], push_service.status = "451 Try later", 503
    for entry, contact in ((first, "ann@example.org"), (second, "zoe@example.org")):
        event.do(f"entries/{entry}/", {"contact": contact}, "PATCH")
        event.do(f"entries/{entry}/link/", {})
    event.do("", {"starts_at": "2150-07-02T19:00:00Z"}, "PATCH")
    event.do("start/")
    event.play_sitting()

    waiting = Event(api, 2, name="Calling", no_show_minutes=10, start=False)
    link = waiting.do("entries/{T1}/link/", {})["url"].split("/")[-2]
    phone = push_service.new_phone(api.get("push-key/")["public_key"])
    waiting.do("entries/{T1}/push-subscriptions/", phone.subscription | {"link": link})
    waiting.do("start/")
    eventually(lambda: phone.requests, what="The push")
    token = api.headers["Authorization"].split()[-1]
    player = api.get(f"{event.path}entries/{first}/")["player_ids"][0]
    return {"token": token, "tournament": event.id, "entry": first, "player": player}


def phone_with_no_signal(url):
    """Its cookies and storage: a hand on the server, one queued, one undone, and a bid tapped."""
    with sync_playwright() as playwright:
        path = program("chromium", "chromium-browser", "google-chrome")
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        phone = Phone(browser.new_context(**PHONE, base_url=url))
        phone.start_game()
        phone.tap("Bid by team")
        phone.hand([5, 5], [6])
        phone.is_saved()
        cut_off_from_the_api(phone)
        phone.hand([4, 4], [6])
        phone.tap("Undo hand 2", "Undo 6 tricks")
        phone.take(5)
        phone.keys(3)
        phone.control("Undo bid of 3").wait_for()
        kept = phone.context.storage_state()
        storage = {each["name"]: each["value"] for each in kept["origins"][0]["localStorage"]}
        cookies = {each["name"]: each["value"] for each in kept["cookies"]}
        return {"game": phone.game_id, "storage": storage, "cookies": cookies}
