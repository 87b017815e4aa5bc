"""Every route against every role, a stranger, a table's phone and another club."""

import re

import pytest
from django.urls import get_resolver, resolve

from tests.access.routes import LINES, ROUTES, attempt, filled
from tournaments.desk.views.actions import ACTIONS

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
    "entry-link": set(),
    "computer-key": set(),
    "token": {"token-rw", "token-ro"},
    "token-rw": {"token-rw"},
    "any-token": TOKENS,
    "any-token-rw": TOKENS - {"token-ro"},
}


def is_let_in(client, method, path, body):
    response = attempt(client, method, path, body)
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
