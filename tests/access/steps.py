"""What organizers and tables do with links and keys."""

import re
from urllib.parse import urlsplit

from django.test import Client

from scorekeeper.models import Membership
from tests.clients import Api
from tests.pages import fields

HAND = {"bids": [5, 5], "tricks": [7, 6]}


def membership(browser):
    return Membership.objects.get(user=browser.session["_auth_user_id"])


def ask(owner, browser, role=None):
    """The page that asks before the member is removed, or given `role`."""
    held = membership(browser)
    form = {"member": held.pk, "role": role or held.role, "ask": ""}
    return owner.post(f"/c/{held.club_id}/members/", form if role else {**form, "remove": ""})


def confirm(owner, asked, *ticked):
    return owner.post(asked.request["PATH_INFO"], fields(asked) | dict.fromkeys(ticked, "on"))


def remove(owner, browser, *ticked):
    return confirm(owner, ask(owner, browser), *ticked)


def offers(asked):
    return re.findall(r'<input type="checkbox" name="(\w+)"', asked.text)


def invitation(owner, club, role):
    return re.search(r"/join/\w+/", owner.post(f"/c/{club.pk}/members/", {"role": role}).text)[0]


def token(owner, club, name="Bot"):
    page = owner.post(f"/c/{club.pk}/tokens/", {"name": name, "can_write": "on"})
    return Api(re.search(r"club_[0-9a-f]{40}", page.text)[0])


def opens(link):
    return Client().get(urlsplit(link).path).status_code < 400


def card(event, table=1):
    return urlsplit(event.api.list(f"{event.path}tables/")[table - 1]["url"]).path


def scanned(path):
    phone = Client()
    phone.get(path)
    return phone


def shared_key(browser, game):
    return re.search(r"#(game_\w+)", browser.get(f"/g/{game}/share/").text)[1]


def handed(game, key):
    phone = Client()
    phone.post(f"/g/{game}/take/", {"key": key})
    return phone


def score(browser, game, number=1):
    path = f"/api/v1/games/{game}/hands/{number}/"
    return browser.put(path, HAND, "application/json").status_code
