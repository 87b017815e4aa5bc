"""The check that holds the API to a release's schema names each way of breaking it."""

from copy import deepcopy

from tests.upgrades.schemas import broken_promises

BODY = {"content": {"json": {"schema": {"$ref": "#/components/schemas/Room"}}}}
ROOM = {
    "required": ["name"],
    "properties": {
        "name": {"type": "string", "maxLength": 80},
        "kind": {"enum": ["hall", "bar"]},
        "tables": {"type": "integer"},
    },
}
ADD = {"operationId": "add", "requestBody": BODY, "responses": {"201": BODY}}
THEN = {"paths": {"/": {"post": ADD}}, "components": {"schemas": {"Room": ROOM}}}


def test_additions_pass_and_each_break_is_named():
    now = deepcopy(THEN)
    room = now["components"]["schemas"]["Room"]
    room["properties"] |= {"floor": {"type": "integer"}, "kind": {"enum": ["hall", "bar", "den"]}}
    assert broken_promises(THEN, now) == []

    room["properties"] = {
        "name": {"type": "string", "maxLength": 40, "nullable": True},
        "kind": {"enum": ["hall"]},
    }
    room["required"] = ["kind"]
    assert broken_promises(THEN, now) == [
        "POST / gives 201 json  differs in whether it must have name",
        "POST / gives 201 json .kind has lost a value",
        "POST / gives 201 json .name differs in whether it may be null",
        "POST / gives 201 json .tables is gone",
        "POST / takes json  differs in whether it must have kind",
        "POST / takes json .kind has lost a value",
        "POST / takes json .name has a tighter maxLength",
        "POST / takes json .tables is gone",
    ]
