"""Generated requests, against real ids so that they get past the look-up.

FUZZ_SEED, FUZZ_EXAMPLES and FUZZ_PHASES make a longer search than CI has time for.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.clients import Event, LiveApi
from tests.servers import Installation

pytestmark = pytest.mark.slow

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]
# No delivery may ever be aimed at a generated address: these are left out, and no worker runs.
SET_AN_ADDRESS = {"create_webhook", "change_webhook", "subscribe_to_calls"}
# These would take away what the other operations work on.
DESTRUCTIVE = {"delete_tournament", "end_early", "delete_webhook", "delete_rule_set"}
# Or the coverage phase would try the methods that were left out.
CONFIG = "[phases.coverage]\nunexpected-methods = []\n"
BEFORE_THE_START = {"change_tournament", "change_stage", "seed_entries", "start_tournament"}


def real_ids(api, receiver):
    """Path parameters, by the start of the path."""
    webhook = api.post("webhooks/", {"url": receiver.url, "event_types": ["round.published"]})["id"]
    teams = [{"name": f"T{seed}", "players": [f"A{seed}", f"B{seed}"]} for seed in range(1, 7)]
    event = Event(api, teams, "swiss", {"format": "single_elimination", "take": 2}, tables=2)
    event.play_sitting()
    match = event.matches("playing")[0]
    return {
        "tournaments": {"id": event.id, "entry": event.ids["T6"], "number": "1"},
        "drafts": {"id": Event(api, 4, "round_robin", start=False).id, "number": "1"},
        "players": {"id": api.list("players/")[0]["id"]},
        "seasons": {"id": api.post("seasons/", {"name": "Spring"})["id"]},
        "matches": {"id": match["id"]},
        "games": {"id": api.post("games/", {})["id"], "number": "1"},
        "clubs": {"id": api.get("club/")["id"]},
        "rule-sets": {"id": api.post("rule-sets/", {"name": "Ours", "rules": {}})["id"]},
        "invitations": {"id": api.post("invitations/", {"role": "scorer"})["id"]},
        "webhooks": {"id": webhook, "delivery": api.post(f"webhooks/{webhook}/test/")["id"]},
    }


def narrowed(schema, ids):
    """The ids go into the paths: as parameters, most would be mutated into a 404."""
    paths = {}
    for template, operations in schema["paths"].items():
        for method, operation in operations.items():
            if operation["operationId"] in SET_AN_ADDRESS | DESTRUCTIVE:
                continue
            draft = operation["operationId"] in BEFORE_THE_START
            path, known = template, ids.get("drafts" if draft else template.split("/")[3], {})
            for name, value in known.items():
                path = path.replace(f"{{{name}}}", value)
            # A generated key soon repeats, and every answer would then be 422.
            fixed = {("Idempotency-Key", "header"), *((name, "path") for name in known)}
            parameters = [p for p in operation["parameters"] if (p["name"], p["in"]) not in fixed]
            paths.setdefault(path, {})[method] = {**operation, "parameters": parameters}
    return {**schema, "paths": paths}


def test_no_500_and_no_answer_that_breaks_the_schema(postgres, redis, receiver, tmp_path):
    """On PostgreSQL, which refuses more values than SQLite does."""
    installation = Installation(
        tmp_path,
        DATABASE_URL=postgres.new_database(),
        REDIS_URL=redis.url,
        SCOREKEEPER_WEBHOOKS_ALLOW_PRIVATE="1",
    )
    _, token = installation.create_club()
    with installation.site() as site:
        api = LiveApi(site.url, token)
        with installation.worker():
            schema = narrowed(api.get("schema/"), real_ids(api, receiver))
        (tmp_path / "schemathesis.toml").write_text(CONFIG)
        (tmp_path / "schema.json").write_text(json.dumps(schema))
        options = {
            "url": site.url,
            "header": f"Authorization: Bearer {token}",
            "checks": ",".join(CHECKS),
            "phases": os.environ.get("FUZZ_PHASES", "examples,fuzzing"),
            "seed": os.environ.get("FUZZ_SEED", "1"),
            "max-examples": os.environ.get("FUZZ_EXAMPLES", "8"),
            "generation-database": "none",
            "suppress-health-check": "all",
        }
        command = [Path(sys.executable).with_name("schemathesis"), "run", "schema.json"]
        done = subprocess.run(
            command + [f"--{name}={value}" for name, value in options.items()],
            cwd=tmp_path,
            env={**os.environ, "no_proxy": "127.0.0.1"},
            capture_output=True,
            text=True,
            timeout=900,
        )
        print(done.stdout, done.stderr)
        for tournament in api.list("tournaments/"):
            api.post(f"tournaments/{tournament['id']}/advance/")
        assert "Traceback" not in site.output, site.output
        assert done.returncode == 0
        assert [each["url"] for each in api.list("webhooks/")] == [receiver.url]
