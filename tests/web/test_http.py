"""ETags, caching, CORS, paging, and the errors that belong to no route."""

from types import SimpleNamespace

import pytest
from django.test import Client

from scorekeeper import errors
from scorekeeper.access import rate_limits
from scorekeeper.games.api import games
from scorekeeper.web.api import base
from scorekeeper.web.api.problems import TYPES, status_of
from tests.clients import Event
from tests.games.tables import OTHER, Table, faults, refusal

GZIP = {"Accept-Encoding": "gzip"}
ORIGIN = {"Origin": "https://club.example"}


def test_a_games_etag_is_strong_and_it_is_never_compressed_or_shared(table, api, stranger):
    table.put(1)
    for answer in (
        stranger.send("GET", table.path, headers=GZIP),
        api.send("PUT", f"{table.path}hands/1/", OTHER, GZIP),
    ):
        assert (answer["ETag"], answer.get("Content-Encoding")) == ('"2"', None)
        assert answer["Cache-Control"] == "private, no-cache, no-transform"


@pytest.mark.parametrize("marked", ['W/"{}"', '"{}-gzip"', '"{}-br"', 'W/"{}-zstd"'])
def test_an_etag_that_a_compressing_proxy_marked_still_names_its_version(table, marked):
    table.put(1)
    etag = marked.format(table.etag.strip('"'))
    assert table.put(1, OTHER, etag=etag).status_code == 200
    assert table.put(1, etag=etag).status_code == 412


def test_reads_honour_if_none_match_until_they_change(api, stranger):
    event = Event(api, 2)
    game = event.matches()[0]["game"]
    paths = [f"games/{game}/", event.path, f"{event.path}matches/", f"{event.path}standings/"]
    held = {path: stranger.send("GET", path, headers=GZIP)["ETag"] for path in paths}

    def statuses():
        answers = (
            stranger.send("GET", path, None, {"If-None-Match": held[path]}) for path in paths
        )
        return [answer.status_code for answer in answers]

    assert statuses() == [304] * 4
    event.play_out()
    assert statuses() == [200] * 4


def test_only_anonymous_reads_may_be_shared(api, stranger):
    path = Event(api, 2).path
    assert stranger.send("GET", path)["Cache-Control"] == "public, max-age=0, s-maxage=1"
    assert api.send("GET", path)["Cache-Control"] == "private, no-cache"


def test_any_site_may_read_anonymously(table, stranger):
    answers = [
        stranger.send("GET", table.path, headers=ORIGIN),
        stranger.send("GET", table.path, headers={**ORIGIN, "If-None-Match": '"1"'}),
        stranger.send("GET", "nowhere/", headers=ORIGIN),
    ]
    assert [answer.status_code for answer in answers] == [200, 304, 404]
    for answer in answers:
        assert answer["Access-Control-Allow-Origin"] == "*"
        assert "ETag" in answer["Access-Control-Expose-Headers"]
        assert "Access-Control-Allow-Credentials" not in answer


def test_a_preflight_allows_reads_and_no_token(table, stranger):
    asked = {**ORIGIN, "Access-Control-Request-Method": "GET"}
    answer = stranger.send("OPTIONS", table.path, headers=asked)
    assert (answer.status_code, answer["Access-Control-Allow-Methods"]) == (204, "GET, HEAD")
    assert answer["Access-Control-Allow-Headers"] == "Cache-Control, Content-Type, If-None-Match"
    assert "Access-Control-Allow-Origin" not in table.send("GET", "")
    assert "Access-Control-Allow-Origin" not in table.put(1)


def test_lists_are_paged(api):
    path = f"{Event(api, 5, start=False).path}entries/"
    first = api.get(f"{path}?limit=3")
    assert first["next"] == f"http://testserver/api/v1/{path}?limit=3&offset=3"
    last = api.get(f"{path}?limit=3&offset=3")
    assert ([entry["name"] for entry in last["results"]], last["next"]) == (["T4", "T5"], None)
    assert api.get(f"{path}?limit=5&_=1")["next"] is None
    for limit in ("0", "501", "many"):
        assert list(faults(api.send("GET", f"{path}?limit={limit}"))) == ["#/limit"]


