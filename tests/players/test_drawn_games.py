"""What a drawn game adds to records and ratings."""

import pytest

from scorekeeper.models import Game, Player
from tests.pages import text
from tests.players.nights import assert_equals_a_fresh_replay, decided, id_of, profile


@pytest.fixture
def won_then_drew(api):
    """Ann's figures after a win, and after a draw with the same opponents."""
    decided(api, "Ann & Bo", "Cy & Di")
    after_the_win = profile(api, "Ann")
    game = Game.objects.get(parent=decided(api, "Ann & Bo", "Cy & Di").id)
    game.rules["level_game"] = "draw"
    game.result, game.scores, game.winner = {"scores": [300, 300]}, [300, 300], None
    game.save()
    return after_the_win, profile(api, "Ann")


def counts(row):
    return row["games"], row["wins"], row["losses"], row["draws"]


def test_a_draw_is_neither_won_nor_lost(api, club, member, won_then_drew):
    _, ann = won_then_drew
    assert [counts(row) for row in (ann, *ann["partners"], *ann["opponents"])] == [(2, 1, 0, 1)] * 4
    assert counts(api.list("players/?search=Cy")[0]) == (2, 0, 1, 1)
    assert [(game["won"], game["drawn"]) for game in ann["recent"]] == [
        (False, True),
        (True, False),
    ]
    page = text(member().get(Player.objects.get(pk=id_of("Ann")).get_absolute_url()))
    assert "1–0 from 2 games, 1 drawn" in page
    assert "Drew v Cy & Di" in page
    assert_equals_a_fresh_replay(club)


def test_a_draw_brings_the_ratings_closer_without_crossing(api, won_then_drew):
    before, after = won_then_drew
    assert before["rating"] > after["rating"] > 25 > profile(api, "Cy")["rating"]
