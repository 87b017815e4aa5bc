"""Bad input is named with its cause, and nothing is saved."""

import pytest
from django.test import Client

from scorekeeper.models import Event
from tests.games.tables import HAND, faults

UNSTORABLE = "Text cannot hold a NUL or half a surrogate pair."
NUMBER = "The body holds a number that is too long, or not finite."
DEEP = "The JSON is nested too deeply."
WRITES = [
    ("POST", "score/"),
    ("POST", "games/"),
    ("PATCH", "{game}"),
    ("PUT", "{game}hands/1/"),
    ("PUT", "{game}result/"),
    ("POST", "tournaments/"),
    ("POST", "webhooks/"),
]


@pytest.fixture
def everywhere(api, table):
    """The faults that each write finds in a raw body, with and without an Idempotency-Key."""

    def send(body):
        found = [
            faults(
                Client().generic(
                    method,
                    f"/api/v1/{path.format(game=table.path)}",
                    body,
                    "application/json",
                    headers={**api.headers, **key},
                )
            )
            for method, path in WRITES
            for key in ({}, {"Idempotency-Key": "k"})
        ]
        assert Event.objects.latest("pk").kind == "game.created"
        return found

    return send


@pytest.mark.parametrize(
    ("body", "pointer", "detail"),
    [
        (rb'{"sides": [{"name": "a\u0000"}]}', "#/sides/0/name", UNSTORABLE),
        (rb'{"reason": "\ud83d"}', "#/reason", UNSTORABLE),
        (rb'{"rules": {"\udc00": 1}}', "#/rules", UNSTORABLE),
        (b'{"name": "\xff"}', "#", "The body is not UTF-8."),
        (b'{"scores": [NaN, 0]}', "#", NUMBER),
        pytest.param(b"[" + b"9" * 5000 + b"]", "#", NUMBER, id="5,000 digits"),
        pytest.param(b"[" * 900 + b"]" * 900, "#", DEEP, id="900 deep"),
        pytest.param(b'{"a":' * 50_000, "#", DEEP, id="50,000 deep"),
        (b'{"a": }', "#", "The body is not JSON. Expecting value: line 1 column 7 (char 6)."),
    ],
)
def test_what_cannot_be_read_or_stored(everywhere, body, pointer, detail):
    assert everywhere(body) == [{pointer: detail}] * 2 * len(WRITES)


@pytest.mark.parametrize("body", ["[]", "[1]", "null", "0", "true", '"hand"'])
def test_a_body_that_is_no_object(everywhere, body):
    assert [list(found) for found in everywhere(body)] == [["#"]] * 2 * len(WRITES)


@pytest.mark.parametrize("number", [10**30, -(10**30), 1e308, 4.5, "4", True, [], {}])
def test_what_is_no_count_is_pointed_at(table, number):
    assert list(faults(table.put(1, {"bids": [7, number]}))) == ["#/bids/1"]
    assert list(faults(table.result({"scores": [0, number]}))) == ["#/scores"]
    changed = table.send("PATCH", "", {"rules": {"target": number}})
    assert list(faults(changed)) == ["#/rules/target"]
    assert table.etag == '"1"'


@pytest.mark.parametrize(("number", "status"), [(0, 404), (-1, 404), (10**30, 409)])
def test_odd_hand_numbers(table, number, status):
    assert table.put(number).status_code == status


def test_a_misspelt_field_gets_a_hint(api):
    response = api.send("POST", "games/", {"side": []})
    assert faults(response) == {"#/side": "There is no such field. Did you mean 'sides'?"}


def test_a_pointer_escapes_the_name(api):
    assert list(faults(api.send("POST", "games/", {"a/b ~é": 1}))) == ["#/a~1b%20~0%C3%A9"]


def test_every_fault_in_a_body_is_listed(api):
    body = {"name": "n" * 81, "stages": [{"format": "swiss"}, {"format": "ladder"}], "tables": 0}
    found = faults(api.send("POST", "tournaments/", body))
    assert sorted(found) == ["#/name", "#/stages/1/format", "#/tables"]


@pytest.mark.parametrize("reason", ["r" * 201, ["Misheard"]])
def test_a_reason_is_short_text(table, reason):
    assert list(faults(table.put(1, {**HAND, "reason": reason}))) == ["#/reason"]


@pytest.mark.parametrize("query", ["after=-1", f"after={'9' * 30}", "tournament=%00", "type=%00"])
def test_a_bad_query(api, query):
    assert list(faults(api.send("GET", f"events/?{query}"))) == [f"#/{query.partition('=')[0]}"]


def test_a_dry_run_that_is_unclear_saves_nothing(table):
    assert list(faults(table.send("PUT", "hands/1/?dry_run=yes", HAND))) == ["#/dry_run"]
    assert table.game["hands"] == []


def test_a_route_with_no_dry_run_refuses_one(api):
    saved = api.post("rule-sets/", {"name": "Ours", "rules": {}})
    response = api.send("DELETE", f"rule-sets/{saved['id']}/?dry_run=true")
    assert faults(response) == {"#/dry_run": "This route cannot be tried without saving."}
    assert api.list("rule-sets/") == [saved]


def test_any_script_is_a_fine_name(api):
    sides = [{"name": "🂡 Ás", "players": []}, {"name": "الملوك", "players": []}]
    assert api.post("games/", {"sides": sides})["sides"] == sides
