"""Expected figures are worked out from the hands in `small_season`, without the product's code."""

from math import exp, sqrt

import pytest

from scorekeeper.models import Game, Hand
from tests.clients import Api, Event
from tests.players.nights import (
    assert_equals_a_fresh_replay,
    decided,
    id_of,
    night,
    play,
    profile,
    record,
)

NAMES = ("bid_accuracy", "tricks_off_a_bid", "sets", "bags_a_hand", "nil_success")
# Each is a total, what it is out of, and the games that it rests on. The comments give the
# tricks over or under each numeric bid, and then the side's bags in each hand.
FIGURES = {
    # 0, −1, 0 and three nils; 1 1 1 2 0 0
    "Ann": [(2, 3, 2), (1, 3, 2), (1, 6, 3), (5, 6, 3), (1, 2, 2)],
    # +1 +1 +1 −1 −1 0; 1 1 0 0 0 0
    "Bo": [(1, 6, 3), (5, 6, 3), (2, 6, 3), (2, 6, 3), (0, 0, 0)],
    # −1 0 0 +2 +2 +3; 0 1 1 2 2 3
    "Cy": [(2, 6, 3), (8, 6, 3), (1, 6, 3), (9, 6, 3), (0, 0, 0)],
    # 0 +1 −1 0 +2 +3; 0 1 0 0 2 3
    "Di": [(2, 6, 3), (7, 6, 3), (2, 6, 3), (6, 6, 3), (0, 0, 0)],
}


def counts(figure):
    return figure["total"], figure["out_of"], figure["games"]


def met(rows):
    return [(row["name"], row["wins"], row["losses"]) for row in rows]


def weng_lin(games):
    """The published update for two teams, with beta 25."""
    mu, variance = dict.fromkeys(FIGURES, 25.0), dict.fromkeys(FIGURES, (25 / 3) ** 2)
    for teams in games:
        variance = {name: value + (25 / 300) ** 2 for name, value in variance.items()}
        spread = [sum(variance[name] for name in team) for team in teams]
        c = sqrt(sum(spread) + 2 * 25**2)
        strength = [exp(sum(mu[name] for name in team) / c) for team in teams]
        upset = strength[1] / sum(strength)
        for team, team_variance, sign in zip(teams, spread, (1, -1), strict=True):
            for name in team:
                mu[name] += sign * variance[name] / c * upset
                learnt = sqrt(team_variance) / c * variance[name] / c**2 * upset * (1 - upset)
                variance[name] *= 1 - learnt
    return {name: pytest.approx((mu[name], sqrt(variance[name])), rel=1e-12) for name in mu}


def test_a_small_season_gives_the_figures_worked_out_separately(api, small_season):
    found = {name: profile(api, name) for name in FIGURES}
    assert {name: [counts(found[name][n]) for n in NAMES] for name in found} == FIGURES
    assert [(p["wins"], p["losses"]) for p in found.values()] == [(2, 1), (1, 2), (2, 1), (1, 2)]
    winners_first = [("Ann Bo", "Cy Di"), ("Ann Cy", "Bo Di"), ("Cy Di", "Ann Bo")]
    ratings = weng_lin([[team.split() for team in game] for game in winners_first])
    assert {name: (p["rating"], p["uncertainty"]) for name, p in found.items()} == ratings

    ann = found["Ann"]
    assert ann["blind_nil_success"] == {"value": 1.0, "total": 1, "out_of": 1, "games": 1}
    assert found["Bo"]["nil_success"]["value"] is None
    assert met(ann["partners"]) == [("Cy", 1, 0), ("Bo", 1, 1)]
    assert met(ann["opponents"]) == [("Di", 2, 1), ("Cy", 1, 1), ("Bo", 1, 0)]
    assert [(n["tournament"], n["bid_accuracy"], n["bags_a_hand"]) for n in ann["trend"]] == [
        (small_season[0].id, 1.0, 1.0),
        (small_season[1].id, None, 1.5),
        (small_season[2].id, 0.5, 0.0),
    ]
    assert [(game["won"], game["against"], game["scores"]) for game in ann["recent"]] == [
        (False, "Cy & Di", [-30, 115]),
        (True, "Bo & Di", [173, -10]),
        (True, "Cy & Di", [222, 1]),
    ]
    assert [row["name"] for row in api.list("players/")] == ["Cy", "Ann", "Di", "Bo"]
    assert [row["name"] for row in api.list("players/?search=AN")] == ["Ann"]


def test_a_correction_that_keeps_the_score_still_reaches_the_figures(api, club, small_season):
    assert counts(profile(api, "Bo")["bid_accuracy"]) == (1, 6, 3)
    game = small_season[0].match("Ann & Bo", "Cy & Di")["game"]
    swapped = {"bids": [[3, 4], [3, 3]], "tricks": [[4, 4], [2, 3]]}
    api.ok("PUT", f"games/{game}/hands/1/", swapped, {"If-Match": api.etag(game)})
    assert api.get(f"players/{id_of('Bo')}/")["up_to_date"] is False
    bo = profile(api, "Bo")
    assert (counts(bo["bid_accuracy"]), bo["up_to_date"]) == ((2, 6, 3), True)
    assert_equals_a_fresh_replay(club)


def test_reversing_an_old_result_replays_the_ratings_since(api, club, small_season):
    assert record(api, "Ann") == (2, 1)
    small_season[0].beat("Cy & Di", "Ann & Bo", correcting=True)
    winners_first = [("Cy Di", "Ann Bo"), ("Ann Cy", "Bo Di"), ("Cy Di", "Ann Bo")]
    ratings = weng_lin([[team.split() for team in game] for game in winners_first])
    ann = profile(api, "Ann")
    assert (ann["wins"], (ann["rating"], ann["uncertainty"])) == (1, ratings["Ann"])
    assert_equals_a_fresh_replay(club)


