"""Every route against every role, a stranger, a table's phone and another club."""

import re
from pathlib import Path

import pytest
from django.db import transaction
from django.test import Client
from django.urls import get_resolver, resolve

from scorekeeper.access import SYSTEM
from scorekeeper.models import Invitation, Membership, Role, Webhook
from scorekeeper.services import clubs, members, webhooks
from tests.clients import Event
from tournaments.models import Tournament
from tournaments.views.actions import ACTIONS

LINES = (Path(__file__).parent / "routes.txt").read_text().splitlines()
ROUTES = [[*line.split(" ", 3), "", ""][:4] for line in LINES if line and line[0] != "#"]

OWNERS = {"owner"}
DIRECTORS = OWNERS | {"director", "token-rw"}
SCORERS = DIRECTORS | {"scorer"}
TOKENS = {"token-rw", "token-ro", "other club's token"}
EVERYONE = SCORERS | TOKENS | {"stranger", "table", "other club's owner"}
ALLOWED = {
    "anyone": EVERYONE,
    "anyone-but-readers": EVERYONE - {"token-ro"},
    "account": SCORERS | {"other club's owner"},
    "table-or-reader": SCORERS | {"table", "token-ro"},
    "table": SCORERS | {"table"},
    "reader": SCORERS | {"token-ro"},
    "scorer": SCORERS,
    "director": DIRECTORS,
    "owner": OWNERS,
    "sign-up-key": set(),
    "token": {"token-rw", "token-ro"},
    "token-rw": {"token-rw"},
    "any-token": TOKENS,
    "any-token-rw": TOKENS - {"token-ro"},
}


@pytest.fixture
def callers(club, member, ids):
    other = clubs.create_club(SYSTEM, "Other Club")
    table = Client()
    table.get(f"/table/{ids['code']}/")

    def token(of, can_write):
        secret = clubs.create_token(SYSTEM, of, "Token", can_write)
        return Client(headers={"Authorization": f"Bearer {secret}"})

    return {
        "stranger": Client(),
        "table": table,
        "other club's owner": member(Role.OWNER, of=other),
        **{role.name.lower(): member(role) for role in (Role.SCORER, Role.DIRECTOR, Role.OWNER)},
        "token-ro": token(club, False),
        "token-rw": token(club, True),
        "other club's token": token(other, True),
    }


@pytest.fixture
def ids(club, api, member, settings):
    settings.OPEN_SIGN_UP = True
    entries = [{"players": [f"Ann {seed}", f"Bo {seed}"]} for seed in range(4)]
    event, draft = Event(api, entries, "swiss"), Event(api, 4, start=False, sign_up=True)
    match, entry = event.matches()[0], api.list(f"{event.path}entries/")[0]
    # No worker runs here, so nothing is ever sent to it.
    webhook = Webhook.objects.create(club=club, url="http://127.0.0.1:9/", event_types=[])
    member(Role.SCORER)
    return {
        "club": club.pk,
        "event": event.id,
        "draft": draft.id,
        "sign_up": Tournament.objects.get(pk=draft.id).sign_up_key,
        "entry": entry["id"],
        "player": entry["player_ids"][0],
        "match": match["id"],
        "game": match["game"],
        "call": api.post(f"games/{match['game']}/calls/", {})["id"],
        "code": api.list(f"{event.path}tables/")[0]["url"].split("/")[-2],
        "season": api.post("seasons/", {"name": "Spring"})["id"],
        "rule_set": clubs.save_rule_set(SYSTEM, club, "Ours", {}).pk,
        "secret": members.invite(SYSTEM, club, Role.SCORER).split("/")[-2],
        "invitation": Invitation.objects.get().pk,
        "membership": Membership.objects.get().pk,
        "webhook": webhook.pk,
        "delivery": webhooks.send_test(SYSTEM, club, webhook.pk).pk,
        "uidb64": "abc",
        "token": "abc",
    }


def filled(text, ids):
    return re.sub(r"<(\w+)>", lambda found: ids[found[1]], text)


def is_let_in(client, method, path, body):
    cookies = {name: morsel.value for name, morsel in client.cookies.items()}
    with transaction.atomic():
        kind = (
            "application/json" if path.startswith("/api/") else "application/x-www-form-urlencoded"
        )
        response = client.generic(method, path, body, kind)
        transaction.set_rollback(True)
    client.cookies.clear()
    client.cookies.load(cookies)
    assert response.status_code < 500
    to_sign_in = response.status_code == 302 and response.url.startswith("/sign-in/")
    return not (to_sign_in or response.status_code in (401, 403, 404))


@pytest.mark.parametrize("part", ["pages", "api"])
def test_each_route_lets_in_exactly_those_that_it_should(callers, ids, part):
    wrong = []
    for method, who, route, body in ROUTES:
        if route.startswith("api/") != (part == "api"):
            continue
        # Pages know nothing of tokens.
        asked = EVERYONE if part == "api" else EVERYONE - TOKENS
        request = method, f"/{filled(route, ids)}", filled(body, ids)
        let_in = {name for name in asked if is_let_in(callers[name], *request)}
        if differing := let_in ^ (ALLOWED[who] & asked):
            wrong.append(f"{method} {route}: {sorted(differing)}")

    assert not wrong, "\n".join(wrong)


def every_route(patterns, start=""):
    for each in patterns:
        route = start + str(each.pattern).removeprefix("^" if start else "")
        if hasattr(each, "url_patterns"):
            yield from every_route(each.url_patterns, route)
        elif view := getattr(each.callback, "cls", None):
            methods = ("get", "post", "put", "patch", "delete")
            yield from ((route, name.upper()) for name in methods if hasattr(view, name))
        else:
            yield route, None


def test_no_route_is_left_off_the_list():
    listed = set()
    for method, _, route, _ in ROUTES:
        found = resolve("/" + re.sub(r"<\w+>", "a" * 16, route)).route
        listed |= {(found, method), (found, None)}

    # The one exception only answers 404, for whatever no other route under /api/ takes.
    assert set(every_route(get_resolver().url_patterns)) - listed == {("^api/", None)}
    assert set(re.findall(r"/do/([\w-]+)", " ".join(LINES))) == set(ACTIONS)