def test_links_keep_a_port_that_the_proxy_drops_from_the_host(api, client, settings):
    settings.PUBLIC_URL = site = "http://testserver:8443"
    path = f"{Event(api, 2, start=False).path}entries/"

    too_late = client.post(f"/g/{'a' * 16}/rematch/", headers={"Referer": f"{site}/new/"})

    assert api.get(f"{path}?limit=1")["next"] == f"{site}/api/v1/{path}?limit=1&offset=1"
    assert too_late["Location"] == f"{site}/new/"


@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize("path", ["/api/", "/api/v2/games/", "/api/v1/games/short/"])
def test_no_such_route(method, path):
    assert refusal(Client(enforce_csrf_checks=True).generic(method, path)) == (404, "not_found")


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_missing_slash_is_named_and_not_redirected(api, method):
    response = api.send(method, "games", {})
    assert refusal(response) == (404, "not_found")
    assert response.json()["detail"] == "Routes end with a slash: try /api/v1/games/"


def test_a_wrong_method_is_told_the_right_ones(stranger):
    response = stranger.send("DELETE", "score/")
    assert (refusal(response), response["Allow"]) == ((405, "method_not_allowed"), "POST, OPTIONS")
    assert refusal(stranger.send("POST", "docs/")) == (405, "method_not_allowed")


def test_a_read_that_fails_its_precondition(table):
    assert refusal(table.send("GET", "", etag='"9"')) == (412, "stale")


def test_a_body_that_is_too_large(client, settings):
    body = b" " * (settings.MAX_BODY_BYTES + 1)
    assert refusal(client.post("/api/v1/score/", body, "application/json")) == (413, "too_large")


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded"])
def test_a_body_that_is_not_json(client, kind):
    assert refusal(client.post("/api/v1/score/", "a=1", kind)) == (415, "unsupported_media_type")


@pytest.fixture
def twenty_seconds_past(monkeypatch):
    monkeypatch.setattr(rate_limits, "time", SimpleNamespace(time=lambda: 3620.0))


@pytest.mark.usefixtures("twenty_seconds_past")
def test_writes_are_limited_by_token_and_not_by_address(table, monkeypatch):
    monkeypatch.setattr(base, "API_WRITES", rate_limits.API_WRITES._replace(most=2))
    phone = table.phone
    assert [phone.put(number).status_code for number in (1, 2)] == [201, 201]
    response = phone.put(3, key="later")
    assert (refusal(response), response["Retry-After"]) == ((429, "throttled"), "40")
    assert len(phone.game["hands"]) == 2
    assert table.put(3).status_code == 201


@pytest.mark.usefixtures("twenty_seconds_past")
def test_games_with_no_club_are_limited_by_address(api, stranger, monkeypatch):
    monkeypatch.setattr(games, "CLUBLESS_GAMES", rate_limits.CLUBLESS_GAMES._replace(most=1))
    phone = Table.started(stranger).phone
    for response in (stranger.send("POST", "games/", {}), phone.send("POST", "rematch/", {})):
        assert (refusal(response), response["Retry-After"]) == ((429, "throttled"), "3580")
    assert api.send("POST", "games/", {}).status_code == 201


def test_every_problem_type_resolves(client):
    for code, kind in TYPES.items():
        described = client.get(f"/api/v1/problems/{code}").json()
        assert (described["status"], described["description"]) == kind
    assert refusal(client.get("/api/v1/problems/other")) == (404, "not_found")


@pytest.mark.parametrize("kind", errors.RefusedError.__subclasses__())
def test_every_refusal_has_a_problem_type(kind):
    assert TYPES[kind.code].status == status_of(kind.__new__(kind))
