import json

import pytest

from tests.clients import Api, Event
from tests.games.tables import HAND, SIDES, Table, faults, refusal


def test_a_new_game_needs_no_token_and_its_key_is_given_once(stranger):
    response = stranger.send("POST", "games/", {"sides": SIDES, "start": {"scores": [120, -30]}})
    game = response.json()
    key = game.pop("key")
    assert (response.status_code, response["ETag"]) == (201, '"1"')
    assert response["Location"] == f"/api/v1/games/{game['id']}/"
    assert game["url"].endswith(f"/g/{game['id']}/")
    assert (game["status"], game["scores"], game["winner"]) == ("playing", [120, -30], None)
    assert (game["rules"]["preset"], game["sides"]) == ("standard", SIDES)
    assert stranger.get(f"games/{game['id']}/") == game
    assert Table(Api(key), game["id"]).put(1).json()["scores"] == [192, 10]


def test_hands_end_the_game_and_undo_reopens_it(api):
    table = Table.started(api, target=100)
    table.put(1)
    game = table.put(2).json()
    assert (game["status"], game["winner"], game["ended_by"]) == ("finished", 0, "target")
    game = table.undo(2, etag=table.etag).json()
    assert (game["status"], game["winner"], game["scores"]) == ("playing", None, [72, 40])
    assert table.history()[3:] == ["game.finished", "hand.undone", "game.reopened"]


def test_undo_takes_the_current_etag_and_the_last_hand(table):
    table.put(1)
    table.put(2)
    assert refusal(table.undo(2)) == (428, "version_required")
    assert refusal(table.undo(2, etag='"1"')) == (412, "stale")
    assert refusal(table.undo(1, etag=table.etag)) == (409, "conflict")
    assert refusal(table.undo(3, etag=table.etag)) == (404, "not_found")
    assert len(table.game["hands"]) == 2


@pytest.mark.parametrize(
    ("result", "winner", "ended_by"),
    [
        ({"scores": [-40, -1]}, 1, "totals"),
        ({"scores": [0, -1]}, 0, "totals"),
        ({"scores": [300, 300], "winner": 1}, 1, "totals"),
        ({"scores": [510, 200], "winner": 1}, 1, "totals"),
        ({"forfeit": 0}, 1, "forfeit"),
        ({"forfeit": 1}, 0, "forfeit"),
    ],
)
def test_a_result_from_paper(table, result, winner, ended_by):
    response = table.result(result)
    game = response.json()
    assert (response.status_code, game["status"]) == (200, "finished")
    assert (game["winner"], game["ended_by"]) == (winner, ended_by)
    assert game["scores"] == result.get("scores", [0, 0])


def test_level_scores_need_a_winner(table):
    assert list(faults(table.result({"scores": [300, 300]}))) == ["#/winner"]


def test_a_result_is_taken_back_with_the_etag(table):
    table.put(1)
    table.result({"forfeit": 0})
    assert refusal(table.send("DELETE", "result/")) == (428, "version_required")
    game = table.send("DELETE", "result/", etag=table.etag).json()
    assert (game["status"], game["scores"]) == ("playing", [72, 40])


def test_new_rules_rescore_every_hand(table):
    table.put(1)
    assert table.send("PATCH", "", {"rules": {"bag_points": 0}}).json()["scores"] == [70, 40]


def test_a_dry_run_saves_nothing_and_its_etag_can_make_it_real(table):
    table.result({"forfeit": 0})
    tried = table.send("PUT", "result/?dry_run=true", {"forfeit": 1}, etag=table.etag, key="k")
    assert tried.json()["effects"] == ["Aces beat Kings by forfeit"]
    assert (tried["ETag"], table.game["winner"]) == (table.etag, 1)
    assert table.result({"forfeit": 1}, etag=tried["ETag"], key="k").json()["winner"] == 0


def test_a_rematch_swaps_partners_and_moves_the_deal_on(table, api):
    response = table.send("POST", "rematch/", {"swap_partners": True})
    game = response.json()
    assert (response.status_code, response["ETag"], game["first_dealer"]) == (201, '"1"', 1)
    assert [side["name"] for side in game["sides"]] == ["Ann & Cy", "Di & Bo"]
    assert [each["id"] for each in api.list("games/")] == [table.id, game["id"]]


@pytest.mark.parametrize(
    ("layout", "players"),
    [("solo", [["Ann"], ["Bo"], ["Cy"], ["Di"]]), ("partners", [["Ann", ""], ["Cy", ""]])],
)
def test_a_rematch_keeps_its_sides_unless_two_pairs_are_named(api, layout, players):
    sides = [{"players": each} for each in players]
    first = api.post("games/", {"rules": {"layout": layout}, "sides": sides})
    again = api.post(f"games/{first['id']}/rematch/", {"swap_partners": True})
    assert [side["players"] for side in again["sides"]] == players


def test_the_list_holds_the_clubs_games_and_filters(table, api, rival):
    Table.started(rival)
    table.result({"scores": [500, -20]})
    event = Event(api, 2)
    called = event.matches()[0]["game"]

    def ids(query):
        return [game["id"] for game in api.list(f"games/?{query}")]

    assert ids("") == [table.id, called]
    assert ids("status=playing") == ids(f"tournament={event.id}") == [called]
    (game,) = api.list("games/?status=finished")
    assert (game["scores"], game["winner"], game["tournament"]) == ([500, -20], 0, None)
    assert "key" not in game


def test_history_is_for_the_key_and_the_club(table, reader, rival, stranger):
    table.put(1)
    expected = ["game.created", "hand.recorded"]
    assert table.phone.history() == table.seen_by(reader).history() == expected
    assert table.seen_by(rival).send("GET", "history/").status_code == 403
    assert table.seen_by(stranger).send("GET", "history/").status_code == 401


def test_exports_and_the_rule_sheet_are_public(table, stranger):
    table.put(1, HAND)
    watcher = table.seen_by(stranger)
    csv = watcher.send("GET", "export/sheet.csv")
    assert csv["Content-Disposition"] == 'attachment; filename="aces-v-kings.csv"'
    assert csv.content.decode().splitlines()[-1] == "1,7,9,72,72,2,4,4,40,40,0,"
    assert json.loads(watcher.send("GET", "export/sheet.json").content)["scores"] == [72, 40]
    assert watcher.send("GET", "export/sheet.xlsx").content[:2] == b"PK"
    assert refusal(watcher.send("GET", "export/sheet.pdf")) == (404, "not_found")
    sheet = watcher.send("GET", "rule-sheet/").json()
    assert (sheet["sections"][0]["title"], sheet["rules"]) == ("The table", table.game["rules"])
