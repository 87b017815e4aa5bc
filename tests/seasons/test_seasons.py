import pytest

from scorekeeper.access.actors import SYSTEM
from scorekeeper.clubs.services.clubs import create_club, create_token
from scorekeeper.models import Role
from tests import pages
from tests.clients import Api, Event
from tests.players.nights import decided, night
from tournaments.models import Season


def season_of(api, *events, **settings):
    body = {"name": "Autumn", "points": [5, 2], "tournaments": [e.id for e in events], **settings}
    return api.post("seasons/", body)["id"]


def table(api, season):
    rows = api.list(f"seasons/{season}/standings/")
    return [(row["rank"], row["name"], row["points"]) for row in rows]


def test_the_table_follows_its_settings(api, small_season):
    season = season_of(api, *small_season)
    assert table(api, season) == [(1, "Ann", 12), (1, "Cy", 12), (3, "Bo", 9), (3, "Di", 9)]
    api.ok("PATCH", f"seasons/{season}/", {"best": 2, "tie_break": "latest_event"})
    assert table(api, season) == [(1, "Cy", 10), (2, "Ann", 10), (3, "Di", 7), (4, "Bo", 7)]
    assert api.list(f"seasons/{season}/standings/")[0]["results"] == [
        {"tournament": small_season[0].id, "place": 2, "points": 2, "counted": False},
        {"tournament": small_season[1].id, "place": 1, "points": 5, "counted": True},
        {"tournament": small_season[2].id, "place": 1, "points": 5, "counted": True},
    ]


def test_a_correction_flows_through_with_a_note(api, stranger, client):
    event = decided(api, "Ann & Bo", "Cy & Di")
    event.beat("Ann & Bo", "Cy & Di")
    season = season_of(api, event)
    assert table(api, season)[0] == (1, "Ann", 5)
    assert "Corrected:" not in client.get(f"/s/{season}/").text

    game, slip = event.matches()[0]["game"], {"scores": [-140, 512], "reason": "Wrong slip"}
    api.ok("PUT", f"games/{game}/result/", slip, {"If-Match": api.etag(game)})
    event.settle()
    assert table(api, season) == [(1, "Cy", 5), (1, "Di", 5), (3, "Ann", 2), (3, "Bo", 2)]
    summary = "Cy & Di beat Ann & Bo 512 to −140"
    for asker, reason in ((api, "Wrong slip"), (stranger, "")):
        notes = asker.list(f"seasons/{season}/corrections/")
        assert [(note["summary"], note["reason"]) for note in notes] == [(summary, reason)]
    assert f"Corrected: {summary}" in pages.text(client.get(f"/s/{season}/"))


def test_only_finished_events_count_and_private_ones_only_for_the_club(api, stranger, client):
    shown, playing = decided(api, "Ann & Bo", "Cy & Di"), night(api, "Ann & Bo", "Cy & Di")
    hidden = decided(api, "Ann & Zed", "Cy & Di", private=True, name="Secret night")
    season = season_of(api, shown, playing, hidden)
    assert table(api, season)[:3] == [(1, "Ann", 10), (2, "Bo", 5), (2, "Zed", 5)]
    assert table(stranger, season) == [(1, "Ann", 5), (1, "Bo", 5), (3, "Cy", 2), (3, "Di", 2)]
    assert stranger.get(f"seasons/{season}/")["tournaments"] == [shown.id, playing.id]
    for path in ("", "export/standings.csv"):
        text = client.get(f"/s/{season}/{path}").text
        assert ("Ann" in text, "Zed" in text, "Secret" in text) == (True, False, False)


def test_teams_of_unnamed_players_go_by_their_names(api):
    events = [Event(api, [{"name": name}, {"name": "Kings"}]) for name in ("ACES", "Aces")]
    for event in events:
        event.play_out()
    assert table(api, season_of(api, *events)) == [(1, "Aces", 10), (2, "Kings", 4)]


def test_a_copy_joins_the_seasons_that_are_open(api):
    event = decided(api, "Ann & Bo", "Cy & Di")
    season_of(api, event)
    season_of(api, event, closed=True)
    copy = event.do("copy/")["id"]
    assert [each["tournaments"] for each in api.list("seasons/")] == [[event.id, copy], [event.id]]


@pytest.mark.parametrize(
    ("settings", "detail"),
    [
        ({"points": [3, 5]}, "points: No place can be worth more than the one above it."),
        (
            {"points": [5, 2], "points_for_playing": 3},
            "points_for_playing: The last place listed gets 2, so this cannot be more.",
        ),
        ({"tournaments": ["x"]}, "tournaments: A season holds only the club’s own tournaments."),
    ],
)
def test_bad_settings_are_refused(api, settings, detail):
    response = api.send("POST", "seasons/", {"name": "Autumn", **settings})
    assert (response.status_code, response.json()["detail"]) == (400, detail)
    assert Season.objects.count() == 0


def test_another_club_can_neither_change_a_season_nor_borrow_an_event(api):
    event = decided(api, "Ann & Bo", "Cy & Di")
    path = f"seasons/{season_of(api, event)}/"
    other = Api(create_token(SYSTEM, create_club(SYSTEM, "Other"), "Theirs", can_write=True))
    assert other.send("PATCH", path, {"name": "Ours"}).status_code == 403
    assert other.send("DELETE", path).status_code == 403
    assert (
        other.send("POST", "seasons/", {"name": "S", "tournaments": [event.id]}).status_code == 400
    )
    assert api.send("DELETE", path).status_code == 204
    assert (api.list("seasons/"), event.status) == ([], "finished")


def test_a_director_runs_a_season_from_its_pages(api, club, member):
    event, director = decided(api, "Ann & Bo", "Cy & Di"), member(Role.DIRECTOR)
    new = f"/c/{club.pk}/seasons/new/"
    typed = {"name": "Autumn", "points_for_playing": 0, "tie_break": "all_points"}
    assert member(Role.SCORER).get(new).status_code == 403
    refused = director.post(new, {**typed, "points": "ten, 4"})
    assert refused.context["form"].errors == {"points": ["Type whole numbers, such as 10, 8, 6."]}

    path = director.post(new, {**typed, "points": "9, 4", "tournaments": [event.id]}).url
    shown = director.get(path)
    assert [row.points for row in shown.context["page"]] == [9, 9, 4, 4]
    assert "Ties go to most points with dropped results included." in shown.text
    assert path in director.get(f"/c/{club.pk}/").text

    assert director.get(f"{path}change/").context["form"].initial["tournaments"] == [event.id]
    director.post(f"{path}change/", {**typed, "points": "9"})
    assert "The table appears once" in director.get(path).text
    director.post(f"{path}change/", {"delete": ""})
    assert director.get(path).status_code == 404
