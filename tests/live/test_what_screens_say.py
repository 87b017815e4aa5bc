"""The TV, the printouts and the public pages say what is true, and enough of it."""

import re

import pytest
from django.utils import timezone

from tests.clients import Event
from tests.live.screens import page, slides
from tournaments.live.queries.entry_schedules import shard_of
from tournaments.models import Tournament

STANDINGS = ["standings/", "embed/", "print/standings/"]


def results(client, event, name):
    entry = event.ids[name]
    return client.get(f"/t/{event.id}/live/entries/{shard_of(entry)}/").json()[entry]["results"]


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


def test_only_the_desk_is_told_how_to_let_phones_in(api, member, settings):
    settings.PUBLIC_URL = "http://127.0.0.1:8000"
    event, owner = Event(api, 4), member()

    assert "phones in" not in page(owner, event, "tv/")
    assert "Let phones in, and the TV shows a code" in page(owner, event, "desk/")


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
