import json

import jsonschema_rs
from django.core.management import call_command

from scorekeeper.web.api.documentation import openapi
from tests.clients import Api
from tests.servers import ROOT

COMMITTED = ROOT / "docs" / "openapi.json"
REWRITE = "python manage.py spectacular --format openapi-json --file docs/openapi.json"


def test_the_committed_schema_is_valid_and_current(tmp_path):
    fresh = tmp_path / "openapi.json"
    call_command("spectacular", format="openapi-json", file=fresh, validate=True, fail_on_warn=True)
    current = fresh.read_bytes() == COMMITTED.read_bytes()
    assert current, f"docs/openapi.json differs from the code. Run: {REWRITE}"


def test_it_is_the_one_that_is_served():
    assert Api().get("schema/") == json.loads(COMMITTED.read_bytes()), f"Run: {REWRITE}"


def test_examples_fit_their_shapes():
    components = json.loads(json.dumps(openapi()["components"]), object_hook=as_json_schema)
    examples = {name: s["example"] for name, s in components["schemas"].items() if "example" in s}
    assert {"HandWrite", "NewTournament", "Event", "Problem", "Sheet"} <= set(examples)
    for name, example in examples.items():
        shape = {"$ref": f"#/components/schemas/{name}", "components": components}
        jsonschema_rs.Draft7Validator(shape).validate(example)


def as_json_schema(schema):
    return {"anyOf": [{"type": "null"}, schema]} if schema.get("nullable") is True else schema
