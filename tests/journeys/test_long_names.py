"""No name is cut on the TV, a phone or paper, though the names differ only in their last word."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.clients import Event
from tests.journeys.clipping import cut_text
from tests.journeys.phone import PHONE, Phone
from tests.servers import program

LAST_WORDS = "Ash Bay Cod Dew Elm Fig Gum Hop Ivy Jay Kit Log Mud Nut Oak Pod Rye Sap".split()  # noqa: SIM905
NAMES = [f"The Magnificent Seventh Street Thursday Evening Sandbags {word}" for word in LAST_WORDS]
TITLE = "The Greater Eastside Neighborhood Association Winter Classic"
TOP_EIGHT = {"format": "single_elimination", "take": 8}
# The names, how many sittings have been played, and the stages.
EVENTS = {
    "bracket": (NAMES[:16], 4, {"format": "double_elimination", "best_of": 3}),
    "groups": (NAMES[:16], 3, {"format": "round_robin", "groups": 4}, TOP_EIGHT),
    "league": (NAMES[:16], 3, "round_robin"),
    "rotating": (NAMES, 3, {"format": "rotating", "rounds": 4}),
    "partners": (NAMES, 1, {"format": "rotating", "rounds": 1}, TOP_EIGHT),
    "swiss": (NAMES[:15], 3, "swiss"),
    "open": (NAMES, 2, "open_play"),
    "over": (NAMES[:8], 3, "single_elimination"),
    "widest": ([f"{'W' * 76} {word}" for word in LAST_WORDS[:16]], 1, "single_elimination"),
}
in_every_event = pytest.mark.parametrize("event", EVENTS, indirect=True)
PRINTOUTS = ["cards/", "slips/", "seating/", "draw/", "standings/", "standings/?scores=1"]
# What an A4 sheet's margins leave, which is less than Letter's.
PAPER = {"width": 703, "height": 965}


@pytest.fixture(scope="module")
def owner(browser, hall):
    return Phone(browser.new_context(**PHONE, base_url=hall.url))


@pytest.fixture(scope="module")
def api(hall, owner):
    return hall.new_club(owner, TITLE)


def play(event, sittings):
    """With scores that vary, as the figures' widths do."""
    for sitting in range(sittings):
        for match in event.matches("playing"):
            scores = [500 + match["number"], 470 - 53 * (match["number"] % 13)]
            body = {"scores": scores[:: 1 if (match["number"] + sitting) % 3 else -1]}
            event.api.ok("PUT", f"games/{match['game']}/result/", body)
        event.settle()


@pytest.fixture(scope="module")
def event(request, api):
    names, sittings, *stages = EVENTS[request.param]
    made = Event(api, [{"name": name} for name in names], *stages, name=TITLE, tables=8)
    made.kind = request.param
    play(made, sittings)
    for match in made.matches("playing")[:2]:
        api.ok("PUT", f"games/{match['game']}/hands/1/", {"bids": [9, 5], "tricks": [3, 10]})
    return made


def every_slide(page, event):
    slide = None
    while slide != 0:
        page.goto(f"/t/{event.id}/tv/?slide={slide or 0}")
        yield slide or 0
        slide = int(page.locator("[data-next]").get_attribute("data-next"))


def smallest_name(page):
    """Its height, as a share of the screen's."""
    # Found and measured in one go, since the TV may redraw at any moment.
    sizes = """[...document.querySelectorAll("main bdi")]
        .map((name) => parseFloat(getComputedStyle(name).fontSize))"""
    return min(page.evaluate(sizes)) / page.viewport_size["height"]


def test_the_check_finds_each_way_of_cutting_text(owner):
    page = owner.context.new_page()
    page.set_content(f"""
        <p style="width: 9em; overflow: hidden; white-space: nowrap">{TITLE}</p>
        <p style="height: 1em; width: 1em; overflow: hidden">a b</p>
        <p style="position: absolute; top: 200px">Under</p>
        <p style="position: absolute; top: 200px">Over</p>
        <p style="margin-top: 100vh">Below</p>""")

    assert cut_text(page, can_scroll=False) == [
        f"clipped: {TITLE}",
        f"off the screen: {TITLE}",
        "clipped: a b",
        "off the screen: Below",
        "Under lies on Over",
    ]
    page.close()


