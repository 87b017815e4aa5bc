"""What the table and the desk say about a place is true."""

from tests.clients import Event
from tests.pages import text
from tests.running.steps import row


def test_teams_that_are_playing_for_third_place_are_not_said_to_be_in_it(api):
    event = Event(api, 4, {"format": "single_elimination", "third_place": True})
    event.play_sitting()
    assert [each["figures"]["progress"] for each in event.standings()] == [
        *["In the final"] * 2,
        *["In the third-place match"] * 2,
    ]

    event.play_sitting()
    assert row(event, "T4", "figures") == ({"progress": "Lost the third-place match"},)


def test_a_team_that_is_at_its_table_has_not_left_without_playing(api):
    event = Event(api, 4, {"format": "swiss", "rounds": 2})
    event.do("entries/{T1}/leave/")

    assert row(event, "T1", "rank", "placed_by") == (1, "seed")


def test_the_desk_warns_when_seeds_decide_a_cut_between_groups(api, member):
    groups = {"format": "round_robin", "groups": 2}
    event = Event(api, 4, groups, {"format": "single_elimination", "take": 3})
    event.play_sitting()

    desk = text(member().get(f"/t/{event.id}/desk/"))
    assert "T3 made the cut of 3 ahead of T4 on seeding alone" in desk


def test_the_desk_warns_when_seeds_decide_a_groups_last_place_in_the_cut(api, member):
    groups = {"format": "round_robin", "groups": 2, "tie_breaks": ["wins"]}
    event = Event(api, 6, groups, {"format": "single_elimination", "take": 4})
    # T1, T4 and T5 win one each. In the other group the better seed always wins.
    winners = {"T1 T4": "T1", "T4 T5": "T4", "T1 T5": "T5"}
    for _ in range(3):
        for match in event.matches("playing"):
            pair = sorted(event.sides(match))
            winner = winners.get(" ".join(pair), pair[0])
            event.beat(winner, *({*pair} - {winner}))

    desk = text(member().get(f"/t/{event.id}/desk/"))
    assert "T4 made the cut of 4 ahead of T5 on seeding alone" in desk
    assert desk.count("on seeding alone:") == 1
