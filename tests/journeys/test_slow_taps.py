"""News that arrives between a press and its release does not cost the tap."""

from urllib.parse import urlsplit

from tests.clients import Event
from tests.journeys.phone import UNTIL_UNCOVERED

TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def tap_across_a_poll(phone, control, polls, news):
    """Presses, answers one of the `polls` with `news`, and only then lets go."""
    page, held = phone.page, []
    control.evaluate(UNTIL_UNCOVERED)
    control.hover()
    page.route(polls, lambda route: held.append(route), times=1)
    while not held:
        page.evaluate(TWO_FRAMES)
    page.mouse.down()
    with page.expect_request_finished(lambda request: request == held[0].request):
        held[0].fulfill(**news())
    page.evaluate(TWO_FRAMES)
    page.mouse.up()


def test_on_the_pad_and_on_a_players_own_page(hall, phone, new_phone):
    event = Event(hall.new_club(new_phone()), 2)
    game = event.matches()[0]["game"]

    def announced():
        event.do("announcement/", {"text": "Pizza"}, "PUT")
        return {"json": event.api.get(f"games/{game}/"), "headers": {"ETag": event.api.etag(game)}}

    phone.go(urlsplit(event.api.list(f"{event.path}tables/")[0]["url"]).path)
    tap_across_a_poll(phone, phone.key(4), f"**/games/{game}/", announced)
    phone.sees("Pizza")
    phone.shows(".slot-value", "4–––")

    phone.go(f"/t/{event.id}/me/")
    phone.tap("T1")
    phone.sees("Table 1, now")
    diaries = {"json": {"notices": "Cake"}, "headers": {"Fragment": "1"}}
    tap_across_a_poll(phone, phone.control("This is not me"), "**/live/entries/*/", lambda: diaries)
    phone.shows("#chooser:not([hidden]) li", ["T1", "T2"])
