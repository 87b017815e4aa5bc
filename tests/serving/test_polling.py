"""What a table's phone asks every few seconds."""

from tests.clients import Api, Event


def polled(event):
    game = event.matches()[0]["game"]
    return f"games/{game}/", {"If-None-Match": event.api.etag(game)}


def test_an_unchanged_game_costs_one_query(api, stranger, django_assert_num_queries):
    path, held = polled(Event(api, 2))

    with django_assert_num_queries(1):
        answer = stranger.send("GET", path, headers=held)

    assert (answer.status_code, answer["ETag"]) == (304, held["If-None-Match"])
    assert answer["Cache-Control"] == "private, no-cache, no-transform"


def test_a_changed_game_is_sent_whole(api, stranger):
    event = Event(api, 2)
    path, held = polled(event)

    event.beat("T1", "T2")

    assert stranger.send("GET", path, headers=held).json()["scores"] == [500, 300]


def test_the_short_cut_is_not_for_private_games_or_revoked_tokens(api, stranger):
    private, public = (polled(Event(api, 2, private=each)) for each in (True, False))

    assert stranger.send("GET", private[0], headers=private[1]).status_code == 404
    assert Api("revoked").send("GET", public[0], headers=public[1]).status_code == 401
