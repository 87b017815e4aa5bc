"""Who earns a season's points, the order of its events, and how its table explains itself."""

import json

import pytest
from django.core.cache import cache

from scorekeeper.access.actors import SYSTEM
from tests import pages
from tests.clients import Event
from tests.players.nights import decided, id_of, night, profile
from tests.players.test_players import merge
from tests.running.steps import at_tables, decide
from tests.seasons.test_seasons import season_of
from tournaments.engine.season_table import Scheme, Share, season_table
from tournaments.entries.services.withdrawals import go_home
from tournaments.models import Season

POINTS = [10, 8, 6, 5]


def points(api, *events):
    rows = api.list(f"seasons/{season_of(api, *events, points=POINTS)}/standings/")
    return {row["name"]: row["points"] for row in rows}


def league(api, teams=4, **stage):
    entries = [{"name": "Aces", "players": ["Sam", "Ann"]}]
    entries += [{"name": f"T{number}"} for number in range(2, teams + 1)]
    return Event(api, entries, {"format": "round_robin", **stage})


def substitute(event, *players, entry="Aces"):
    event.do(f"entries/{{{entry}}}/", {"players": list(players)}, "PATCH")


@pytest.mark.parametrize(
    ("shares", "earned"),
    [
        ([Share(1, 1, 4)], 3),
        ([Share(1, 3, 4)], 8),
        ([Share(4, 1, 2)], 3),
        ([Share(1, 1, 21)], 0),
        ([Share(1, 1, 2), Share(3, 1, 3)], 7),
        ([Share(2), Share(3)], 8),
    ],
)
def test_shares_are_rounded_half_up_and_never_pass_the_better_places_points(shares, earned):
    assert Scheme(POINTS).earned(shares) == earned


def test_the_best_results_are_those_worth_most():
    (row,) = season_table(Scheme(POINTS, best=1), [{"a": [Share(1, 1, 3)]}, {"a": 3}])
    assert row.points == 6


def test_a_substitute_shares_the_points_by_games(api, client):
    event = league(api, 2, best_of=5)
    for _ in range(2):
        event.play_sitting()
    substitute(event, "Sue", "Ann")
    event.play_out()
    assert points(api, event) == {"Ann": 10, "T2": 8, "Sam": 7, "Sue": 3}
    page = client.get(Season.objects.get().get_absolute_url())
    assert "Sam 7 points 1st 7 (2 of 3 games)" in pages.text(page)


def test_a_substitute_who_played_no_game_earns_nothing(api):
    event = league(api, 3)
    event.play_out()
    substitute(event, "Sue", "Ann")
    assert points(api, event) == {"Ann": 10, "Sam": 10, "T2": 8, "T3": 6}


def test_a_forfeit_is_no_game_to_share(api):
    event = league(api, 4)
    event.play_sitting()
    event.play_sitting()
    substitute(event, "Sue", "Ann")
    event.do("entries/{T2}/withdraw/")
    event.play_out()
    earned = points(api, event)
    assert (earned["Sam"], "Sue" in earned) == (10, False)


def test_players_who_were_named_late_earn_it_all(api):
    event = league(api, 2)
    event.play_out()
    substitute(event, "Cy", "Di", entry="T2")
    assert points(api, event) == {"Ann": 10, "Sam": 10, "Cy": 8, "Di": 8}


def test_a_substitute_for_an_individual_shares_only_that_entrys_points(api):
    event = Event(api, 4, {"format": "rotating", "rounds": 2})
    event.play_sitting()
    substitute(event, "Sue", entry="T1")
    event.play_out()
    earned = points(api, event)
    assert (earned.pop("T1"), earned.pop("Sue"), sum(earned.values())) == (5, 5, 19)


def test_an_entry_that_left_without_playing_earns_none(api):
    event = Event(api, 4)
    event.do("entries/{T4}/withdraw/")
    event.beat("T2", "T3")
    event.do("entries/{T2}/withdraw/")
    assert points(api, event) == {"T1": 10, "T2": 8, "T3": 6}


def test_a_player_who_went_home_before_a_game_earns_none(api):
    event = Event(api, 5, {"format": "rotating", "rounds": 2})
    (resting,) = set(event.ids) - at_tables(event)
    go_home(SYSTEM, event.id, event.ids[resting])
    event.settle()
    event.play_out()
    assert set(points(api, event)) == set(event.ids) - {resting}


def test_teams_match_between_events_and_stay_two_within_one(api):
    names = (["Renée’s", "Kings"], ["Renee's", "Renée's"])
    events = [Event(api, [{"name": name} for name in each]) for each in names]
    for event in events:
        event.play_out()
    assert points(api, *events) == {"Renee's": 20, "Kings": 8, "Renée's (2)": 8}


