"""A stand-in plays one match, leaves the entry as it is, and is credited with those games."""

import pytest
from django.test import Client

from scorekeeper.models import Player
from tests import pages
from tests.clients import Event
from tests.players.nights import assert_equals_a_fresh_replay, decided, id_of, night, record
from tests.running.steps import HAND, every_row, history, refusal
from tests.sign_up.teams import Team

AB, CD, EF, GH = "Ann & Bo", "Cy & Di", "Ed & Flo", "Gil & Hal"
LEAGUE = {"format": "round_robin", "schedule": {"first": "2098-03-06T19:00"}}


def name(event, team, against, out, player, query="", headers=None, **more):
    path = f"matches/{event.match(team, against)['id']}/stand-ins/{query}"
    body = {"entry": event.ids[team], "out": out, "in": player, **more}
    answer = event.api.send("POST", path, body, headers)
    event.settle()
    return answer


def take_back(event, team, against):
    match = event.match(team, against)
    path = f"matches/{match['id']}/stand-ins/{match['stand_ins'][0]['id']}/"
    answer = event.api.send("DELETE", path)
    event.settle()
    return answer


def seated(event, game):
    return [side["players"] for side in event.api.get(f"games/{game}/")["sides"]]


def named(event, team, against):
    return [(each["in"], each["out"]) for each in event.match(team, against)["stand_ins"]]


def test_a_stand_in_plays_one_match_and_has_the_credit(api, club):
    event = night(api, AB, CD, stage={"format": "round_robin", "cycles": 2})
    first = event.matches("playing")[0]
    body = {"entry": event.ids[AB], "out": "BÓ", "in": " Zoë "}
    answers = [api.send("POST", f"matches/{first['id']}/stand-ins/", body) for _ in "12"]

    assert [answer.status_code for answer in answers] == [201, 201]
    assert answers[0].json() == answers[1].json()
    assert seated(event, first["game"]) == [["Ann", "Zoë"], ["Cy", "Di"]]
    assert "Zoë stands in for Bo" in pages.text(Client().get(f"/t/{event.id}/print/slips/"))
    event.play_out()
    assert api.get(f"{event.path}entries/{event.ids[AB]}/")["players"] == ["Ann", "Bo"]
    assert [record(api, each) for each in ("Ann", "Bo", "Zoë")] == [(2, 0), (1, 0), (1, 0)]
    season = api.post("seasons/", {"name": "Spring", "points": [15, 4], "tournaments": [event.id]})
    rows = api.list(f"seasons/{season['id']}/standings/")
    points = {row["name"]: row["points"] for row in rows}
    assert points == {"Ann": 15, "Bo": 8, "Zoë": 8, "Cy": 4, "Di": 4}

    assert "Zoë stands in for Bo" in pages.text(Client().get(f"/m/{first['id']}/"))
    assert "Zoë for Bo" in api.send("GET", f"{event.path}export/matches.csv").text
    assert [e["summary"] for e in history(event, "stand_in")] == ["Zoë stands in for Bo in match 1"]

    api.ok("DELETE", f"matches/{first['id']}/stand-ins/{answers[0].json()['id']}/")
    assert [record(api, each) for each in ("Bo", "Zoë")] == [(2, 0), (0, 0)]
    assert_equals_a_fresh_replay(club)


def test_in_a_long_match_earlier_games_keep_their_players(api):
    event = night(api, AB, CD, stage={"format": "single_elimination", "best_of": 3})
    event.beat(AB, CD)
    assert name(event, AB, CD, "Bo", "Zoe").json()["first_game"] == 2
    event.beat(CD, AB)

    games = event.match(AB, CD)["games"]
    assert [seated(event, game)[0][1] for game in games] == ["Bo", "Zoe", "Zoe"]


def test_the_desk_can_name_one_after_the_match(api):
    event = decided(api, AB, CD)
    name(event, CD, AB, "Cy", "Zoe")

    assert [record(api, each) for each in ("Cy", "Zoe")] == [(0, 0), (0, 1)]


