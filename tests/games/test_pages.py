import pytest
from django.test import Client

from scorekeeper.models import Game
from scorekeeper.sheets.scoring import score_file
from tests.clients import Api
from tests.pages import alerts, fields, submit, text

pytestmark = pytest.mark.django_db


def start(client, **typed):
    submit(client, "/new/", **typed)
    return Game.objects.latest("created_at")


@pytest.mark.parametrize(
    ("typed", "alert"),
    [
        (
            {"rules__target": ""},
            "A game needs a way to end: set “Play to”, “Most hands in a game” or "
            "“Time limit in minutes”.",
        ),
        ({"rules__nil": "lots"}, "Enter a whole number."),
        ({"bags_0": "10"}, "A count of bags must be a whole number from 0 to 9, not 10."),
        ({"team_0": "A\0B"}, "Null characters are not allowed."),
        ({"team_0": "A" * 81}, "Ensure this value has at most 80 characters (it has 81)."),
    ],
)
def test_a_bad_setting_is_named_and_nothing_typed_is_lost(client, typed, alert):
    response = submit(client, "/new/", player_1="Bo", **typed)

    assert (response.status_code, alerts(response)) == (400, [alert])
    assert fields(response)["player_1"] == "Bo"
    assert not Game.objects.exists()


def test_a_game_begun_on_paper_is_past_its_first_hand(client):
    game = start(client, score_0="−40", rules__first_hand_bids_itself="on")

    assert (game.scores, game.rules["first_hand_bids_itself"]) == ([-40, 0], False)


def test_a_watcher_is_never_shown_the_key(client):
    game = start(client)

    assert game.key in client.get(f"/g/{game.pk}/share/").content.decode()
    for page in ("", "share/", "rules/", "sheet.json"):
        assert game.key not in Client().get(f"/g/{game.pk}/{page}").content.decode()


def test_a_wrong_key_does_not_hand_the_game_over(client):
    game, other = start(client), Client()

    refused = other.post(f"/g/{game.pk}/take/", {"key": "game_é"})

    assert alerts(refused) == ["That key does not open this game. Ask for the link again."]
    assert other.get(f"/g/{game.pk}/result/").status_code == 302


def test_a_final_score_is_saved_only_once_confirmed(client):
    game = start(client)
    asked = submit(client, f"/g/{game.pk}/result/", score_0="0", score_1="-1")
    assert "Us beat Them 0 to −1 The game is to 500, and nobody reached it." in text(asked)
    assert not Game.objects.get().finished

    client.post(f"/g/{game.pk}/result/", fields(asked) | {"confirmed": ""})

    assert Game.objects.values_list("scores", "winner").get() == ([0, -1], 0)


def test_the_side_with_fewer_points_can_win_and_level_scores_need_a_winner(client):
    page = f"/g/{start(client).pk}/result/"

    assert alerts(submit(client, page, score_0=500, score_1=500)) == [
        "The scores are level, so say who won."
    ]
    assert "Them would win with fewer points." in text(
        submit(client, page, score_0=500, score_1=90, winner=1)
    )


def test_rules_that_a_played_hand_cannot_stand_under_are_refused(client):
    game = start(client)
    Api(game.key).ok(
        "PUT", f"games/{game.pk}/hands/1/", {"bids": [["nil", 4], 7], "tricks": [[0, 5], 8]}
    )

    response = submit(client, f"/g/{game.pk}/rules/change/", rules__nil="", confirmed="")

    assert alerts(response) == [
        "Hand 1 cannot stand under these rules. These rules have no nil bid."
    ]
    assert Game.objects.get().scores == [141, 71]


def test_names_and_the_dealer_can_change(client):
    game = start(client, player_0="Ann", partner_0="Cy")

    submit(client, f"/g/{game.pk}/names/", partner_0="Cyd", team_1="Kings", first_dealer=3)

    game.refresh_from_db()
    assert (game.side_names, game.first_dealer) == (["Ann & Cyd", "Kings"], 3)


def test_the_history_tells_a_correction_in_words(client):
    game = start(client)
    api, path = Api(game.key), f"games/{game.pk}/hands/1/"
    api.ok("PUT", path, {"bids": [5, 5], "tricks": [6, 7]})
    corrected = {"bids": [5, 5], "tricks": [8, 5], "reneges": [{"side": 1}], "reason": "Miscounted"}
    api.ok("PUT", path, corrected, {"If-Match": api.etag(game.pk)})

    assert (
        "Hand 1 corrected “Miscounted” Before: Us bid 5, took 6; Them bid 5, took 7 "
        "After: Us bid 5, took 8; Them bid 5, took 5, renege The table"
    ) in text(client.get(f"/g/{game.pk}/history/"))


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
def test_a_download_scores_the_same_from_the_command_line(client, kind):
    game = start(client, team_0='=1+1 "é"', score_0=228, bags_0=8)
    Api(game.key).ok("PUT", f"games/{game.pk}/hands/1/", {"bids": [5, 5], "tricks": [8, 5]})

    response = client.get(f"/g/{game.pk}/sheet.{kind}")

    assert (
        response["Content-Disposition"] == f"attachment; filename*=utf-8''11-%C3%A9-v-them.{kind}"
    )
    assert score_file(response.content, f"sheet.{kind}", None).sheet.scores == [181, 50]
