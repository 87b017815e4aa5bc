"""Renaming, merging and anonymising, and the players' pages."""

import json

from django.db import connection
from django.test.utils import CaptureQueriesContext

from scorekeeper.access.actors import SYSTEM
from scorekeeper.backups.queries.tables import backed_up_models
from scorekeeper.clubs.services.clubs import create_club, create_token
from scorekeeper.models import Game, Player, Role, Webhook
from tests.clients import Api, Event
from tests.players.nights import (
    assert_equals_a_fresh_replay,
    decided,
    id_of,
    night,
    profile,
    record,
)
from tournaments.models import Entry, Tournament


def tables_holding(*words):
    """Stored bodies escape what is not ASCII, so look for a part of the name that is."""
    dumps = {
        name: json.dumps(list(model._base_manager.values()), default=str).casefold()
        for name, model in backed_up_models().items()
    }
    return {name for name, dump in dumps.items() if any(word in dump for word in words)}


def merge(api, kept, duplicate):
    return api.send("POST", f"players/{kept}/merge/", {"duplicate": duplicate})


def test_a_new_name_reaches_entries_games_champions_and_cached_pages(api, client):
    event = decided(api, "Ann & Bo", "Cy & Di")
    named = Event(api, [{"name": "Aces", "players": ["Bo", "ann"]}, {"name": "Kings"}])
    assert "Ann &amp; Bo" in client.get(f"/t/{event.id}/standings/").text
    etag = api.etag(game := event.matches()[0]["game"])

    assert api.ok("PATCH", f"players/{id_of('Ann')}/", {"name": " Anna "})["name"] == "Anna"
    assert event.ranks() == [(1, "Anna & Bo"), (2, "Cy & Di")]
    assert Tournament.objects.get(pk=event.id).champions == ["Anna & Bo"]
    assert Game.objects.get(pk=game).sides[0] == {"name": "Anna & Bo", "players": ["Anna", "Bo"]}
    assert Game.objects.get(parent=named.id).sides[0] == {"name": "Aces", "players": ["Bo", "Anna"]}
    assert api.etag(game) != etag
    assert "Anna &amp; Bo" in client.get(f"/t/{event.id}/standings/").text


def test_renaming_one_of_two_namesakes_leaves_the_other(api):
    names = ["Ann", "Ann", "Bo", "Cy"]
    event = Event(api, [{"name": name} for name in names], {"format": "rotating", "rounds": 1})
    second = Entry.objects.get(tournament=event.id, seed=2).player_id
    api.ok("PATCH", f"players/{second}/", {"name": "Ann B"})
    sides = Game.objects.get().sides
    assert sorted(n for side in sides for n in side["name"].split(" & ")) == [
        "Ann",
        "Ann B",
        "Bo",
        "Cy",
    ]


def test_merging_keeps_both_histories(api, club):
    events = decided(api, "Ann & Bo", "Cy & Di"), decided(api, "Cy & Di", "Anne & Bo")
    season = api.post("seasons/", {"name": "S", "tournaments": [e.id for e in events]})["id"]
    assert (record(api, "Ann"), len(api.list(f"seasons/{season}/standings/"))) == ((1, 0), 5)
    gone = id_of("Anne")
    assert merge(api, id_of("Ann"), gone).status_code == 200
    assert record(api, "Ann") == (1, 1)
    assert [(row["name"], row["games"]) for row in profile(api, "Bo")["partners"]] == [("Ann", 2)]
    assert [row["points"] for row in api.list(f"seasons/{season}/standings/")] == [18] * 4
    assert api.get(f"players/{gone}/")["id"] == id_of("Ann")
    assert_equals_a_fresh_replay(club)


def test_two_people_cannot_be_merged(api):
    decided(api, "Ann & Bo", "Cy & Di")
    event = night(api, "Ed & Flo", "Eddie & Gus", "Hal & Ivy", start=False)
    two_people = "They have shared a team or a table, so they are two people."
    for first, second, status, detail in [
        ("Ann", "Cy", 409, two_people),
        ("Ed", "Flo", 409, two_people),
        ("Ed", "Eddie", 409, "Both are entered in Test night. Remove or withdraw one entry first."),
        ("Ann", "Ann", 400, "duplicate: Choose another of the club’s players."),
    ]:
        response = merge(api, id_of(first), id_of(second))
        assert (response.status_code, response.json()["detail"]) == (status, detail)

    event.do("start/")
    event.do("entries/{Eddie & Gus}/withdraw/")
    assert merge(api, id_of("Ed"), id_of("Eddie")).status_code == 200
    copy = event.do("copy/")["id"]
    assert [e["name"] for e in api.list(f"tournaments/{copy}/entries/")] == [
        "Ed & Flo",
        "Hal & Ivy",
    ]


