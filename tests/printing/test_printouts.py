"""A printout says when it was made, and leaves no stage out."""

import re
from datetime import UTC, datetime

import pytest
from django.utils import timezone

from tests.clients import Event
from tests.live.screens import GROUPS, TOP_FOUR, page, slides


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
