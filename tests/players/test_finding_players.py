"""Players by any spelling, a former name or an old link, and names that were stored unchecked."""

import pytest

from scorekeeper.models import Event as Logged
from scorekeeper.models import Game, Player
from tests.clients import Event
from tests.players.nights import decided, id_of, night
from tests.players.test_players import merge, tables_holding
from tests.running.steps import history
from tournaments.models import Entry, Season, Tournament


def found(api, search=""):
    return [row["name"] for row in api.list(f"players/?search={search}")]


def test_players_are_sorted_and_searched_as_they_match(api):
    night(api, "Zoe Hart & Émile Roux", "Player 10 & Player 2", "Sean O’Hara & Łucja", start=False)
    assert found(api) == ["Émile Roux", "Łucja", "Player 2", "Player 10", "Sean O’Hara", "Zoe Hart"]
    for search, name in [("emile", "Émile Roux"), ("o'h", "Sean O’Hara"), ("ZOË", "Zoe Hart")]:
        assert found(api, search) == [name]


def test_former_names_and_links_find_the_player_through_two_merges(api, client):
    for name in ("Annie", "Anne", "Ann"):
        decided(api, f"{name} & Bo", "Cy & Di")
    annie, anne, ann = map(id_of, ("Annie", "Anne", "Ann"))
    merge(api, anne, annie)
    merge(api, ann, anne)
    api.ok("PATCH", f"players/{annie}/", {"name": "Hannah"})

    assert found(api, "annie") == ["Hannah"]
    assert api.get(f"players/{anne}/")["id"] == ann
    assert client.get(f"/p/{annie}/").url == f"/p/{ann}/"
    assert merge(api, annie, ann).status_code == 400
    for former in ("Annie", "Anne", "Ann"):
        entry = Event(api, 0, start=False).do("entries/", {"players": [former, "Ed"]})
        assert (entry["name"], entry["player_ids"][0]) == ("Hannah & Ed", ann)


def test_a_present_name_comes_before_a_former_one(api):
    event = Event(api, [{"name": "Ann"}, {"name": "Ann"}], "rotating", start=False)
    first, second = (entry["player_ids"] for entry in api.list(f"{event.path}entries/"))
    api.ok("PATCH", f"players/{first[0]}/", {"name": "Ann B"})
    entry = Event(api, 0, "rotating", start=False).do("entries/", {"name": "Ann"})
    assert (entry["player_ids"], entry["warnings"]) == (second, [])


def test_an_old_link_shows_a_stranger_no_private_player(api, stranger):
    for name in ("Anne", "Ann"):
        decided(api, f"{name} & Bo", "Cy & Di", private=True)
    merge(api, id_of("Ann"), gone := id_of("Anne"))
    assert stranger.send("GET", f"players/{gone}/").status_code == 404


def test_anonymising_erases_former_names_and_every_spelling(api):
    decided(api, "Zoë O’Quill & Bo", "Cy & Di")
    Event(api, [{"name": "Zoe O'Quill’s Aces", "players": ["Zoe O'Quill", "Bo"]}], start=False)
    player = id_of("Zoë O’Quill")
    api.ok("PATCH", f"players/{player}/", {"name": "Zoë Marsh"})
    api.post(f"players/{player}/anonymise/")

    assert (tables_holding("quill", "marsh"), found(api, "quill")) == (set(), [])
    entry = Event(api, 0, start=False).do("entries/", {"players": ["Zoë O’Quill", "Bo"]})
    assert player not in entry["player_ids"]


def test_a_rename_onto_an_opponents_name_keeps_the_sides_of_their_game_apart(api):
    Event(api, [{"name": "Ann"}, {"name": "Bo"}], rules={"layout": "two_player"})
    api.ok("PATCH", f"players/{id_of('Bo')}/", {"name": "Ann"})
    assert [side["name"] for side in Game.objects.get().sides] == ["Ann", "Ann (2)"]


def test_the_champions_follow_when_a_namesake_is_removed_or_the_winner_renamed(api):
    event = Event(api, 0, check_in=True, start=False)
    absent, *present = event.do("entries/", [{"name": name} for name in ("Aces", "Aces", "Kings")])
    event.names = {entry["id"]: entry["name"] for entry in present}
    event.do("entries/check-in/", {"present": list(event.names)})
    event.do("start/")
    event.play_out()
    champions = Tournament.objects.values_list("champions", flat=True)
    assert champions.get() == ["Aces (2)"]
    event.do(f"entries/{absent['id']}/", method="DELETE")
    assert champions.get() == ["Aces"]
    event.do(f"entries/{present[0]['id']}/", {"name": "Deuces"}, "PATCH")
    assert champions.get() == ["Deuces"]


@pytest.mark.parametrize("given", [{"name": "\u200b\u3164"}, {"players": ["Ann", "\u2060"]}])
def test_an_invisible_name_is_refused(api, given):
    refused = Event(api, 0, start=False).attempt("entries/", given)
    detail = f"{next(iter(given))}: That name has only invisible characters. Type it again."
    assert (refused.status_code, refused.json()["detail"]) == (400, detail)


def test_what_is_stored_under_an_invisible_name_can_still_be_changed(api):
    event = night(api, "Ann & Bo", "Cy & Di")
    season = api.post("seasons/", {"name": "S"})["id"]
    for rows in (Entry.objects, Season.objects, Player.objects.filter(name="Ann")):
        rows.update(name="\u200b")
    entry = event.do("entries/{Ann & Bo}/", {"players": ["\u200b", "Ed"]}, "PATCH")
    assert (entry["players"], Player.objects.count()) == (["\u200b", "Ed"], 5)
    assert api.ok("PATCH", f"seasons/{season}/", {"best": 2})["best"] == 2


def test_a_stored_override_reaches_no_page_or_sentence(api, club, member):
    event, director = decided(api, "Ann & Bo", "Cy & Di"), member()
    season = api.post("seasons/", {"name": "S", "tournaments": [event.id]})["id"]
    ann, game = id_of("Ann"), Game.objects.get()
    for model in (Entry, Player, Season, Tournament):
        model.objects.update(name="\u202eAnn")
    Logged.objects.update(summary="\u202eAnn beat Cy", reason="\u2067Why")

    for path in (f"/t/{event.id}/", f"/s/{season}/", f"/p/{ann}/", f"/g/{game.pk}/history/"):
        page = director.get(path)
        assert ("Ann" in page.text, {"\u202e", "\u2067"} & {*page.text}) == (True, set()), path
        assert int(page["Content-Length"]) == len(page.content)
    assert {each["summary"] for each in history(event)} == {"Ann beat Cy"}


def test_every_change_to_an_entry_is_in_the_history_without_the_contact(api):
    event = Event(api, [{"name": "نور"}], start=False)
    for change in ({"contact": "555-0199"}, {"contact": "555-0199"}, {"external_id": "order-7"}):
        event.do("entries/{نور}/", change, "PATCH")
    assert [each["summary"] for each in history(event, "entry.changed")] == [
        "\u2068نور\u2069 has new contact details",
        "\u2068نور\u2069 has a new external id",
    ]
    assert tables_holding("555-0199") == {"tournaments.entry"}


def test_a_copy_records_its_entries_and_the_season_that_it_joins(api):
    event = decided(api, "Ann & Bo", "Cy & Di")
    api.post("seasons/", {"name": "Autumn", "tournaments": [event.id]})
    event.do("copy/")
    assert [each["summary"] for each in api.list("events/")[-3:]] == [
        "The season Autumn now includes Test night",
        "Ann & Bo is entered",
        "Cy & Di is entered",
    ]
