"""A game's last sheet spares a save from replaying it, and never changes what it comes to."""

import pytest

from rules import game as engine
from scorekeeper.games.queries.games import _sheets, scored
from scorekeeper.models import Game, Hand

MADE = {"bids": [7, 4], "tricks": [9, 4]}


@pytest.fixture
def game(api):
    made = api.post("games/", {})["id"]
    for number in (1, 2, 3):
        api.ok("PUT", f"games/{made}/hands/{number}/", MADE)
    return made


def test_bids_and_then_tricks_score_only_their_own_hand(api, game, monkeypatch):
    sides_and_bags, score_side = set(), engine.score_side
    monkeypatch.setattr(
        engine, "score_side", lambda *a: sides_and_bags.add(a[2:]) or score_side(*a)
    )

    api.ok("PUT", f"games/{game}/hands/4/", {"bids": MADE["bids"]})
    saved = api.ok("PUT", f"games/{game}/hands/4/", MADE)

    assert (saved["scores"], sides_and_bags) == ([288, 160], {(0, 6), (1, 0)})


def test_a_game_that_ends_leaves_nothing_in_memory(api, game):
    assert _sheets.get(game)

    api.ok("PUT", f"games/{game}/result/", {"scores": [500, 300]})

    assert _sheets.get(game) is None


def test_a_change_to_any_of_its_sources_is_scored_afresh(game):
    def scores():
        return scored(Game.objects.get()).sheet.scores

    assert scores() == [216, 120]
    Hand.objects.filter(number=1).update(data={"bids": [7, 4], "tricks": [6, 7]})
    assert scores() == [74, 123]
    Game.objects.update(start={"scores": [100, 0], "bags": [0, 0]})
    assert scores() == [174, 123]
    Game.objects.update(rules=Game.objects.get().rules | {"target": 100})
    assert scores() == [102, 83]
    Game.objects.update(rules=Game.objects.get().rules | {"target": 500})
    assert scores() == [174, 123]
    Hand.objects.filter(number=3).delete()
    assert scores() == [102, 83]
