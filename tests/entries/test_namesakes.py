"""Which player a name means, and what is asked or warned of when that is not known."""

from itertools import permutations

import pytest

from scorekeeper.access.actors import SYSTEM
from scorekeeper.models import Player, Seat
from tests import pages
from tests.clients import Event
from tests.players.nights import assert_equals_a_fresh_replay, id_of, night
from tournaments.entries.services.entering import add_entries
from tournaments.models import Entry, Tournament

ACES = {"name": "Aces", "players": ["Chris Lee", "Ann"]}
KINGS = {"name": "Kings", "players": ["Chris Lee", "Bo"]}
GUESS = (
    "2 players are called “Chris Lee”, and which is meant is a guess. Check it on the entry’s page."
)


@pytest.fixture
def chrises(api):
    """Ann's partner, then Bo's."""
    event = Event(api, [ACES, {**KINGS, "contact": "555 0102"}], start=False)
    return [entry["player_ids"][0] for entry in api.list(f"{event.path}entries/")]


@pytest.fixture
def tonight(api):
    return Event(api, 0, start=False)


def enter(event, *players, **more):
    return event.do("entries/", {"players": list(players), **more})


def entries(event):
    return {entry["name"]: entry for entry in event.api.list(f"{event.path}entries/")}


@pytest.mark.parametrize(
    ("players", "more"),
    [
        (["chris lee", "BO"], {}),
        (["Chris Lee", "Cy"], {"name": "kings"}),
        (["Chris Lee", "Cy"], {"contact": "555 0102"}),
    ],
    ids=["partner", "team", "contact"],
)
def test_the_past_says_who_is_meant(chrises, tonight, players, more):
    entry = enter(tonight, *players, **more)
    assert (entry["player_ids"][0], entry["warnings"]) == (chrises[1], [])


def test_a_partner_counts_for_more_than_a_team_and_keeps_counting_once_renamed(chrises, tonight):
    tonight.api.ok("PATCH", f"players/{id_of('Bo')}/", {"name": "Beau"})
    assert enter(tonight, "Chris Lee", "Beau", name="Aces")["player_ids"][0] == chrises[1]


@pytest.mark.parametrize("at_once", [True, False], ids=["in one list", "one at a time"])
def test_no_order_of_entry_changes_who_is_meant(api, chrises, at_once):
    teams = [ACES, KINGS, {"name": "Jacks", "players": ["Chris Lee", "Cy"]}]
    for order in permutations(teams):
        event = Event(api, 0, start=False)
        for some in [order] if at_once else [[team] for team in order]:
            event.add(*some)
        found = {name: entry["player_ids"][0] for name, entry in entries(event).items()}
        assert [found["Aces"], found["Kings"]] == chrises
        assert found["Jacks"] not in chrises
        api.ok("DELETE", event.path)


def test_a_guess_does_not_depend_on_the_order_of_the_list(api, chrises):
    guesses = []
    for order in permutations(["Chris Lee & Cy", "Chris Lee & Di"]):
        event = night(api, *order, start=False)
        guesses.append({name: each["player_ids"][0] for name, each in entries(event).items()})
        api.ok("DELETE", event.path)
    assert guesses[0] == guesses[1]


def test_a_guess_is_warned_of_until_it_is_settled(api, stranger, chrises, tonight):
    entry = enter(tonight, "Chris Lee", "Cy")
    path = f"{tonight.path}entries/{entry['id']}/"
    assert entry["warnings"] == api.get(path)["warnings"] == [GUESS]
    assert stranger.get(path)["warnings"] == []
    assert api.ok("PATCH", path, {"name": "Jacks"})["warnings"] == [GUESS]

    settled = api.ok("PATCH", path, {"player_ids": [chrises[1]]})
    assert (settled["player_ids"][0], settled["warnings"]) == (chrises[1], [])
    # The director's choice stands, even against Bo's claim.
    assert enter(tonight, "Chris Lee", "Bo")["player_ids"][0] != chrises[1]


def test_an_id_must_be_that_of_a_player_of_the_name(chrises, tonight):
    body = {"players": ["Chris Lee"], "player_ids": [id_of("Bo")]}
    refused = tonight.attempt("entries/", body)
    detail = "player_ids: The club has no player called “Chris Lee” with that id."
    assert (refused.status_code, refused.json()["detail"]) == (400, detail)
    assert enter(tonight, "Chris Lee", player_ids=["new"])["player_ids"][0] not in chrises


def test_settling_a_wrong_guess_moves_the_games_already_played(api, club, chrises):
    event = night(api, "Chris Lee & Cy", "Di & Ed")
    event.play_out()
    assert_equals_a_fresh_replay(club)
    event.do("entries/{Chris Lee & Cy}/", {"player_ids": [chrises[1]]}, "PATCH")
    assert_equals_a_fresh_replay(club)
    assert [api.get(f"players/{chris}/")["wins"] for chris in chrises] == [0, 1]


