"""The TV, the printouts and the public pages say what is true, and enough of it."""

import re
from datetime import UTC, datetime

import pytest
from django.utils import timezone

from tests.clients import Event
from tests.pages import text
from tournaments.live.queries.entry_schedules import shard_of
from tournaments.models import Tournament

GROUPS = {"format": "round_robin", "groups": 4}
TOP_FOUR = {"format": "single_elimination", "take": 4}
STANDINGS = ["standings/", "embed/", "print/standings/"]


def page(client, event, path=""):
    return text(client.get(f"/t/{event.id}/{path}"))


def slides(client, event, query=""):
    found, slide = [], None
    while slide != "0":
        response = client.get(f"/t/{event.id}/live/tv/?slide={slide or 0}{query}")
        found.append(text(response))
        slide = re.search(r'data-next="(\d+)"', response.content.decode())[1]
    return found


def results(client, event, name):
    entry = event.ids[name]
    return client.get(f"/t/{event.id}/live/entries/{shard_of(entry)}/").json()[entry]["results"]


def test_the_tv_shows_groups_apart_and_ranks_within_each(api, client):
    event = Event(api, 16, GROUPS)
    event.play_sitting()

    shown = [slide for slide in slides(client, event) if slide.startswith("Standings")]

    assert [re.findall(r"Group (\w)", slide) for slide in shown] == [["A", "B"], ["C", "D"]]
    assert re.findall(r"(\d+) T\d", " ".join(shown)) == list("1234" * 4)


def test_every_card_of_a_long_match_shows_games_won_and_the_running_points(api, client, member):
    event = Event(api, 2, {"format": "single_elimination", "best_of": 3})
    event.beat("T1", "T2")
    game = event.matches()[0]["game"]
    api.ok("PUT", f"games/{game}/hands/1/", {"bids": [5, 7], "tricks": [6, 7]})
    card = "games won and points, best of 3 T1 1 game 51 T2 0 games 70"

    for path in ("", "draw/", "print/draw/", "desk/"):
        assert card in page(member(), event, path), path
    assert [slide.split()[0] for slide in slides(client, event) if card in slide] == [
        "Live",
        "Bracket",
    ]

    event.beat("T1", "T2")
    assert "games won, best of 3 T1 2 T2 0" in page(client, event)
    assert results(client, event, "T1") == [["Final", "Beat T2", "2 games to 0"]]


@pytest.mark.parametrize(
    "path", ["cards/", "slips/", "blank-slips/", "seating/", "draw/", "standings/", "../rules/"]
)
def test_a_printout_carries_its_round_and_the_clubs_time(api, club, member, monkeypatch, path):
    club.time_zone = "America/Chicago"
    club.save()
    event, owner = Event(api, 4, {"format": "swiss", "rounds": 3}), member()
    event.play_sitting()
    monkeypatch.setattr(timezone, "now", lambda: datetime(2020, 3, 5, 1, 42, tzinfo=UTC))

    printed = page(owner, event, f"print/{path}".replace("print/../", ""))

    assert "Printed Wed 4 Mar 2020, 7:42 p.m. · Round 2" in printed


def test_a_printout_says_when_no_round_is_in_play(api, client):
    event = Event(api, 4, {"format": "swiss", "rounds": 2, "review": True})
    assert "· Before the first round" in page(client, event, "print/standings/")
    event.do("round/publish/")
    event.play_sitting()
    assert "· After Round 1" in page(client, event, "print/standings/")
    event.do("round/publish/")
    event.play_sitting()
    assert "· Finished" in page(client, event, "print/standings/")


def test_every_stage_is_printed_and_on_the_tv(api, client):
    event = Event(api, 8, GROUPS, TOP_FOUR)
    event.play_sitting()
    event.play_sitting()
    stages = ["Stage 1: Round robin", "Stage 2: Knockout"]

    for path in ("print/draw/", "print/standings/"):
        printed = page(client, event, path)
        assert re.findall("|".join(stages), printed) == stages
        assert set(re.findall(r"T\d", printed)) == set(event.ids)
        assert "· Stage 2 · Final" in printed
    assert set(re.findall("|".join(stages), " ".join(slides(client, event)))) == set(stages)


