"""What the hall's screens share, and for how long."""

import pytest

from tests.clients import Event
from tests.running.steps import HAND
from tournaments.live.queries import shared_board
from tournaments.live.queries.board import Board
from tournaments.live.queries.entry_schedules import SHARDS
from tournaments.live.queries.page_versions import BUT_HANDS, page_versions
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

    all_news, but_hands = (" ".join(each) for each in page_versions([event.id]).items())
    assert follows(event) == [all_news, all_news, but_hands, but_hands]
    assert follows(private) == [None] * 4
    monkeypatch.setattr(shared_board, "LARGE_FIELD", 2)
    assert follows(event) == [None] * 4


def test_news_is_a_change_in_the_events_own_club_or_a_new_plan(api, rival):
    event = Event(api, 4)
    seen = [page_versions([event.id, "gone"])]

    def is_news(_):
        """To a page that shows running scores, and to one that does not."""
        seen.append(page_versions([event.id + BUT_HANDS]))
        return [seen[-1][key] != seen[-2][key] for key in (event.id, event.id + BUT_HANDS)]

    game = f"games/{event.matches()[0]['game']}/"
    assert is_news(Event(rival, 2)) == [False, False]
    assert is_news(api.ok("PUT", f"{game}hands/1/", HAND)) == [True, False]
    assert is_news(api.ok("PUT", f"{game}result/", {"scores": [500, 0]})) == [True, True]
    assert is_news(api.post("seasons/", {"name": "Spring"})) == [True, True]
    assert is_news(Tournament.objects.update(planned_revision=99)) == [True, True]


@pytest.mark.parametrize(("countdown", "kept"), [(None, 9), (5, 1)])
def test_a_hand_changes_no_page_that_is_kept_through_hands(api, client, countdown, kept):
    event = Event(api, 4, "swiss", no_show_minutes=countdown)
    pages = ["now", "draw", "standings", *(f"entries/{shard}" for shard in range(SHARDS))]

    def kept_through_hands():
        answers = {page: client.get(f"/t/{event.id}/live/{page}/") for page in pages}
        return {page: a.content for page, a in answers.items() if BUT_HANDS in a["Follows"]}

    before = kept_through_hands()
    api.ok("PUT", f"games/{event.matches()[0]['game']}/hands/1/", HAND)

    assert (len(before), kept_through_hands()) == (kept, before)


def test_a_small_events_next_board_shares_what_has_not_changed(api):
    event = Event(api, 4, "swiss")
    tournament = Tournament.objects.get()
    before = shared_board.shared_board(tournament).cards

    api.ok("PUT", f"games/{event.matches()[0]['game']}/hands/1/", HAND)

    after = shared_board.shared_board(tournament).cards
    assert [old is new for old, new in zip(before, after, strict=True)] == [False, True]
    assert after == Board(read_snapshot(tournament)).cards
