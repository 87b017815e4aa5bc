"""A large field's board may lag by a moment, and is then what a fresh one would be."""

from tests.clients import Event
from tests.running.steps import HAND
from tournaments.live.queries import shared_board
from tournaments.live.queries.board import Board
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import read_snapshot


def test_a_large_board_catches_up_once_its_moment_has_passed(api, monkeypatch):
    monkeypatch.setattr(shared_board, "LARGE_FIELD", 2)
    monkeypatch.setattr(shared_board, "REUSE_SECONDS", 3600)
    event = Event(api, 4, "swiss")
    tournament = Tournament.objects.get()
    before = shared_board.shared_board(tournament)

    api.ok("PUT", f"games/{event.matches()[0]['game']}/hands/1/", HAND)

    assert shared_board.shared_board(tournament) is before
    monkeypatch.setattr(shared_board, "REUSE_SECONDS", 0)
    cards = shared_board.shared_board(tournament).cards
    assert cards == Board(read_snapshot(tournament)).cards
    assert [card.sides[0].score for card in cards] == [91, None]