@pytest.mark.parametrize(
    ("kind", "on_the_card", "afterwards"),
    [
        ("swiss", "A bye, which counts as a win", "A bye, which counts as a win"),
        ("rotating", "Sitting out", "Sat out"),
        ("single_elimination", "Bye", "A bye: no match"),
    ],
)
def test_a_bye_says_what_it_is_worth(api, client, kind, on_the_card, afterwards):
    event = Event(api, 5, kind)
    name = "".join(event.sides(event.matches("bye")[0]))

    for path in ("draw/", "print/draw/"):
        assert f"{name} {on_the_card}" in page(client, event, path)
    assert [what for _, what, _ in results(client, event, name)] == [afterwards]


def test_a_team_called_bye_is_not_taken_for_one(api, client):
    event = Event(api, [{"name": "Aces"}, {"name": "Kings"}, {"name": "Bye"}], "swiss")

    assert "Bye A bye, which counts as a win" in page(client, event, "draw/")


def test_a_finished_event_has_no_clock_and_nobody_waiting(api, client):
    event = Event(api, 6, "round_robin", tables=1)
    event.play_sitting()
    event.do("end/")
    Tournament.objects.update(paused_at=timezone.now())

    shown = [page(client, event), page(client, event, "print/seating/"), *slides(client, event)]

    assert re.findall("paused|Waiting", " ".join(shown)) == []
    assert "The tournament is over." in shown[1]


def test_an_event_ended_before_any_result_has_no_winners(api, client):
    event = Event(api, 4)
    event.do("end/")

    assert slides(client, event) == ["The tournament is over"]
    assert "1st" not in page(client, event)


def test_the_podium_counts_those_that_it_has_no_room_for(api, client):
    event = Event(api, 20, {"format": "swiss", "rounds": 2})
    event.play_sitting()
    event.do("end/")

    assert "and 2 more in the top three places" in slides(client, event)[0]


def test_whoever_has_left_is_marked_on_the_podium_and_in_every_table(api, client):
    event = Event(api, 4)
    event.play_sitting()
    event.do("entries/{T2}/withdraw/")

    podium, table = slides(client, event)

    assert "2nd T2 Withdrawn" in podium
    for shown in (table, *(page(client, event, path) for path in STANDINGS)):
        assert "2 T2 Withdrawn." in shown


def test_one_who_has_gone_home_is_marked_with_the_rounds_missed(api, client):
    event = Event(api, 5, {"format": "rotating", "rounds": 3})
    name = event.sides(event.matches("playing")[0])[0].split("+")[0]
    event.do(f"entries/{event.ids[name]}/leave/")
    event.play_out()

    for shown in (slides(client, event)[1], *(page(client, event, path) for path in STANDINGS)):
        assert re.search(rf"{name} Gone home\. (On [^.]+\. )?Missed 2\.", shown)


def test_only_the_desk_is_told_how_to_start_the_server(api, member, settings):
    settings.PUBLIC_URL = "http://127.0.0.1:8000"
    event, owner = Event(api, 4), member()

    assert "--lan" not in page(owner, event, "tv/")
    assert "--lan , and the TV shows a code" in page(owner, event, "desk/")


def test_every_table_shows_the_figure_that_ranked_it_and_each_rounds_score(api, client):
    event = Event(api, 4, {"format": "swiss", "rounds": 3})
    event.beat("T1", "T3", (500, 100))
    event.beat("T2", "T4", (500, 450))
    event.beat("T1", "T2", (500, 490))

    def tables(query=""):
        on_tv = [each for each in slides(client, event, f"&{query}") if "Standings" in each]
        return [*on_tv, *(page(client, event, f"{path}?{query}") for path in STANDINGS)]

    assert len(tables()) == 4
    for shown in tables():
        assert "W–L Opp. +/−" in shown
        assert "3 T3 On opponents' wins. 0–1 2 −400" in shown
        assert "4 T4 On opponents' wins. 0–1 1 −50" in shown
        assert "Opp. = Opponents’ wins, added up." in shown
    for shown in tables("scores=1"):
        assert "T1 Round 1: Won 500 to 100 Round 2: Won 500 to 490 2–0" in shown