def test_pairing_singles_keeps_each_namesake(chrises, tonight):
    singles = [enter(tonight, "Cy"), enter(tonight, "Chris Lee", player_ids=[chrises[1]])]
    team = tonight.do("entries/pair/", {"entries": [single["id"] for single in singles]})
    assert team["player_ids"] == [id_of("Cy"), chrises[1]]


def test_a_player_whose_team_withdrew_substitutes_as_the_same_player(api):
    event = night(api, "Ann & Bo", "Cy & Di", "Ed & Flo", stage="round_robin")
    event.do("entries/{Ed & Flo}/withdraw/")
    event.do("entries/{Ann & Bo}/", {"players": ["Ann", "Flo"]}, "PATCH")
    assert Player.objects.count() == 6


def test_the_preview_of_a_roster_asks(member, chrises, tonight):
    director, path = member(), f"/t/{tonight.id}/entries/add/"
    typed = {"names": "Di & Ed\nChris Lee & Cy"}
    preview = director.post(path, typed)
    (question,) = preview.context["questions"]
    assert "Which Chris Lee ? Row 2, with Cy Chris Lee with Ann at Test night" in pages.text(
        preview
    )
    assert list(question.options) == [*chrises, "new"]

    director.post(path, pages.fields(preview) | typed | {question.key: chrises[1], "confirmed": ""})
    entry = entries(tonight)["Chris Lee & Cy"]
    assert (entry["player_ids"][0], entry["warnings"]) == (chrises[1], [])


def test_the_substitute_form_asks_before_it_saves(api, member, chrises):
    event, director = night(api, "Cy & Di", "Ed & Flo"), member()
    path = f"/t/{event.id}/entries/{event.ids['Cy & Di']}/"
    asked = pages.submit(director, path, partner="Chris Lee")
    assert (asked.status_code, "Cy & Di" in entries(event)) == (400, True)
    (key,) = asked.context["form"].errors

    director.post(path, pages.fields(asked) | {key: chrises[1]})
    assert entries(event)["Cy & Chris Lee"]["player_ids"][1] == chrises[1]
    assert Seat.objects.filter(player=chrises[1]).count() == 1
    assert pages.fields(director.get(path))[key] == chrises[1]


def test_namesakes_read_differently_and_a_private_one_stays_unseen(api, client, member, chrises):
    Event(
        api, [{"players": ["Chris Lee", "Zed"], "player_ids": ["new"]}], start=False, private=True
    )
    path = f"/c/{Tournament.objects.first().club_id}/players/?search=chris"
    labels = [row.label for row in member().get(path).context["page"]]
    assert [(name, note.split(" at ")[0]) for name, note in labels] == [
        ("Chris Lee", "with Ann"),
        ("Chris Lee (2)", "with Bo"),
        ("Chris Lee (3)", "with Zed"),
    ]
    assert [row.label for row in client.get(path).context["page"]] == labels[:2]


def test_two_stored_players_who_now_match_stay_two(api, club):
    stored = [
        Player.objects.create(club=club, name=name, folded_name=name.casefold())
        for name in ("José", "Jose")
    ]
    for player in stored[::-1]:
        entry = enter(Event(api, 0, "rotating", start=False), player.name)
        assert (entry["player_ids"], entry["warnings"]) == ([player.pk], [])


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("Aces", "“Aces” is already entered, so this is a second entry."),
        ("Deuces", "“Deuces” is already entered as “Aces”, so this is a second entry."),
    ],
)
@pytest.mark.parametrize("at_once", [True, False], ids=["in one list", "one at a time"])
def test_the_same_team_again_is_a_second_entry_of_its_players(tonight, name, warning, at_once):
    teams = [{"name": "Aces", "players": ["Zoë", "Bo"]}, {"name": name, "players": ["bo", "Zoe"]}]
    first, second = (
        tonight.do("entries/", teams) if at_once else [tonight.do("entries/", t) for t in teams]
    )
    assert second["player_ids"] == first["player_ids"][::-1]
    assert (first["warnings"], second["warnings"], Player.objects.count()) == ([], [warning], 2)


def test_a_full_field_is_entered_in_a_few_queries(tonight, django_assert_max_num_queries):
    teams = [{"players": ["Chris Lee" if n < 40 else f"A{n}", f"B{n}"]} for n in range(1024)]
    add_entries(SYSTEM, Event(tonight.api, 0, start=False).id, teams)
    with django_assert_max_num_queries(50):
        add_entries(SYSTEM, tonight.id, teams[::-1])
    assert (
        Player.objects.count(),
        Entry.objects.values("player", "partner").distinct().count(),
    ) == (2048, 1024)
