import re
from datetime import timedelta

import pytest

from scorekeeper.models import Call, Game
from tests.clients import Api, Event
from tests.pages import submit, text
from tests.running.steps import reopen


@pytest.fixture
def owner(member):
    return member()


def desk(owner, event):
    return text(owner.get(f"/t/{event.id}/desk/"))


def confirm_button(owner, event):
    page = owner.get(f"/t/{event.id}/desk/").content.decode()
    return re.search(r'formaction="([^"]*/confirm/[^"]*)"', page)[1]


def with_game_one_reopened(api, **settings):
    event = Event(api, 2, {"format": "single_elimination", "best_of": 3}, **settings)
    event.play_out()
    first = event.matches()[0]["games"][0]
    reopen(event, first)
    return event, Game.objects.get(pk=first)


def test_ending_early_takes_the_bye_of_an_unplayed_round_with_it(api, owner):
    event = Event(api, 7, "swiss")
    event.play_sitting()

    owner.post(f"/t/{event.id}/do/end/")
    event.settle()

    assert sorted(row["wins"] for row in event.standings()) == [0, 0, 0, 1, 1, 1, 1]


def test_a_player_who_leaves_after_this_game_costs_their_partner_nothing(api, owner):
    event = Event(api, 9, {"format": "rotating", "rounds": 3})
    leaver = event.matches("playing")[0]["sides"][0][0]
    assert "their partner loses that game too" in text(
        owner.get(f"/t/{event.id}/do/withdraw/{leaver}/")
    )

    owner.post(f"/t/{event.id}/do/leave/{leaver}/")
    event.play_out()

    finished = event.matches("finished")
    assert [m["round"] for m in finished if leaver in m["sides"][0] + m["sides"][1]] == [1]
    assert [match["forfeit"] for match in finished] == [False] * 6


def test_a_slip_typed_twice_in_a_best_of_three_is_queried(api, owner):
    event = Event(api, 2, {"format": "single_elimination", "best_of": 3})
    event.beat("T1", "T2", (500, 300))

    slip = {"number": 1, "score_0": 500, "score_1": 300}
    page = text(owner.post(f"/t/{event.id}/slip/", slip, follow=True))

    assert "Game 2 T1 beat T2 500 to 300" in page
    assert "Is it the same slip again?" in page


def test_a_slip_goes_to_the_game_that_was_reopened(api, owner):
    event = Event(api, 2, {"format": "single_elimination", "best_of": 3})
    first = event.matches()[0]["game"]
    event.beat("T1", "T2")
    event.beat("T2", "T1")
    reopen(event, first)

    answer = owner.post(f"/t/{event.id}/slip/", {"number": 1, "score_0": 510, "score_1": 300})

    assert answer["Location"].startswith(f"/g/{first}/result/")


def test_a_phones_late_hands_are_one_matter_for_the_desk(api, owner):
    event = Event(api, 2)
    game = Game.objects.get()
    event.beat("T1", "T2")
    for number in (1, 2):
        for hand in ({"bids": [5, 5]}, {"bids": [5, 5], "tricks": [5 + number, 8 - number]}):
            Api(game.key).send("PUT", f"games/{game.pk}/hands/{number}/", hand)

    page = desk(owner, event)

    assert page.count("Entry to review") == 1
    assert "Hand 1: T1 bid 5, took 6; T2 bid 5, took 7 Hand 2: T1 bid 5, took 7" in page
    owner.post(f"/t/{event.id}/do/dismiss/{Call.objects.last().pk}/")
    assert not Call.objects.exists()


def test_a_swap_that_makes_a_rematch_is_flagged(api, owner):
    event = Event(api, 4, {"format": "swiss", "rounds": 2, "review": True})
    event.do("round/publish/")
    first, second = event.matches("playing")[0]["sides"]
    event.play_sitting()
    assert "is a rematch" not in desk(owner, event)
    drawn = next(m["sides"] for m in event.matches("waiting") if first in m["sides"])
    (opponent,) = (side for side in drawn if side != first)

    submit(owner, f"/t/{event.id}/swap/", first=second[0], second=opponent[0])

    assert desk(owner, event).count("is a rematch") == 2


def test_open_play_says_who_is_waiting(api, owner, client):
    event = Event(api, 5, {"format": "open_play", "winner_stays": True}, tables=2)

    assert "Waiting to play: T5" in desk(owner, event)
    assert "Waiting to play: T5" in text(client.get(f"/t/{event.id}/"))