def test_games_taken_in_one_at_a_time_equal_a_replay(api, club):
    event = Event(api, [{"name": f"P{n}"} for n in range(8)], {"format": "rotating", "rounds": 3})
    for played in (1, 2, 3):
        event.play_sitting()
        assert record(api, "P0") == (played, 0)
    assert_equals_a_fresh_replay(club)


def test_forfeits_are_left_out_with_their_hands(api):
    event = night(api, "Ann & Bo", "Cy & Di")
    game = play(event, "Ann & Bo", "Cy & Di", ([6, 6], [7, 6]))
    api.ok("PUT", f"games/{game}/result/", {"forfeit": 1})
    ann = profile(api, "Ann")
    assert (ann["games"], ann["rating"], counts(ann["sets"])) == (0, None, (0, 0, 0))


def test_a_voided_match_stops_counting(api, club):
    event = night(api, "Ann & Bo", "Cy & Di", "Ed & Flo", "Gus & Hal")
    event.play_out()
    assert record(api, "Ann") == (2, 0)
    event.beat("Gus & Hal", "Ann & Bo", correcting=True)
    api.post(f"matches/{event.matches('held')[0]['id']}/resolve/", {"decision": "replay"})
    assert [record(api, name) for name in ("Ann", "Cy", "Gus")] == [(0, 1), (1, 0), (1, 0)]
    assert_equals_a_fresh_replay(club)


def test_a_game_counts_once_confirmed_and_in_the_order_that_it_ended(api, club):
    event = night(api, "Ann & Bo", "Cy & Di", results_by="confirmed")
    game = Game.objects.get(parent=event.id)
    Api(game.key).ok("PUT", f"games/{game.pk}/result/", {"scores": [500, 300]})
    later = decided(api, "Cy & Di", "Ann & Bo")
    assert record(api, "Ann") == (0, 1)
    api.ok("PUT", f"games/{game.pk}/result/", {"scores": [500, 300]})
    assert [each["tournament"] for each in profile(api, "Ann")["trend"]] == [event.id, later.id]
    assert_equals_a_fresh_replay(club)


def test_hands_past_a_corrected_end_are_left_out(api):
    event = night(api, "Ann & Bo", "Cy & Di", rules={"target": 100})
    game = play(event, "Ann & Bo", "Cy & Di", ([6, 6], [7, 6]), ([6, 6], [7, 6]))
    assert counts(profile(api, "Ann")["bags_a_hand"]) == (2, 2, 1)
    hand = {"bids": [10, 3], "tricks": [10, 3]}
    api.ok("PUT", f"games/{game}/hands/1/", hand, {"If-Match": api.etag(game)})
    assert Hand.objects.count() == 2
    assert counts(profile(api, "Ann")["bags_a_hand"]) == (0, 1, 1)


def test_bags_are_counted_through_a_penalty(api):
    event = night(api, "Ann & Bo", "Cy & Di")
    play(event, "Ann & Bo", "Cy & Di", ([4, 2], [11, 2]), ([4, 2], [11, 2]))
    assert counts(profile(api, "Ann")["bags_a_hand"]) == (14, 2, 1)


def test_unnamed_opponents_count_as_newcomers(api):
    event = Event(api, [{"players": ["Ann", "Bo"]}, {"name": "Visitors"}])
    event.beat("Ann & Bo", "Visitors")
    ann = profile(api, "Ann")
    assert (ann["rating"], ann["uncertainty"]) == weng_lin([[["Ann", "Bo"], ["Cy", "Di"]]])["Ann"]
    assert ann["opponents"] == []


def test_a_deleted_tournament_takes_its_figures_with_it(api, club, small_season):
    assert record(api, "Ann") == (2, 1)
    api.ok("DELETE", small_season[2].path)
    assert record(api, "Ann") == (2, 0)
    assert_equals_a_fresh_replay(club)


def test_strangers_see_nothing_of_a_private_event(api, stranger, client, club):
    decided(api, "Ann & Bo", "Cy & Di")
    before = profile(stranger, "Ann")
    hidden = decided(api, "Ed & Flo", "Ann & Bo", private=True)
    assert record(api, "Ann") == (1, 1)
    assert profile(stranger, "Ann") == before
    assert stranger.send("GET", f"players/{id_of('Ed')}/").status_code == 404
    assert stranger.send("GET", "players/").status_code == 401
    assert client.get(f"/p/{id_of('Ed')}/").status_code == 404
    listed = client.get(f"/c/{club.pk}/players/").context["page"]
    assert [(r.player.name, r.games) for r in listed] == [
        ("Ann", 1),
        ("Bo", 1),
        ("Cy", 1),
        ("Di", 1),
    ]

    hidden.do("", {"private": False}, "PATCH")
    assert record(stranger, "Ann") == (1, 1)
    hidden.do("", {"private": True}, "PATCH")
    assert len(stranger.get(f"players/{id_of('Ann')}/")["recent"]) == 1
    assert profile(stranger, "Ann") == before


def test_seeding_by_rating_uses_every_game_so_far(api, small_season):
    event = night(api, "Bo & Di", "New & Comer", "Ann & Cy", "Also & Fresh", start=False)
    assert event.do("seeds/", {"by": "rating"})["seeded_by"] == "rating"
    seeded = [entry["name"] for entry in api.list(f"{event.path}entries/")]
    assert seeded == ["Ann & Cy", "New & Comer", "Also & Fresh", "Bo & Di"]