def test_an_earlier_night_typed_in_later_stands_earlier(api, club, client):
    late = decided(api, "Ann & Bo", "Cy & Di", starts_at="2026-11-20T19:00:00Z")
    early = decided(api, "Cy & Di", "Ann & Bo", starts_at="2026-11-06T19:00:00Z")
    season = season_of(api, late, early, tie_break="latest_event")
    assert api.get(f"seasons/{season}/")["tournaments"] == [early.id, late.id]
    assert api.list(f"seasons/{season}/standings/")[0]["name"] == "Ann"
    assert [each["tournament"] for each in profile(api, "Ann")["trend"]] == [early.id, late.id]
    shown = client.get(f"/c/{club.pk}/").context
    assert ([each.pk for each in shown["past"]], shown["last"].pk) == ([late.id, early.id], late.id)


@pytest.mark.parametrize(
    ("tie_break", "figure", "why"),
    [
        ("best_places", "2 × 1st", "with more 1st places, 2 to 1"),
        ("all_points", "10 points with none dropped", "with dropped results included, 10 to 7"),
        ("latest_event", "1st, absent, 1st (latest first)", "at Cup of 20 Nov, 1st to absent"),
    ],
)
def test_each_row_says_why_it_is_above_the_next(api, client, tie_break, figure, why):
    results = {6: ("Aces", "Kings"), 13: ("Kings", "Jacks"), 20: ("Aces", "Jacks")}
    events = []
    for day, names in results.items():
        when = f"2026-11-{day:02}T19:00:00Z"
        events.append(Event(api, [{"name": name} for name in names], name="Cup", starts_at=when))
        events[-1].play_out()
    season = season_of(api, *events, best=1, tie_break=tie_break)
    whys = [
        f"Level with Kings on 5 points, and ahead {why}.",
        "Above Jacks with 5 points to 2.",
        "Nobody is lower, with 2 points.",
    ]
    assert [row["why"] for row in api.list(f"seasons/{season}/standings/")] == whys
    shown = f"Aces 5 points 1st 5 – absent 1st 5 dropped Tie-break: {figure} {whys[0]}"
    assert shown in pages.text(client.get(f"/s/{season}/"))
    first = json.loads(client.get(f"/s/{season}/export/standings.json").content)[0]
    assert list(first.items()) == [
        *{"rank": 1, "name": "Aces", "points": 5, "events": 2}.items(),
        *{"1. Cup": 5, "2. Cup": None, "3. Cup": 5}.items(),
        *{"place_1": 1, "counted_1": True, "played_1": None}.items(),
        *{"place_2": None, "counted_2": None, "played_2": None}.items(),
        *{"place_3": 1, "counted_3": False, "played_3": None}.items(),
        *{"tie_break": figure, "why": whys[0], "known_as": "Aces"}.items(),
    ]


def test_those_who_share_a_place_are_told_so(api):
    season = season_of(api, decided(api, "Ann & Bo", "Cy & Di"))
    why = "Level with Bo on 5 points and on the tie-break, so they share the place."
    assert api.list(f"seasons/{season}/standings/")[0]["why"] == why


@pytest.mark.parametrize("decision", ["keep", "replay"])
def test_the_note_of_a_decision_names_the_teams(api, decision):
    event = Event(api, 4)
    event.play_out()
    season = season_of(api, event)
    event.beat("T4", "T1", correcting=True)
    decide(event, decision)
    assert api.list(f"seasons/{season}/corrections/")[0]["summary"].startswith("Match 1 (T1 v T4)")


def test_the_cached_table_is_the_fresh_one_after_every_change(api):
    first, second = decided(api, "Ann & Bo", "Cy & Di"), night(api, "Anne & Bo", "Ed & Flo")
    season = season_of(api, first, second)
    game, slip = first.matches()[0]["game"], {"scores": [1, 500], "reason": "Flo Marsh saw it"}

    def seen():
        lists = [api.list(f"seasons/{season}/{what}/") for what in ("standings", "corrections")]
        return lists, api.get(f"seasons/{season}/")

    changes = [
        second.play_out,
        lambda: api.ok("PUT", f"games/{game}/result/", slip, {"If-Match": api.etag(game)}),
        first.settle,
        lambda: api.ok("PATCH", f"players/{id_of('Flo')}/", {"name": "Flo Marsh"}),
        lambda: merge(api, id_of("Ann"), id_of("Anne")),
        lambda: api.post(f"players/{id_of('Flo Marsh')}/anonymise/"),
        lambda: api.ok("DELETE", second.path),
    ]
    before = seen()
    for change in changes:
        change()
        cached = seen()
        cache.clear()
        assert cached == seen() != before
        before = cached
    assert before[0][1][0]["reason"] == "Former player 1 saw it"
