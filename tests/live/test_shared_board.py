"""What the hall's screens share, and for how long."""

from tests.clients import Event
from tests.running.steps import HAND
from tournaments.live.queries import shared_board
from tournaments.live.queries.board import Board
from tournaments.live.queries.page_versions import page_versions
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


def test_a_dozen_live_events_each_keep_their_board(api):
    for _ in range(12):
        api.post("tournaments/", {"name": "Night", "stages": [{"format": "swiss"}]})
    boards = [shared_board.shared_board(each) for each in Tournament.objects.all()]

    assert [shared_board.shared_board(board.tournament) for board in boards] == boards


def test_only_a_public_page_that_cannot_lag_is_kept_until_there_is_news(api, member, monkeypatch):
    event, private, owner = Event(api, 4), Event(api, 4, private=True), member()

    def follows(of):
        pages = (f"/t/{of.id}/live/{page}/" for page in ("now", "draw", "standings", "entries/0"))
        return [owner.get(page).get("Follows") for page in pages]

    assert (follows(event), follows(private)) == ([event.id] * 4, [None] * 4)
    monkeypatch.setattr(shared_board, "LARGE_FIELD", 2)
    assert follows(event) == [None] * 4


def test_news_is_a_change_in_the_events_own_club_or_a_new_plan(api, rival):
    event = Event(api, 4)
    seen = [page_versions([event.id, "gone"])]

    def is_news(_):
        seen.append(page_versions([event.id]))
        return seen[-1] != seen[-2]

    assert not is_news(Event(rival, 2))
    assert is_news(api.ok("PUT", f"games/{event.matches()[0]['game']}/hands/1/", HAND))
    assert is_news(api.post("seasons/", {"name": "Spring"}))
    assert is_news(Tournament.objects.update(planned_revision=99))
