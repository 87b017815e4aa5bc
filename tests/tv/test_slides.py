"""What the TV shows. `tests/journeys/test_long_names.py` checks that it fits the screen."""

import re

from tests.clients import Event
from tests.live.screens import GROUPS, page, slides
from tournaments.live.queries.board import Board
from tournaments.models import Tournament
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.tv import queries


def test_the_tv_shows_groups_apart_and_ranks_within_each(api, client):
    event = Event(api, 16, GROUPS)
    event.play_sitting()

    shown = [slide for slide in slides(client, event) if slide.startswith("Standings")]

    assert [re.findall(r"Group (\w)", slide) for slide in shown] == [["A", "B"], ["C", "D"]]
    assert re.findall(r"(\d+) T\d", " ".join(shown)) == list("1234" * 4)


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


def test_the_tv_spreads_names_evenly_over_its_slides(api):
    event = Event(api, 25, start=False)

    found = queries.slides(Board(read_snapshot(Tournament.objects.get(pk=event.id))))

    assert [(slide.title[-6:], len(slide.items)) for slide in found] == [
        ("1 of 2", 13),
        ("2 of 2", 12),
    ]
