from tests.clients import Event
from tests.money.steps import told
from tests.pages import text
from tests.qualifiers.steps import entered, final, places, played, qualify, season_of, teams, top


def autumn(api):
    """Ann and Bo have 20 points, Cy 16, Di and Ed 8, and the Jacks 6."""
    first = played(api, [*teams("Ann & Bo", "Cy & Di"), {"name": "Jacks"}])
    second = played(api, [{"name": "Aces", "players": ["Bo", "Ann"]}, *teams("Cy & Ed")])
    return season_of(api, first, second)


def test_regular_partners_qualify_as_a_team_and_the_rest_alone(api):
    season = autumn(api)

    added = qualify(event := final(api), top(season, 9))

    assert places(added) == [("Aces", 1), ("Cy", 3), ("Di", 4), ("Ed", 4), ("Jacks", 6)]
    assert [entry["wants_partner"] for entry in added] == [False, True, True, True, False]
    assert added[0]["qualified"] == [
        {"tournament": None, "season": season, "name": "Autumn", "place": 1}
    ]
    api.ok("DELETE", f"seasons/{season}/")
    assert entered(event)[0]["qualified"] == [added[0]["qualified"][0] | {"season": None}]


def test_an_event_of_single_players_takes_the_tables_rows(api, client):
    season = autumn(api)

    added = qualify(final(api, 0, "rotating"), top(season, 3, skip=1))

    assert places(added) == [("Bo", 1), ("Cy", 3), ("Di", 4)]
    tie = "Di qualifies ahead of Ed in A to Z order alone: they share 4th place."
    assert added[2]["warnings"] == [tie]
    promise = "Those placed 2nd to 4th earn a place in Final . Qualified: Bo (1st)"
    assert promise in text(client.get(f"/s/{season}/"))


def test_seeds_come_from_the_partners_summed_points(api, rival, member):
    season = autumn(api)
    event = final(api, [*teams("New & Comer", "Ann & Zed"), {"name": "jacks"}, *teams("Cy & Di")])
    director, page = member(), f"/t/{event.id}/seeds/season/"
    by_points = ["Cy & Di", "Ann & Zed", "jacks", "New & Comer"]

    event.do("qualifiers/", top(season, 1))
    api.post("seasons/", {"name": "Newer, and empty"})

    assert "1 Cy & Di Cy 16 + Di 8 24 2 Ann & Zed" in text(director.get(page))
    director.post(page, {"season": season})
    assert [entry["name"] for entry in entered(event)] == by_points
    event.do("seeds/", {"order": [event.ids["jacks"]]})
    assert event.do("seeds/", {"by": "season", "season": season})["seeded_by"] == "season"
    assert [entry["name"] for entry in entered(event)] == by_points
    assert told(event, "tournament.seeded")[-1] == "Seeded by the points of the season Autumn"
    theirs = rival.post("seasons/", {"name": "Theirs"})["id"]
    for faulty in ({"by": "season"}, {"season": theirs}, {"by": "draw", "season": season}):
        assert event.attempt("seeds/", faulty).status_code == 400


def test_a_copy_is_seeded_from_the_season_that_it_is_in(api):
    last_week = Event(api, 2)
    last_week.beat("T2", "T1")
    season_of(api, last_week)
    copy = f"tournaments/{last_week.do('copy/')['id']}/"

    api.post(f"{copy}seeds/", {"by": "season"})

    assert [entry["name"] for entry in api.list(f"{copy}entries/")] == ["T2", "T1"]
