"""Reading an event's public screens as text."""

import re

from tests.pages import text

GROUPS = {"format": "round_robin", "groups": 4}
TOP_FOUR = {"format": "single_elimination", "take": 4}


def page(client, event, path=""):
    return text(client.get(f"/t/{event.id}/{path}"))


def slides(client, event, query=""):
    found, slide = [], None
    while slide != "0":
        response = client.get(f"/t/{event.id}/live/tv/?slide={slide or 0}{query}")
        found.append(text(response))
        slide = re.search(r'data-next="(\d+)"', response.content.decode())[1]
    return found
