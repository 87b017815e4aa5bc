"""A season that adds up the points scored in games."""

from tests.clients import Event
from tests.pages import submit, text
from tests.qualifiers.steps import season_of, teams


def points(api, season):
    return [(row["name"], row["points"]) for row in api.list(f"seasons/{season}/standings/")]


def night(api, winner, loser, score):
    event = Event(api, [{"name": winner}, {"name": loser}])
    event.beat(winner, loser, score)
    return event


def test_points_scored_rank_and_places_do_not(api, client, member):
    nights = [night(api, "Aces", "Kings", (500, 490)), night(api, "Kings", "Jacks", (510, -120))]
    season = season_of(api, *nights)
    assert api.get(f"seasons/{season}/")["scoring"] == "places"
    assert points(api, season) == [("Kings", 18), ("Aces", 10), ("Jacks", 8)]

    submit(
        member(), f"/s/{season}/change/", scoring="game_points", tournaments=[n.id for n in nights]
    )

    assert points(api, season) == [("Kings", 1000), ("Aces", 500), ("Jacks", -120)]
    page = text(client.get(f"/s/{season}/"))
    assert "Above Jacks with 500 game points to −120." in page
    assert "The points scored in games are added up" in page
    assert "Points from first place down" not in page
    first = api.get(f"seasons/{season}/export/standings.json")[0]
    assert (first["points"], first["1. Test night"], first["place_1"]) == (1000, 490, 2)
    api.ok("PATCH", f"seasons/{season}/", {"best": 1})
    assert points(api, season) == [("Kings", 510), ("Aces", 500), ("Jacks", -120)]
    nights[0].beat("Aces", "Kings", (520, 490), correcting=True)
    assert points(api, season)[0] == ("Aces", 520)
    assert api.send("PATCH", f"seasons/{season}/", {"scoring": "wins"}).status_code == 400


def test_every_stage_counts_and_a_substitute_shares_by_games(api):
    stages = "round_robin", {"format": "single_elimination", "take": 2}
    event = Event(api, teams("Ann & Bo", "Cy & Di"), *stages)
    event.beat("Ann & Bo", "Cy & Di", (501, 300))
    event.do("entries/{Ann & Bo}/", {"players": ["Ann", "Sub"]}, "PATCH")
    event.beat("Ann & Bo", "Cy & Di", (520, -40))

    season = season_of(api, event, scoring="game_points")

    expected = {"Ann": 1021, "Bo": 511, "Sub": 511, "Cy": 260, "Di": 260}
    assert dict(points(api, season)) == expected
