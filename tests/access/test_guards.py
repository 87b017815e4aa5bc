"""What must hold on every route, so that a new one cannot go without it."""

import csv
import io
import re

import openpyxl
import pytest
from django.test import Client

from scorekeeper.access import rate_limits
from scorekeeper.games.views import set_up
from scorekeeper.models import ApiToken, Club, Game, Player, RuleSet, User
from tests.access.routes import ROUTES, attempt, filled
from tests.pages import alerts, submit, tags, text
from tournaments.models import Entry, Season, Tournament
from tournaments.players.tasks import update_statistics
from tournaments.printing.queries.exports import EXPORTS

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
INLINE = re.compile(
    r"<script(?![^>]*(?: src=| type=\"application/json\"))|<style|<[^>]*\s(?:style|on[a-z]+)="
)
MARKUP = "\"'></script></title><marquee>&amp; {{ 7 }} فريق 🃏"
READS = sorted({route for method, _, route, _ in ROUTES if method == "GET"})
PAGES = sorted({route for _, _, route, _ in ROUTES if not route.startswith("api/")})


def answers(client, routes, ids):
    return {route: attempt(client, "GET", f"/{filled(route, ids)}") for route in routes}


def only_html(found):
    return {route: each for route, each in found.items() if "html" in each.get("Content-Type", "")}


def test_no_cookie_writes_without_a_csrf_token(callers, ids):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = callers["owner"].cookies
    writes = [("POST", route) for route in PAGES]
    writes += [(method, route) for method, _, route, _ in ROUTES if method != "GET"]

    statuses = {
        route: attempt(forged, method, f"/{filled(route, ids)}").status_code
        for method, route in writes
    }

    # It takes a sign-up key, and never looks at cookies.
    assert statuses.pop("api/v1/tournaments/<draft>/sign-up/") == 401
    assert {route: status for route, status in statuses.items() if status != 403} == {}


def test_every_page_has_the_strict_policy_and_needs_nothing_inline(callers, ids):
    pages = only_html(answers(callers["owner"], [*PAGES, "nothing/"], ids))

    policies = {route: page["Content-Security-Policy"] for route, page in pages.items()}

    assert {route: policy for route, policy in policies.items() if policy != POLICY} == {
        "t/<event>/embed/": POLICY.replace("frame-ancestors 'none'", "frame-ancestors *")
    }
    assert [route for route, page in pages.items() if INLINE.search(page.text)] == []


def test_a_stranger_is_never_shown_a_secret(client, api, ids):
    Entry.objects.update(contact="555-0100")
    secrets = [ids["code"], ids["sign_up"], ids["secret"], "555-0100"]
    secrets += User.objects.values_list("email", flat=True)
    secrets += [*Game.objects.values_list("key", flat=True), api.headers["Authorization"][7:]]
    routes = [route for route in READS if not re.search("<(code|sign_up|secret)>", route)]
    routes += [route.replace("<event>", "<draft>") for route in routes if "<event>" in route]

    shown = [
        (route, secret)
        for route, answer in answers(client, routes, ids).items()
        for secret in secrets
        if secret.encode() in answer.serialize()
    ]

    assert shown == []


def test_what_is_marked_public_is_what_a_stranger_would_get(callers, ids):
    strangers = {}
    for who in ("owner", "table", "token-rw"):
        found = answers(callers[who], READS, ids)
        public = {r: each for r, each in found.items() if "public" in each.get("Cache-Control", "")}
        strangers |= answers(callers["stranger"], public.keys() - strangers.keys(), ids)

        assert "t/<event>/live/now/" in public, who
        assert [r for r, each in public.items() if each.content != strangers[r].content] == [], who
        assert [route for route, each in public.items() if each.cookies] == [], who


