"""A team's phone, which has opened the team's own link."""

import json
from urllib.parse import urlsplit

from django.test import Client

from tests import pages


class Team:
    def __init__(self, event, name, **link):
        self.event, self.phone = event, Client()
        self.link = urlsplit(
            event.api.post(f"{event.path}entries/{event.ids[name]}/link/", link)["url"]
        ).path
        self.look()

    def look(self):
        return pages.text(self.phone.get(self.link))

    def send(self, method, path, body=None, seen=None):
        """As the pad does it."""
        return send(self.phone, method, path, body, seen)

    def enter(self, game, scores, seen=None):
        return self.send("PUT", f"games/{game}/result/", {"scores": scores}, seen)

    def confirm(self, game, seen=None):
        return self.send("POST", f"games/{game}/confirm/", seen=seen)


def send(phone, method, path, body=None, seen=None):
    data, headers = json.dumps(body) if body else "", {"If-Match": seen} if seen else {}
    return phone.generic(method, f"/api/v1/{path}", data, "application/json", headers=headers)