@in_every_event
def test_the_tv_shows_every_name_whole_and_large_enough(owner, event):
    page, shown = owner.page, ""
    for width, height in ((1280, 720), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        for slide in every_slide(page, event):
            owner.screenshot(f"long-tv-{event.kind}-{slide}-{width}")
            assert cut_text(page, can_scroll=False) == [], slide
            assert smallest_name(page) > (0.014 if event.kind == "widest" else 0.02), slide
            shown += page.locator("main").inner_text()

    assert [name for name in event.ids if name not in shown] == []


def test_short_names_are_not_shrunk_and_the_next_slide_is_fitted_afresh(owner, api):
    page, event = owner.page, Event(api, 24, "single_elimination")
    event.play_sitting()
    page.set_viewport_size({"width": 1920, "height": 1080})
    for slide in every_slide(page, event):
        owner.screenshot(f"short-tv-{slide}")
        assert smallest_name(page) > 0.024, slide

    page.goto(f"/t/{event.id}/tv/")
    assert smallest_name(page) > 0.036
    for seed in range(1, 25):
        event.do(f"entries/{{T{seed}}}/", {"name": f"{'W' * 24} {seed}"}, "PATCH")
    owner.does_not_see(re.compile(r"^T\d+$"))
    assert cut_text(page, can_scroll=False) == []


@in_every_event
def test_a_small_phone_shows_every_name_whole(owner, event):
    page = owner.page
    page.set_viewport_size({"width": 320, "height": 640})
    views = ["", "draw/", "draw/?stage=1", "standings/", "standings/?stage=1&scores=1", "embed/"]
    for number, view in enumerate([*views, "me/", "desk/", "tv/"]):
        page.goto(f"/t/{event.id}/{view}")
        page.evaluate("document.querySelector('.why details')?.setAttribute('open', '')")
        owner.screenshot(f"long-phone-{event.kind}-{number}", whole=True)

        assert cut_text(page) == [], view
        assert page.evaluate("document.documentElement.scrollWidth") == 320, view


@in_every_event
def test_paper_holds_every_name_and_each_sheet_says_when_it_was_printed(owner, event):
    page = owner.context.new_page()
    page.set_viewport_size(PAPER)
    page.emulate_media(media="print")
    for what in PRINTOUTS:
        page.goto(f"/t/{event.id}/print/{what}")
        document = page.pdf(format="Letter")
        if folder := os.environ.get("SCREENSHOTS"):
            name = re.sub(r"\W", "", what)
            (Path(folder) / f"long-{event.kind}-{name}.pdf").write_bytes(document)
        command = [program("pdftotext"), "-raw", "-", "-"]
        read = subprocess.run(command, input=document, capture_output=True, check=True)
        *sheets, _ = read.stdout.decode().split("\f")
        on_page, on_paper = page.locator("main").inner_text(), "".join(sheets)

        assert cut_text(page) == [], what
        for word in LAST_WORDS:
            assert on_paper.count(word) == on_page.count(word), (what, word)
        if "No match is ready" not in on_page:
            assert [at for at, sheet in enumerate(sheets) if "Printed" not in sheet] == [], what
    page.close()


def test_a_tapped_row_says_why_and_stays_open_as_results_come_in(phone, api):
    event = Event(api, 4, {"format": "swiss", "rounds": 2})
    first, second = map(event.sides, event.matches())
    event.beat(*first)
    phone.go(f"/t/{event.id}/standings/")
    phone.does_not_see("Above T")

    phone.page.locator("tbody tr").first.tap()
    phone.sees("on wins (1 to 0)")
    event.beat(*second, (500, 400))

    phone.sees("on point difference (+200 to +100)")
    phone.page.locator("tbody tr").first.tap()
    phone.does_not_see("Above T")
    phone.tap("Scores by round")
    phone.sees("Won 500 to 400")


def test_five_figures_line_up_under_their_headings_on_a_small_phone(phone, api):
    order = ["win_share", "opponents_wins", "forfeits", "point_difference_a_game", "points_a_game"]
    stage = {"format": "swiss", "rounds": 1, "tie_breaks": order}
    event = Event(api, [{"name": name} for name in NAMES[:9]], stage)
    results = [{"scores": scores} for scores in ([500, 300], [600, 400], [950, -290])]
    for match, result in zip(event.matches("playing"), [*results, {"forfeit": 1}], strict=True):
        api.ok("PUT", f"games/{match['game']}/result/", result)
    event.settle()
    phone.page.set_viewport_size({"width": 320, "height": 640})

    phone.go(f"/t/{event.id}/standings/")

    phone.screenshot("five-figures", whole=True)
    phone.shows("thead .number", ["W–L", "Won", "Opp.", "Forfeits", "+/− a game", "Points a game"])
    cells = "cells => cells.map((cell) => Math.round(cell.getBoundingClientRect().right))"
    edges = phone.page.locator(".number").evaluate_all(cells)
    assert edges == sorted(edges[:6]) * 10
    assert cut_text(phone.page) == []
