"""Every screen, with long names and 64 teams: accessible, light and dark, and never too wide."""

import os
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.clients import Event
from tests.journeys.clipping import cut_text
from tests.journeys.phone import PHONE, Phone

LONG = "The Extraordinarily Long-Winded Society of Thursday Evening Sandbaggers"
ODD_NAMES = [LONG, "W" * 60, "<script>alert(1)</script>", "فريق البستوني", "Ñandú 🃏 & “Co”"]
TOO_WIDE = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
HAND = {"bids": [[4, "nil"], 7], "tricks": [[5, 0], 8]}


def entries(count, with_players=True):
    names = [*ODD_NAMES, *(f"Team number {seed}" for seed in range(6, count + 1))]
    return [
        {"name": name, "players": [f"Maximiliana {seed}", f"Bartholomew {seed}"] * with_players}
        for seed, name in enumerate(names, start=1)
    ]


@pytest.fixture(scope="module")
def owner(browser, hall):
    return Phone(browser.new_context(**PHONE, base_url=hall.url))


@pytest.fixture(scope="module")
def paths(hall, owner):
    api = hall.new_club(owner, LONG)
    club = owner.page.url.removeprefix(hall.url)
    bracket = Event(api, entries(64), "double_elimination", tables=12, name=LONG)
    groups = Event(api, entries(10), {"format": "round_robin", "groups": 2}, "single_elimination")
    night = Event(api, entries(26, False), {"format": "rotating", "rounds": 4, "review": True})
    done = Event(api, entries(5))
    draft = Event(api, entries(6), start=False, check_in=True, sign_up=True)
    empty = api.post("tournaments/", {"name": "Nobody yet", "stages": [{"format": "swiss"}]})["id"]
    for _ in range(4):
        bracket.play_sitting()
    groups.play_sitting()
    groups.play_sitting()
    night.do("round/publish/")
    night.play_sitting()
    done.play_out()
    held = bracket.matches("finished")[0]
    headers = {"If-Match": api.etag(held["game"])}
    api.ok("PUT", f"games/{held['game']}/result/", {"scores": [0, 500]}, headers)
    bracket.settle()
    game = bracket.matches("playing")[0]["game"]
    api.ok("PUT", f"games/{game}/hands/1/", HAND)
    api.post(f"games/{game}/calls/", {"note": LONG})
    solo = api.post("games/", {"rules": "solo", "sides": [{"name": n} for n in ODD_NAMES[:4]]})[
        "id"
    ]
    api.ok("PUT", f"games/{solo}/hands/1/", {"bids": [3, 3, 3, "nil"], "tricks": [2, 5, 5, 1]})
    season = api.post("seasons/", {"name": LONG, "tournaments": [done.id]})["id"]
    player = api.list(f"{done.path}entries/")[0]["player_ids"][0]

    def under(start, ends):
        return [start + end.strip(".") for end in ends.split()]

    return [
        *under("/", ". new/ sign-in/ password/ clubs/new/ nowhere/"),
        *under(club, ". new/ settings/ members/ tokens/ rules/ rules/new/ webhooks/ players/"),
        f"{club}seasons/new/",
        *under(f"/s/{season}/", ". change/"),
        *under(f"/p/{player}/", ". change/"),
        *under(f"/g/{game}/", ". ?watch share/ take/ rules/ rules/change/ names/ result/ history/"),
        *under("/g/", f"{held['game']}/ {solo}/"),
        f"/m/{held['id']}/",
        *under(f"/t/{bracket.id}/", ". draw/ draw/?round=all standings/ me/ embed/ desk/ slip/"),
        *under(
            f"/t/{bracket.id}/", f"do/replay/{held['id']}/ history/ tables/ settings/ stages/1/"
        ),
        *under(f"/t/{bracket.id}/", f"draw/?entry={bracket.ids[LONG]} tv/ rules/change/"),
        *under(f"/t/{bracket.id}/print/", ". cards/ slips/ blank-slips/ seating/ draw/ standings/"),
        *under(f"/t/{groups.id}/", f"draw/ standings/ print/draw/ entries/{groups.ids[LONG]}/"),
        *under(f"/t/{night.id}/", "desk/ draw/ standings/ swap/ entries/"),
        *under(f"/t/{done.id}/", ". tv/"),
        *under(f"/t/{draft.id}/", "desk/ entries/ entries/add/"),
        api.get(draft.path)["sign_up_url"].removeprefix(hall.url),
        api.list(f"{draft.path}tables/")[0]["url"].removeprefix(hall.url),
        *under(f"/t/{empty}/", ". desk/ draw/ standings/ me/ tv/ entries/ print/slips/"),
    ]