def test_a_team_with_no_partner_is_named_before_the_start(api, owner):
    event = Event(api, [{"players": ["Ann", "Bo"]}, {"players": ["Zed"]}], start=False)

    assert "No partner yet: Zed." in desk(owner, event)


def test_those_who_miss_a_cut_still_have_a_place(api, client):
    event = Event(api, 5, "round_robin", {"format": "single_elimination", "take": 2})
    event.play_out()

    pages = (client.get(f"/t/{event.id}/live/entries/{shard}/").json() for shard in range(8))
    standings = {each["name"]: each["standing"] for page in pages for each in page.values()}

    assert standings["T4"] == "4th of 5"
    assert text(client.get(f"/t/{event.id}/standings/?stage=1")).count("Went through.") == 2


def test_the_desk_cannot_confirm_a_result_that_it_has_not_seen(api, owner):
    event = Event(api, 2, results_by="confirmed")
    game = Game.objects.get()
    table, path = Api(game.key), f"games/{game.pk}/result/"
    table.ok("PUT", path, {"scores": [500, 300]})

    stale = confirm_button(owner, event)
    table.ok("PUT", path, {"scores": [300, 500]}, {"If-Match": table.etag(game.pk)})

    assert "The game has changed since you last saw it." in text(owner.post(stale))
    assert Game.objects.get().awaits_confirmation
    owner.post(confirm_button(owner, event))
    assert Game.objects.values_list("winner", "awaits_confirmation").get() == (1, False)


def test_the_desk_confirms_the_game_that_was_reopened(api, owner):
    event, game = with_game_one_reopened(api, results_by="confirmed")
    Api(game.key).ok("PUT", f"games/{game.pk}/result/", {"scores": [510, 300]})

    owner.post(confirm_button(owner, event))
    event.settle()

    game.refresh_from_db()
    assert (game.scores, game.awaits_confirmation, event.status) == ([510, 300], False, "finished")


def test_the_clock_of_a_longer_match_is_that_of_the_game_that_was_reopened(api, owner):
    event, game = with_game_one_reopened(api, rules={"time_limit_minutes": 30})

    ((_, clock),) = owner.get(f"/t/{event.id}/desk/").context["at_tables"]
    board = owner.get(f"/t/{event.id}/tv/").context["board"]

    ends_at = game.clock_started_at + timedelta(minutes=30)
    assert (clock, board.clock_stops_at) == ({"ends_at": ends_at, "seconds_left": None}, ends_at)


def test_the_health_page_counts_owed_work(api, client):
    event = Event(api, 2)
    event.beat("T1", "T2", settle=False)
    owed = {"brackets": 1, "club_statistics": 1, "emails": 0, "pushes": 0, "webhook_deliveries": 0}
    assert client.get("/healthz").json() == {"status": "ok", "owed": owed}

    event.settle()

    assert client.get("/healthz").json()["owed"]["brackets"] == 0


def test_a_matchs_names_change_only_through_its_entries(api):
    game = Event(api, 2).matches()[0]["game"]

    response = api.send("PATCH", f"games/{game}/", {"sides": [{"name": "A"}, {"name": "B"}]})

    assert (
        response.json()["detail"]
        == "sides: A match takes its names from its entries. Change those."
    )


@pytest.mark.parametrize(
    ("loser", "said"), [("Team 33", "Team 33, 500"), ("نور", "\u2068نور\u2069 500")]
)
def test_a_name_does_not_run_into_the_score(api, owner, loser, said):
    event = Event(api, [{"name": "Aces"}, {"name": loser}])

    slip = {"number": 1, "score_0": 500, "score_1": 300}
    page = text(owner.post(f"/t/{event.id}/slip/", slip, follow=True))

    assert f"Aces beat {said} to 300" in page


def test_a_late_entry_is_shown_its_group_first(api, owner):
    event = Event(api, 5, {"format": "round_robin", "groups": 2})

    page = text(owner.post(f"/t/{event.id}/entries/add/", {"names": "Ann & Bo"}))

    assert "Ann & Bo joins Group B" in page
    assert len(api.list(f"{event.path}entries/")) == 5


@pytest.mark.parametrize("started", [False, True])
def test_the_desk_says_that_a_team_is_entered_twice(api, owner, started):
    aces = {"name": "Aces", "players": ["Ann", "Bo"]}
    event = Event(api, [aces, {"name": "Kings"}, aces], start=started)

    assert "“Aces” is already entered, so this is a second entry." in desk(owner, event)