def test_in_rotating_play_the_stand_in_takes_one_seat(api):
    entries = [{"players": [each]} for each in ("Ann", "Bo", "Cy", "Di")]
    event = Event(api, entries, {"format": "rotating", "rounds": 1})
    (match,) = event.matches()
    before = seated(event, match["game"])

    body = {"entry": event.ids["Cy"], "out": "Cy", "in": "Zoe"}
    api.post(f"matches/{match['id']}/stand-ins/", body)

    expected = [[each.replace("Cy", "Zoe") for each in side] for side in before]
    assert seated(event, match["game"]) == expected


def test_refusals_name_the_cause_and_change_nothing(api):
    event = night(api, AB, CD, EF, GH, stage={"format": "round_robin", "max_stand_ins": 1})
    name(event, GH, AB, "Gil", "Yan")
    before = every_row()

    answers = [
        name(event, AB, GH, "Zed", "Zoe"),
        name(event, AB, GH, "Bo", "Hal"),
        name(event, AB, GH, "Bo", "Yan"),
        name(event, AB, GH, "Bo", "Zoe", entry=event.ids[CD]),
        name(event, AB, GH, "Bo", "Cy"),
        name(event, GH, AB, "Gil", "Zoe"),
        name(event, GH, CD, "Gil", "Yan"),
    ]

    assert [(a.status_code, a.json().get("errors", [a.json()])[0]["detail"]) for a in answers] == [
        (400, "Only Ann or Bo can be out for Ann & Bo in this match."),
        (400, "Hal is already in this match."),
        (400, "Yan is already in this match."),
        (400, "That entry is not in this match."),
        (409, "Cy is playing at table 2 now."),
        (409, "Yan already stands in for Gil. Take that back first."),
        (409, "Gil & Hal has had the one stand-in that this stage allows."),
    ]
    preview = name(event, AB, GH, "Bo", "Zoe", "?dry_run=true")
    assert preview.json()["effects"] == ["Zoe stands in for Bo in match 1"]
    assert every_row() == before
    take_back(event, GH, AB)
    assert name(event, GH, CD, "Gil", "Yan").status_code == 201


@pytest.mark.parametrize(("first", "second"), [("Zoe", "Zoe"), ("Ed", "Yan")])
def test_nobody_is_called_to_two_tables(api, first, second):
    event = night(api, AB, CD, EF, GH, stage="round_robin")
    name(event, CD, GH, "Cy", first)
    name(event, AB, EF, "Ann", second)

    event.play_sitting()

    games = [match["game"] for match in event.matches("playing")]
    players = [each for game in games for side in seated(event, game) for each in side]
    assert len(players) == len(set(players))
    assert not {event.match(CD, GH)["game"], event.match(AB, EF)["game"]} <= set(games)
    event.play_out()
    assert sum(record(api, first)) == (2 if first == "Zoe" else 4)


def test_whoever_is_out_may_stand_in_elsewhere_and_cannot_then_be_put_back(api):
    event = night(api, AB, CD, EF, GH, stage="round_robin")
    name(event, AB, GH, "Bo", "Zoe")

    assert name(event, CD, EF, "Cy", "Bo").status_code == 201
    assert refusal(take_back(event, AB, GH)) == (409, "Bo is playing at table 2 now.")


def test_a_stand_in_lapses_when_they_join_the_entry(api):
    event = night(api, AB, CD)
    name(event, AB, CD, "Bo", "Zoe")

    event.do("entries/{Ann & Bo}/", {"players": ["Zoe", "Bo"]}, "PATCH")

    assert named(event, AB, CD) == []
    assert seated(event, event.match(AB, CD)["game"])[0] == ["Zoe", "Bo"]


