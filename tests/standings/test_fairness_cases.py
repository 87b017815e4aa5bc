"""Made-up nights that show faults which people reported in other tools. They are model-labelled."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from tests.clients import Event

LINES = (Path(__file__).parent / "cases" / "fairness.jsonl").read_text("utf-8").splitlines()
CASES = {case["name"]: case for case in map(json.loads, LINES)}


def game_of(event, name):
    """The game that the entry is playing, and its side."""
    for match in event.matches("playing"):
        for side, entries in enumerate(match["sides"]):
            if event.ids[name] in entries:
                return match["game"], side
    pytest.fail(f"{name} is not at a table")


def take_step(event, action, *given):
    if action in ("win", "forfeit"):
        (game, side), scores = game_of(event, given[0]), list(given[1:])
        result = {"scores": scores[:: -1 if side else 1]} if scores else {"forfeit": side}
        event.api.ok("PUT", f"games/{game}/result/", result)
    elif action == "withdraw":
        event.do(f"entries/{event.ids[given[0]]}/withdraw/")
    elif action == "change":
        event.do(f"entries/{event.ids[given[0]]}/", given[1], "PATCH")
    elif action == "enter":
        event.add(given[0])
    else:
        {"round": event.play_sitting, "finish": event.play_out}[action]()
    event.settle()


def top_two_apart(event):
    first_round = [m for m in event.matches() if (m["stage"], m["round"]) == (2, 1)]
    half = {
        entry: 2 * at // len(first_round)
        for at, match in enumerate(first_round)
        for side in match["sides"]
        for entry in side
    }
    halves = defaultdict(set)
    for row in event.standings(1):
        if row["group_rank"] <= 2:
            halves[row["group"]].add(half[row["entry"]])
    return list(halves.values()) == [{0, 1}] * len(halves)


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_case_comes_out_as_expected(api, case):
    events = []
    for night in case["events"]:
        settings = dict(night["tournament"])
        events.append(event := Event(api, night["entries"], *settings.pop("stages"), **settings))
        for step in night["steps"]:
            take_step(event, *step)
    season = api.post(
        "seasons/",
        {"name": "Season", "tournaments": [each.id for each in events], **case.get("season", {})},
    )
    table, rows = api.list(f"seasons/{season['id']}/standings/"), event.standings(1)

    def points_of(name):
        return sorted(row["points"] for row in table if row["name"] == name)

    def row_of(name):
        return next(row for row in rows if row["name"] == name)

    ((kind, expected),) = case["expect"].items()
    found = {
        "not_first": lambda: expected if row_of(expected)["rank"] > 1 else None,
        "top_two_apart": lambda: top_two_apart(event),
        "rank": lambda: {name: row_of(name)["rank"] for name in expected},
        "points": lambda: {
            name: [row_of(name)["points_for"], row_of(name)["points_against"]] for name in expected
        },
        "season": lambda: {name: points_of(name) for name in expected},
        "season_first": lambda: table[0]["name"],
        "player_count": lambda: len(api.list("players/")),
        "players": lambda: {
            search: [each["name"] for each in api.list(f"players/?search={search}")]
            for search in expected
        },
    }[kind]()
    assert found == expected
