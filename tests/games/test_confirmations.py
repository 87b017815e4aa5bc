"""A final score, new rules and a doubtful start are each saved only as they were shown."""

import pytest
from django.test import Client

from scorekeeper.models import Game
from tests.clients import Event
from tests.games.tables import Table
from tests.pages import alerts, fields, submit, text

STALE = "Something changed while this page was open, so nothing was saved."


@pytest.fixture
def desk(member):
    return member()


@pytest.fixture
def table(api):
    return Table.started(api)


def confirm(client, asked):
    return client.post(asked.request["PATH_INFO"], fields(asked) | {"confirmed": ""}, follow=True)


def test_a_final_score_is_asked_about_again_once_a_hand_has_been_played(desk, table):
    asked = submit(desk, f"/g/{table.id}/result/", score_0=500, score_1=300)
    table.put(1)

    again = confirm(desk, asked)
    assert STALE in text(again)
    assert table.game["status"] == "playing"
    assert "Saved: Aces beat Kings 500 to 300." in text(confirm(desk, again))


def test_a_final_score_shows_the_result_that_it_would_now_replace(desk, table):
    asked = submit(desk, f"/g/{table.id}/result/", score_0=500, score_1=300, reason="The slip")
    table.result({"scores": [100, 510]})

    again = confirm(desk, asked)
    assert "It replaces: Kings beat Aces 510 to 100." in text(again)
    assert (fields(again)["reason"], table.game["scores"]) == ("The slip", [100, 510])
    confirm(desk, again)
    assert table.game["scores"] == [500, 300]


def test_new_rules_are_asked_about_again_once_a_hand_has_been_played(desk, table):
    asked = submit(desk, f"/g/{table.id}/rules/change/", rules__target=70)
    assert "Play to: was 500, now 70" in text(asked)
    table.put(1)

    again = confirm(desk, asked)
    assert STALE in text(again)
    assert "The game is over: Aces beat Kings 72 to 40." in text(again)
    assert table.game["rules"]["target"] == 500
    confirm(desk, again)
    assert table.game["rules"]["target"] == 70


@pytest.mark.parametrize(
    ("page", "typed"),
    [("result", {"score_0": 500, "score_1": 0}), ("rules/change", {"rules__target": 70})],
)
def test_a_double_tap_saves_once_and_is_not_refused(desk, table, page, typed):
    asked = submit(desk, f"/g/{table.id}/{page}/", **typed)

    assert [confirm(desk, asked).redirect_chain for _ in "12"] == [[(f"/g/{table.id}/", 302)]] * 2
    assert len(table.history()) == 2


def test_a_correction_is_refused_once_more_follows_and_then_says_what_did(api, desk):
    event = Event(api, 4)
    event.beat("T1", "T4")
    page = f"/g/{event.match('T1', 'T4')['game']}/result/"
    asked = submit(desk, page, score_0=300, score_1=500)
    event.beat("T2", "T3")

    again = confirm(desk, asked)
    assert STALE in text(again)
    assert event.pairings("held") == []

    saved = confirm(desk, again)
    assert "Saved: T4 beat T1 500 to 300. What followed: Match 1 (T1 v T4) is held" in text(saved)
    assert f'href="/t/{event.id}/desk/">See it on the desk' in saved.content.decode()


def test_a_first_result_says_only_that_it_is_saved(api, desk):
    page = f"/g/{Event(api, 4).match('T1', 'T4')['game']}/result/"

    assert "What followed" not in text(confirm(desk, submit(desk, page, score_0=500, score_1=0)))


def test_a_start_past_the_target_is_queried_until_it_is_sent_unchanged(db):
    client = Client()
    asked = submit(client, "/new/", score_0=520, team_0="Aces")
    assert alerts(asked)[0].startswith("A side starts on 520, but the game is to 500.")

    again = client.post("/new/", fields(asked) | {"score_0": 5200})
    assert alerts(again)[0].startswith("A side starts on 5200,")
    assert not Game.objects.exists()

    client.post("/new/", fields(again))
    assert [(str(game), game.scores) for game in Game.objects.all()] == [("Aces v Them", [5200, 0])]


@pytest.mark.parametrize(
    ("scores", "messages"),
    [
        ([499, -199], []),
        ([520, 0], ["A side starts on 520, but the game is to 500."]),
        ([500, 500], ["A side starts on 500, but the game is to 500."]),
        ([0, -200], ["A side starts on −200, but falling to −200 loses the game."]),
    ],
)
@pytest.mark.parametrize(("path", "more"), [("games/", {}), ("score/", {"hands": []})])
def test_the_api_takes_such_a_start_and_warns(api, scores, messages, path, more):
    answer = api.post(path, {"rules": {"floor": -200}, "start": {"scores": scores}, **more})

    assert answer["scores"] == scores
    assert answer["warnings"] == [{"hand": 0, "code": "start", "message": m} for m in messages]