@pytest.fixture
def marked_up(api, ids, callers):
    """Everything that has a name has markup in it, and has been through a game."""
    for model in (Club, User, ApiToken, RuleSet, Season, Tournament):
        model.objects.update(name=MARKUP)
    for number, player in enumerate(Player.objects.values_list("pk", flat=True)):
        api.ok("PATCH", f"players/{player}/", {"name": f"{MARKUP}{number}"})
    api.ok("PATCH", f"seasons/{ids['season']}/", {"tournaments": [ids["event"]]})
    api.post(f"games/{ids['game']}/calls/", {"note": MARKUP})
    hand = {"bids": [5, 5], "tricks": [7, 6], "reason": MARKUP}
    api.ok("PUT", f"games/{ids['game']}/hands/1/", hand)
    api.ok("PUT", f"games/{ids['game']}/result/", {"scores": [500, 300]})
    api.settle(ids["event"])
    update_statistics(ids["club"])


@pytest.mark.usefixtures("marked_up")
def test_names_stay_text_on_every_page(callers, ids):
    pages = only_html(answers(callers["owner"], PAGES, ids))

    assert [route for route, page in pages.items() if "marquee" in tags(page)] == []
    for route in ("", "g/<game>/history/", "p/<player>/", "s/<season>/", "c/<club>/tokens/"):
        assert MARKUP in text(pages[route]), route


@pytest.mark.usefixtures("marked_up")
def test_names_stay_whole_in_every_export_and_out_of_its_headers(client, ids):
    files = [f"t/<event>/export/{what}" for what in EXPORTS] + ["g/<game>/sheet"]
    routes = [f"{file}.{kind}" for file in files for kind in ("csv", "xlsx", "json")]

    for route, answer in answers(client, routes, ids).items():
        disposition = answer["Content-Disposition"]
        assert re.fullmatch(r"attachment; filename\*=utf-8''[\w%.-]+", disposition, re.A), route
        assert any(MARKUP in each for each in cells(route, answer)), route


def cells(route, answer):
    if route.endswith("xlsx"):
        sheets = openpyxl.load_workbook(io.BytesIO(answer.content))
        return [str(cell) for sheet in sheets for row in sheet.values for cell in row]
    if route.endswith("csv"):
        return [cell for row in csv.reader(io.StringIO(answer.text)) for cell in row]
    return [answer.text.replace('\\"', '"')]


def test_a_nul_in_a_name_is_refused_by_name(callers, ids):
    names = {
        "clubs/new/": "name",
        "c/<club>/tokens/": "name",
        "c/<club>/rules/new/": "name",
        "c/<club>/seasons/new/": "name",
        "t/<event>/settings/": "name",
        "t/<event>/entries/<entry>/": "player",
        "t/<draft>/sign-up/<sign_up>/": "partner",
    }
    for route, field in names.items():
        answer = callers["owner"].post(f"/{filled(route, ids)}", {field: "A\0nn"})

        assert answer.status_code == 400, route
        refusal = f'id="id_{field}_error" role="alert">Null characters are not allowed.<'
        assert refusal in answer.text, route


def test_the_pages_limit_games_with_no_club_by_address(client, db, monkeypatch):
    once = rate_limits.CLUBLESS_GAMES._replace(most=1, seconds=10**9)
    monkeypatch.setattr(set_up, "CLUBLESS_GAMES", once)
    game = submit(client, "/new/").url

    again, rematch = submit(client, "/new/"), client.post(f"{game}rematch/")
    elsewhere = submit(Client(REMOTE_ADDR="192.0.2.7"), "/new/")

    assert alerts(again)[0].startswith("Too many new games.")
    assert (rematch.status_code, elsewhere.status_code, Game.objects.count()) == (429, 302, 2)


def test_a_form_with_too_many_fields_is_refused(client, db):
    def sent(count):
        body = "&".join(["a="] * count)
        return attempt(client, "POST", "/sign-in/", body).status_code

    assert (sent(5000), sent(5001)) == (200, 400)


def test_an_id_that_a_page_is_sent_may_be_missing_or_malformed(callers, ids):
    page, owner = f"/t/{ids['draft']}/", callers["owner"]

    answered = [
        owner.post(f"{page}seeds/season/"),
        owner.post(f"{page}stand-ins/{ids['entered']}/", {"take_back": ids["stand_in"]}),
        owner.get(f"{page}calendar.ics", {"entry": "\0"}),
        owner.get(f"{page}fixtures/", {"entry": "\0"}),
    ]

    assert [each.status_code for each in answered] == [404] * 4
