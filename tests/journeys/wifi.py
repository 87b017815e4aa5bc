"""What bad Wi-Fi does to a phone, and what the server has meanwhile."""

from urllib.parse import urlsplit

from tests.clients import LiveApi
from tests.servers import eventually

HAS_KEPT_ITS_CARD = """!document.querySelector("iframe")
    && performance.getEntriesByType("resource").some((each) => each.initiatorType === "iframe")"""


def stored_hands(hall, game):
    hands = LiveApi(hall.site.url).get(f"games/{game}/")["hands"]
    return [(hand.get("bids"), hand.get("tricks")) for hand in hands]


def table_cards(event):
    return [table["url"] for table in event.api.list(f"{event.path}tables/")]


def wait_for_the_cards_copy(phone):
    eventually(lambda: phone.evaluate(HAS_KEPT_ITS_CARD))


def cut_off_from_the_api(phone):
    phone.context.route("**/api/**", lambda route: route.abort())


def lose_the_replies(hall, phone):
    """The phone's hands reach the server, and it never hears that they did."""

    def lose(route):
        headers = {**route.request.all_headers(), "host": urlsplit(hall.url).netloc}
        route.fetch(url=route.request.url.replace(hall.url, hall.site.url), headers=headers)
        route.abort()

    phone.context.route("**/hands/**", lose)
