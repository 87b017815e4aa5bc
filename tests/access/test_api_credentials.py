import re

import pytest
from django.test import Client

from scorekeeper.ids import digest
from scorekeeper.models import ApiToken, Game, Role
from scorekeeper.web.api.documentation import openapi
from tests.clients import Api, Event
from tests.games.tables import HAND, Table, refusal

OPEN = {("POST", "score/"), ("POST", "games/"), ("POST", "calls/")}
OPEN |= {
    ("POST", f"tournaments/{'a' * 16}/entries/{'a' * 16}/push-subscriptions/"),
    ("DELETE", f"push-subscriptions/{'a' * 16}/"),
}


def routes(**ids):
    """Every operation in the schema, so that a new one cannot be left out."""
    for template, operations in openapi()["paths"].items():
        path = template.removeprefix("/api/v1/").replace("{number}", "1")
        path = path.replace("{kind}", "json").replace("{what}", "entries")
        path = path.replace("{id}", ids.get(path.partition("/")[0], "{id}"))
        for method, operation in operations.items():
            yield method.upper(), re.sub(r"{\w+}", "a" * 16, path), operation


def test_every_other_write_with_no_token_gets_401(stranger):
    writes = {(method, path) for method, path, _ in routes() if method != "GET"} - OPEN
    answers = {write: stranger.send(*write, {}) for write in writes}
    assert {write for write, answer in answers.items() if answer.status_code != 401} == set()
    assert {answer["WWW-Authenticate"] for answer in answers.values()} == {"Bearer"}


def test_the_schema_says_which_reads_need_a_token(api, stranger):
    event = Event(api, 2)
    room = api.post("rooms/", {"name": "Main hall", "tables": 1})
    reads = routes(tournaments=event.id, games=event.matches()[0]["game"], rooms=room["id"])
    assert [
        path
        for method, path, operation in reads
        if method == "GET"
        and (stranger.send(method, path).status_code == 401) == ({} in operation["security"])
    ] == []


@pytest.mark.parametrize("caller", ["reader", "rival"])
def test_no_other_token_can_write_to_a_game_or_tournament(api, caller, request):
    event, other = Event(api, 2), request.getfixturevalue(caller)
    (match,) = event.matches()
    entries, before = list(event.names), api.list("events/")
    bodies = {
        "put_hand": HAND,
        "put_result": {"forfeit": 0},
        "move_night": {"scheduled_at": "2030-07-03T19:00"},
        "add_stand_in": {"entry": entries[0], "out": "Ann 1", "in": "Gus"},
        "set_qualifier": {"tournament": event.id, "top": 1},
        "resolve_match": {"decision": "keep"},
        "award_wins": {"wins": 1, "reason": "Why not"},
        "answer_buy_back": {"accept": True},
        "record_payment": {"amount": 100, "method": "cash"},
        "hand_over_payout": {"handed_over": 0},
        "forfeit_no_show": {"sides": [0]},
        "add_break": {"minutes": 5},
        "change_break": {"ends_at": "2100-01-01T12:00:00Z"},
        "announce": {"text": "Pizza"},
        "change_table": {"closed": True},
        "pair_singles": {"entries": entries},
        "swap_seats": {"entries": entries},
    }
    ids = {"tournaments": event.id, "games": match["game"], "matches": match["id"]}
    statuses = {
        (method, path): other.send(
            method, path.replace("a" * 16, entries[0]), bodies.get(operation["operationId"], {})
        ).status_code
        for method, path, operation in routes(**ids)
        if method != "GET"
        and any(id in path for id in ids.values())
        # These take a form, and a key of their own.
        and not path.endswith(("import/", "sign-up/"))
        # Anybody who may watch may ask to hear of calls.
        and not path.endswith("push-subscriptions/")
    }
    assert {write: status for write, status in statuses.items() if status not in (403, 404)} == {}
    assert api.list("events/") == before


def test_a_scoring_key_scores_its_own_game_and_no_more(table, api):
    phone = table.phone
    assert phone.put(1).status_code == 201
    assert refusal(Table.started(api).seen_by(phone.api).put(1)) == (403, "forbidden")
    for path in ("events/", "games/", "club/", "webhooks/"):
        assert refusal(phone.api.send("GET", path)) == (403, "forbidden")


def test_a_games_id_is_not_its_key(table):
    assert refusal(table.seen_by(Api(table.id)).put(1)) == (401, "not_authenticated")


def test_no_read_holds_a_scoring_key_or_contact_details(api):
    event = Event(api, [{"name": name, "contact": "555-0100"} for name in "AB"])
    game = Game.objects.get()
    for method, path, _ in routes(tournaments=event.id, games=game.pk):
        if method == "GET":
            content = api.send(method, path).content.decode(errors="replace")
            assert (game.key in content, "555-0100" in content) == (False, False), path


def test_a_read_only_token_is_not_shown_what_would_let_it_write(api, reader):
    for path in (f"{Event(api, 2).path}tables/", "webhooks/", "members/", "invitations/"):
        assert refusal(reader.send("GET", path)) == (403, "forbidden")


def test_a_private_game_is_seen_by_its_club_and_its_key(api, reader, rival, stranger):
    table = Table(api, Event(api, 2, private=True).matches()[0]["game"])
    callers = (reader, table.phone.api, rival, stranger)
    for path in ("", "rule-sheet/", "export/sheet.csv"):
        statuses = [table.seen_by(each).send("GET", path).status_code for each in callers]
        assert statuses == [200, 200, 404, 404]


@pytest.mark.parametrize(
    "header", ["Bearer club_0", "Bearer", "Basic YTpi", "Bearer é", "Bearer \0"]
)
def test_a_bad_credential_is_refused_even_where_none_is_needed(table, stranger, header):
    response = stranger.send("GET", table.path, headers={"Authorization": header})
    assert refusal(response) == (401, "not_authenticated")


def test_a_token_is_shown_once_stored_hashed_and_revoked(club, member):
    owner, page = member(), f"/c/{club.pk}/tokens/"
    secret = owner.post(page, {"name": "Overlay"}).context["secret"]
    token = ApiToken.objects.get()
    assert (token.digest, token.can_write) == (digest(secret), False)
    assert secret not in owner.get(page).text
    assert Api(secret).get("club/")["id"] == club.pk
    assert Api(secret).send("POST", "games/", {}).json()["detail"] == "This token is read-only."
    assert member(Role.DIRECTOR).post(page, {"revoke": token.pk}).status_code == 403
    owner.post(page, {"revoke": token.pk})
    assert refusal(Api(secret).send("GET", "club/")) == (401, "not_authenticated")


def test_cookies_write_only_with_a_csrf_token(table, member):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = member(Role.SCORER).cookies
    path = f"/api/v1/{table.path}hands/1/"
    assert refusal(browser.put(path, HAND, "application/json")) == (403, "forbidden")
    browser.get(f"/g/{table.id}/")
    headers = {"X-CSRFToken": browser.cookies["csrftoken"].value}
    assert browser.put(path, HAND, "application/json", headers=headers).status_code == 201
