"""A drawn game is a result of its own, and rules stored before there were draws are unchanged."""

import pytest

from scorekeeper.models import Game
from tests.clients import Event
from tests.games.tables import Table, faults, refusal
from tests.pages import text
from tournaments.models import Tournament

DRAWS = {"max_hands": 1, "bag_points": 0, "level_game": "draw"}
LEVEL = {"bids": [6, 6], "tricks": [7, 6]}


def outcome(game):
    return game["status"], game["winner"], game["drawn"], game["ended_by"]


def latest(table):
    return table.api.list(f"{table.path}history/")[-1]


def test_a_draw_ends_the_game_until_a_hand_is_corrected(api):
    table = Table.started(api, **DRAWS)
    drawn = ("finished", None, True, "hand_limit")

    assert outcome(table.put(1, LEVEL).json()) == drawn
    assert [outcome(game) for game in api.list("games/?status=finished")] == [drawn]
    assert api.list("games/?status=playing") == []
    assert (latest(table)["type"], latest(table)["after"]["drawn"]) == ("game.finished", True)
    assert latest(table)["summary"] == "Aces and Kings drew at 60"
    assert refusal(table.put(2, LEVEL))[0] == 409

    corrected = table.put(1, LEVEL | {"bids": [7, 6]}, etag=table.etag).json()
    assert outcome(corrected) == ("finished", 0, False, "hand_limit")
    assert latest(table)["type"] == "game.corrected"


def test_a_draw_among_three_gives_every_total(api):
    table = Table(api, api.post("games/", {"rules": DRAWS | {"layout": "three_player"}})["id"])
    table.put(1, {"bids": [6, 6, 4], "tricks": [7, 6, 4]})
    expected = "A draw, with Player 1 on 60, Player 2 on 60 and Player 3 on 40"
    assert latest(table)["summary"] == expected


def test_level_totals_are_a_draw_that_new_rules_cannot_leave_without_a_winner(api, member):
    table = Table.started(api, **DRAWS)
    assert outcome(table.result({"scores": [300, 300]}).json()) == (
        "finished",
        None,
        True,
        "totals",
    )
    assert "On record: Aces and Kings drew at 300." in text(member().get(f"/g/{table.id}/result/"))

    refused = table.send("PATCH", "", {"rules": {"max_hands": 1}}, etag=table.etag)
    assert "Take back the drawn result" in faults(refused)["#/rules/level_game"]
    assert table.game["drawn"]


@pytest.mark.parametrize(
    "given",
    [
        {"rules": DRAWS, "stages": [{"format": "double_elimination"}]},
        {"rules": DRAWS, "stages": [{"format": "swiss", "best_of": 3}]},
        {"rules": DRAWS, "stages": [{"format": "round_robin", "aggregate": 2}]},
        {"rules": DRAWS, "stages": [{"format": "open_play", "winner_stays": True}]},
        {"stages": [{"format": "single_elimination", "final_rules": DRAWS}]},
    ],
)
def test_a_tournament_refuses_draws_where_a_match_needs_a_winner(api, given):
    refused = api.send("POST", "tournaments/", {"name": "Cup", **given})
    assert "needs a winner" in faults(refused)["#/stages/0/rules/level_game"]


def test_so_does_a_game_in_one(api):
    table = Table(api, Event(api, 2).matches()[0]["game"])
    refused = table.send("PATCH", "", {"rules": DRAWS}, etag=table.etag)
    assert "needs a winner" in faults(refused)["#/rules/level_game"]


def test_options_that_a_stored_game_lacks_are_no_change(table):
    today = table.game["rules"]
    stored = {
        name: value for name, value in today.items() if name not in ("level_game", "own_rules")
    }
    Game.objects.filter(pk=table.id).update(rules=stored)

    assert table.send("PATCH", "", {"rules": stored}, etag=table.etag).json()["rules"] == today
    assert table.history() == ["game.created"]


def test_nor_are_those_that_a_stored_tournament_lacks(api, club):
    event = Event(api, 2, start=False)
    stored = api.get(event.path)["rules"]
    del stored["level_game"]
    Tournament.objects.filter(pk=event.id).update(rules=stored)

    api.ok("PATCH", event.path, {"rules": stored})
    assert not club.events.filter(kind="tournament.changed").exists()