def test_anonymising_leaves_the_name_in_no_table(api, club, client):
    Webhook.objects.create(club=club, url="http://127.0.0.1/", event_types=["game.finished"])
    decided(api, "Zoe Qwilt & Bo", "Cy & Di")
    event = night(api, "Cy & Di", start=False)
    entry = {"name": "Zoë Quill’s Aces", "players": ["Zoë Quill", "Bo"], "contact": "555-0199"}
    retry = ("POST", f"{event.path}entries/", entry, {"Idempotency-Key": "once"})
    first_answer = api.ok(*retry)
    event.do("start/")
    game = event.matches()[0]["game"]
    ruling = {"side": 0, "points": -10, "reason": "ZOË QUILL led out of turn"}
    for number in (1, 2):
        hand = {"bids": [4, 8], "tricks": [4, 9], "adjustments": [ruling]}
        api.ok("PUT", f"games/{game}/hands/{number}/", hand)
    event.settle()
    removed = night(api, "Zoë Quill & Ed", start=False)
    removed.do("entries/{Zoë Quill & Ed}/", method="DELETE")
    api.post("games/", {"sides": [{"players": ["Zoë Quill", "Ed"]}, {"name": "Them"}]})
    player = id_of("Zoë Quill")
    merge(api, player, id_of("Zoe Qwilt"))
    assert "Quill" in client.get(f"/t/{event.id}/standings/").text
    secrets = ("quill", "qwilt", "555-0199")
    assert tables_holding(*secrets) == {
        *(f"scorekeeper.{n}" for n in ("delivery", "event", "game", "hand", "player")),
        *("scorekeeper.storedanswer", "tournaments.entry", "tournaments.tournament"),
    }

    assert api.post(f"players/{player}/anonymise/")["name"] == "Former player 1"
    assert tables_holding(*secrets) == set()
    assert "Quill" not in client.get(f"/t/{event.id}/standings/").text
    assert record(api, "Former player 1") == (2, 0)
    again = api.ok(*retry)
    assert (again["id"], again["name"]) == (first_answer["id"], "Former player 1’s Aces")
    assert api.post(f"players/{id_of('Bo')}/anonymise/")["name"] == "Former player 2"


def test_anonymising_spares_longer_names_bids_and_other_clubs(api):
    other = Api(create_token(SYSTEM, create_club(SYSTEM, "Other"), "Theirs", can_write=True))
    event = night(api, "Nil & Bo", "Nil Diaz & Nils")
    player, game = id_of("Nil"), event.matches()[0]["game"]
    theirs = decided(other, "Nil & Ed", "Flo & Gus")
    api.ok("PUT", f"games/{game}/hands/1/", {"bids": [["nil", 4], [4, 4]]})
    assert other.send("POST", f"players/{player}/anonymise/").status_code == 403
    api.post(f"players/{player}/anonymise/")
    stored = api.get(f"games/{game}/")
    assert [side["name"] for side in stored["sides"]] == ["Former player 1 & Bo", "Nil Diaz & Nils"]
    assert stored["hands"][0]["bids"] == [["nil", 4], [4, 4]]
    assert theirs.ranks()[0] == (1, "Nil & Ed")


def test_a_director_changes_players_from_their_page(api, member):
    decided(api, "Ann & Bo", "Cy & Di")
    decided(api, "Anne & Bo", "Cy & Di")
    director, path = member(Role.DIRECTOR), f"/p/{id_of('Ann')}/change/"
    assert member(Role.SCORER).post(path, {"do": "rename", "name": "X"}).status_code == 403
    assert director.get(path).status_code == 200
    assert director.post(path, {"do": "merge", "duplicate": id_of("Bo")}).status_code == 400
    assert director.post(path, {"do": "merge", "duplicate": id_of("Anne")}).status_code == 302
    director.post(path, {"do": "rename", "name": "Anna"})
    assert director.post(path, {"do": "anonymise"}).status_code == 400
    assert sorted(Player.objects.values_list("name", flat=True)) == ["Anna", "Bo", "Cy", "Di"]
    director.post(path, {"do": "anonymise", "sure": "on"})
    assert Player.objects.filter(name="Former player 1").count() == 1


def test_a_players_page_shows_figures_and_charts_and_reads_no_hands(api, client, small_season):
    path = f"/p/{id_of('Ann')}/"
    assert "Figures appear after their first game" in client.get(path).text
    profile(api, "Ann")
    with CaptureQueriesContext(connection) as queries:
        page = client.get(path)
    assert [query for query in queries if "scorekeeper_hand" in query["sql"]] == []
    for words in ("2 exact of 3 bids", "from 2 games", "5 in 6 hands", "1 of 1 blind nil"):
        assert words in page.text
    bags = page.context["charts"][2]
    assert [dot[:3] for dot in bags.dots] == [(44, 39, "1.0"), (186, 10, "1.5"), (328, 96, "0.0")]
    assert 'aria-label="Bid accuracy by event: 100%, 50%"' in page.text


def test_anonymising_spares_a_word_that_only_looks_like_a_name_or_a_contact(api):
    entries = [{"players": ["King", "Bo"], "contact": "Cy"}, {"players": ["Cy", "Di"]}]
    played = Event(api, entries)
    other = Event(api, [{"name": "King of Spades"}, {"name": "Aces"}])

    api.post(f"players/{id_of('King')}/anonymise/")

    names = [
        each["name"] for event in (played, other) for each in api.list(f"{event.path}entries/")
    ]
    assert names == ["Former player 1 & Bo", "Cy & Di", "King of Spades", "Aces"]
