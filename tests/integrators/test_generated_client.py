import importlib
import json
import subprocess
import sys

import pytest

from tests.servers import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def generated(server, tmp_path, monkeypatch):
    (tmp_path / "schema.json").write_text(json.dumps(server.api.get("schema/")))
    (tmp_path / "config.json").write_text('{"post_hooks": []}')
    options = "--path schema.json --config config.json --meta none --output-path spades"
    command = [sys.executable, "-m", "openapi_python_client", "generate", *options.split()]
    done = subprocess.run([*command, "--fail-on-warning"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    monkeypatch.syspath_prepend(tmp_path)
    return importlib.import_module("spades")


def test_a_generated_client_runs_a_knockout(server, generated):
    models = importlib.import_module("spades.models")
    client = generated.AuthenticatedClient(
        server.url, server.token, raise_on_unexpected_status=True, httpx_args={"trust_env": False}
    )

    def call(operation, *path, **options):
        return importlib.import_module(f"spades.api.{operation}").sync(
            *path, client=client, **options
        )

    def settled():
        now = call("tournaments.get_tournament", night.id)
        return now.settled and now

    stage = models.NewStage(format_=models.NewStageFormat.SINGLE_ELIMINATION)
    new = models.NewTournament("Friday", [stage], rules=models.Rules(target=100), tables=2)
    night = call("tournaments.create_tournament", body=new)
    teams = [models.NewEntry(name=f"T{seed}") for seed in range(1, 6)]
    seeds = {
        entry.id: entry.seed for entry in call("tournaments.add_entries", night.id, body=teams)
    }
    call("tournaments.start_tournament", night.id)

    while eventually(settled).status != "finished":
        status = models.ListMatchesStatus.PLAYING
        for match in call("tournaments.list_matches", night.id, status=status).results:
            better_first = seeds[match.sides[0][0]] < seeds[match.sides[1][0]]
            tricks = [10, 3] if better_first else [3, 10]
            hand = models.HandWrite(bids=tricks, tricks=tricks)
            game = call("games.put_hand", match.game, 1, body=hand, idempotency_key=match.id)
            assert (game.status, sorted(game.scores)) == ("finished", [30, 100])

    standings = call("tournaments.list_standings", night.id).results
    assert [(row.rank, row.name) for row in standings] == [
        (1, "T1"),
        (2, "T2"),
        (3, "T3"),
        (3, "T4"),
        (5, "T5"),
    ]
    clash = call("games.put_result", game.id, body=models.ResultWrite(forfeit=0))
    assert (clash.status, clash.code, clash.game) == (409, "conflict", game)
    assert call("events.list_events").results[-1].type_ == "tournament.finished"