def test_a_stand_in_lapses_when_a_correction_changes_the_match(api):
    event = night(api, AB, CD, EF, GH, tables=2)
    event.beat(AB, GH)
    event.do("tables/1/", {"closed": True}, "PUT")
    event.do("tables/2/", {"closed": True}, "PUT")
    event.beat(CD, EF)
    name(event, AB, CD, "Bo", "Ed")

    event.beat(EF, CD, correcting=True)

    assert named(event, AB, EF) == []
    assert history(event, "stand_in")[-1]["summary"].startswith("Ed no longer stands in for Bo")


def test_of_two_namesakes_a_former_partner_is_meant_or_else_the_desk_is_asked(api, club, member):
    Player.objects.create(club=club, name="Zoe", folded_name="zoe")
    partner = night(api, start=False)
    partner.add({"players": ["Ann", "Zoe"], "player_ids": ["", "new"]})
    hers = api.list(f"{partner.path}entries/")[0]["player_ids"][1]
    event, desk = night(api, AB, CD), member()

    assert name(event, CD, AB, "Cy", "zoe", "?dry_run=true").json()["warnings"] == [
        "Several players are called “Zoe”, and which is meant is a guess."
    ]
    sure = name(event, AB, CD, "Bo", "zoe", "?dry_run=true").json()
    assert (sure["in_id"], sure["warnings"]) == (hers, [])

    page = f"/t/{event.id}/stand-ins/{event.ids[CD]}/"
    asked = pages.submit(desk, page, out=id_of("Cy"), **{"in": "Zoe"})
    assert "Which Zoe?" in pages.text(asked)
    key = next(field for field in asked.context["form"].fields if field.startswith("who-"))
    desk.post(page, pages.fields(asked) | {key: hers})
    assert event.match(AB, CD)["stand_ins"][0]["in_id"] == hers


def test_merging_and_anonymising_cover_stand_ins(api):
    event = night(api, AB, CD, EF, stage=LEAGUE)
    name(event, AB, CD, "Bo", "Zoe", headers={"Idempotency-Key": "once"})
    name(event, AB, EF, "Bo", "Zoey")
    zoe = id_of("Zoe")

    assert api.send("POST", f"players/{id_of('Cy')}/merge/", {"duplicate": zoe}).status_code == 409
    api.post(f"players/{zoe}/merge/", {"duplicate": id_of("Zoey")})
    assert named(event, AB, EF) == [("Zoe", "Bo")]
    assert "Zoe" in Client().get(f"/t/{event.id}/fixtures/").text

    api.post(f"players/{zoe}/anonymise/")
    assert named(event, AB, CD) == [("Former player 1", "Bo")]
    assert "Zoe" not in str(every_row()) + Client().get(f"/t/{event.id}/fixtures/").text


@pytest.mark.parametrize("played", [("hands/1/", HAND), ("result/", {"scores": [500, 300]})])
def test_a_team_names_its_own_until_they_have_played(api, played):
    event = night(api, AB, CD, stage={"format": "round_robin", "max_stand_ins": 1})
    team, other = Team(event, AB), Team(event, CD)
    page = f"{team.link}stand-ins/"
    assert pages.submit(team.phone, page, out=id_of("Cy"), **{"in": "Zoe"}).status_code == 400

    pages.submit(team.phone, page, out=id_of("Bo"), **{"in": "Zoe"})
    match = event.match(AB, CD)
    assert "1 of 1 used. Zoe for Bo" in pages.text(team.phone.get(page))
    undo = {"match": match["id"], "take_back": match["stand_ins"][0]["id"]}
    assert other.phone.post(f"{other.link}stand-ins/", undo).status_code == 404
    team.phone.post(page, undo)
    assert named(event, AB, CD) == []

    undo["take_back"] = name(event, AB, CD, "Bo", "Zoe").json()["id"]
    team.send("PUT", f"games/{match['game']}/{played[0]}", played[1])
    assert team.phone.post(page, undo).status_code == 409
    assert named(event, AB, CD) == [("Zoe", "Bo")]