def test_axe_finds_nothing_and_nothing_scrolls_sideways(owner, paths):
    page, axe, faults = owner.page, Axe(), []
    for number, path in enumerate(paths):
        page.set_viewport_size(PHONE["viewport"])
        if (status := page.goto(path).status) != (404 if path == "/nowhere/" else 200):
            faults.append((path, status))
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            owner.screenshot(f"page-{number}-{scheme}")
            # Only colours differ in the dark, and the other rules are slow on a long page.
            only = {"runOnly": ["color-contrast"]} if scheme == "dark" else {}
            found = axe.run(page, options={"resultTypes": ["violations"], **only})
            for violation in found.response["violations"]:
                faults.append((path, scheme, violation["id"], violation["nodes"][0]["html"][:120]))
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        for width, text in ((320, "100%"), (390, "200%")):
            page.set_viewport_size({"width": width, "height": 700})
            page.evaluate(f"document.documentElement.style.fontSize = '{text}'")
            if page.evaluate(TOO_WIDE):
                faults.append((path, f"too wide at {width} px with text at {text}"))
            faults += [(path, width, fault) for fault in cut_text(page)]

    assert not faults, "\n".join(map(str, faults))
    assert owner.faults == []


def test_axe_finds_nothing_in_the_pads_dialogs_or_its_ending(phone):
    def violations():
        return [each["id"] for each in Axe().run(phone.page).response["violations"]]

    phone.start_game(**{"Play to": 50})
    phone.bid(3, 3, 3, 3)
    phone.tap("Renege or ruling")
    assert violations() == []
    phone.tap("Something else…")
    assert violations() == []
    phone.tap("Cancel")
    phone.take(3, 4, 3)
    assert violations() == []
    phone.tap("Hand 1: details")
    assert violations() == []


def test_every_slide_fits_on_the_tv(owner, paths):
    page = owner.page
    page.set_viewport_size({"width": 1920, "height": 1080})
    tv = next(path for path in paths if path.endswith("/tv/"))
    titles, slide = [], 0
    while not titles or slide:
        page.goto(f"{tv}?slide={slide}")
        titles.append(page.locator("h2").inner_text())
        owner.screenshot(f"tv-{slide}")
        assert cut_text(page, can_scroll=False) == [], titles[-1]
        slide = int(page.locator("[data-next]").get_attribute("data-next"))

    kinds = list(dict.fromkeys(title.partition(" · ")[0] for title in titles))
    assert kinds == [
        "Find your table",
        "Live scores",
        "Standings",
        "Winners’ bracket",
        "Losers’ bracket",
    ]


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_four_cards_or_slips_fit_on_a_sheet(owner, paths, paper):
    start = next(path for path in paths if path.endswith("/print/"))
    sheets = {}
    for what in ("cards", "blank-slips", "slips", "seating", "draw", "standings", "../rules"):
        owner.go(f"{start}{what}/")
        document = owner.page.pdf(format=paper)
        sheets[what] = document.count(b"/Type /Page\n")
        if folder := os.environ.get("SCREENSHOTS"):
            (Path(folder) / f"{what.strip('./')}-{paper}.pdf").write_bytes(document)

    assert (sheets["cards"], sheets["blank-slips"]) == (3, 1)
