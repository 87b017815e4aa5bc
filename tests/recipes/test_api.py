"""Listing recipes, making tournaments from them, and keeping a club's own."""

from datetime import date

import pytest

from tests.clients import Event
from tests.published.steps import from_recipe
from tournaments.models import Recipe, Tournament
from tournaments.running.api.serializers import TournamentChangeSerializer

READY_MADE = [
    *("Bar night", "Charity day", "Paid knockout", "Three-game total", "Stop at eight"),
    *("Weekly league", "Regionals", "National final", "Flights and pots", "Progressive party"),
]
STARTS_AT = "2040-07-06T18:00:00Z"
# What belongs to one event alone. A recipe may outlive a room.
NOT_KEPT = {"name", "external_id", "room"}


def save(api, event, name="Ours", **more):
    return api.post("recipes/", {"name": name, "tournament": event.id, **more})


def set_up_of(api, event):
    shown = api.get(event.path)
    return {name: shown[name] for name in TournamentChangeSerializer().fields.keys() - NOT_KEPT}


def told(api):
    return [each["summary"] for each in api.list("events/") if each["type"].startswith("recipe.")]


def test_the_list_has_the_clubs_own_and_then_the_ready_made(api, rival):
    event = from_recipe(api, "stop_at_eight")
    save(api, event, "Week 10", summary="The last")
    save(api, event, "week 9")
    listed = api.list("recipes/")
    assert [each["name"] for each in listed] == ["week 9", "Week 10", *READY_MADE]
    assert [(each["built_in"], each["summary"]) for each in listed[:2]] == [
        (False, "Swiss, then top 8: knockout. $20 an entry."),
        (False, "The last"),
    ]
    assert api.get("recipes/bar_night/") == listed[2]
    assert [each["name"] for each in rival.list("recipes/")] == READY_MADE


def test_a_saved_league_says_that_it_is_one(api):
    saved = {"name": "Ours", "tournament": from_recipe(api, "weekly_league").id}
    assert api.post("recipes/", saved)["summary"] == "Round robin league."


def test_each_recipe_opens_sign_up_and_survives_being_saved_again(api):
    for recipe in api.list("recipes/"):
        first = from_recipe(api, recipe["id"], starts_at=STARTS_AT)
        assert Tournament.objects.get(pk=first.id).takes_sign_ups == (recipe["id"] != "national")
        again = from_recipe(api, save(api, first, recipe["name"])["id"], starts_at=STARTS_AT)
        assert set_up_of(api, again) == set_up_of(api, first)


def test_a_recipe_keeps_every_setting_that_a_tournament_takes(api):
    kept = save(api, Event(api, 4, results_by="desk"))["settings"]
    assert TournamentChangeSerializer().fields.keys() - kept.keys() == NOT_KEPT


def test_a_field_that_is_sent_replaces_the_recipes(api):
    body = {"starts_at": STARTS_AT, "name": "July", "fee": None, "sign_up": False}
    answer = api.send("POST", "recipes/paid_knockout/tournaments/", body)
    event = answer.json()
    assert (answer.status_code, answer["Location"]) == (201, f"/api/v1/tournaments/{event['id']}/")
    assert {name: event[name] for name in body} == body
    assert event["prizes"] == [{"name": "Champions", "amount": 25000, "place": 1}]
    assert api.get("recipes/paid_knockout/")["settings"]["fee"]["amount"] == 2500


def test_a_dry_run_and_a_retry_make_nothing_more(api):
    path, body = "recipes/regionals/tournaments/", {"starts_at": STARTS_AT}
    assert api.post(f"{path}?dry_run=true", body)["effects"][0] == "Regionals is set up"
    made = {api.ok("POST", path, body, {"Idempotency-Key": "once"})["id"] for _ in range(2)}
    assert [*made] == [each["id"] for each in api.list("tournaments/")]


def test_a_recipe_and_its_events_outlive_each_other(api):
    source = Event(api, 4, "swiss", tables=2)
    path = f"recipes/{(recipe := save(api, source))['id']}/"
    api.ok("DELETE", source.path)
    event = from_recipe(api, recipe["id"])
    assert api.ok("PATCH", path, {"name": "Fridays"}) == recipe | {"name": "Fridays"}
    api.ok("PATCH", path, {"name": "Fridays"})
    api.ok("PATCH", path, {"summary": "Upstairs"})
    api.ok("DELETE", path)

    assert (api.send("GET", path).status_code, api.get(event.path)["tables"]) == (404, 2)
    assert told(api) == [
        "The recipe “Ours” is saved from Test night",
        "The recipe “Ours” is renamed “Fridays”",
        "The recipe “Fridays” is described anew",
        "The recipe “Fridays” is deleted",
    ]


@pytest.mark.parametrize(
    ("name", "detail"),
    [("OURS", "The club already has a recipe called “Ours”."), ("x" * 300, "no more than")],
)
def test_a_name_that_will_not_do_is_refused(api, name, detail):
    save(api, event := Event(api, 0, start=False))
    answer = api.send("POST", "recipes/", {"name": name, "tournament": event.id})
    assert (answer.status_code, detail in answer.json()["detail"]) == (400, True)


def test_only_a_clubs_own_can_be_saved_used_or_changed(api, rival):
    event = Event(api, 0, start=False)
    theirs = save(api, event)["id"]
    attempts = [
        rival.send("POST", "recipes/", {"name": "Taken", "tournament": event.id}),
        rival.send("POST", f"recipes/{theirs}/tournaments/", {"starts_at": STARTS_AT}),
        api.send("PATCH", "recipes/bar_night/", {"name": "Mine"}),
        api.send("DELETE", "recipes/bar_night/"),
    ]
    assert [each.status_code for each in attempts] == [404] * 4


def test_anonymising_a_player_takes_their_name_out_of_a_recipe(api):
    event = Event(api, [{"players": ["Ann Lee", "Bo"]}], start=False, description="Ask Ann Lee.")
    recipe = save(api, event, summary="Ann Lee’s night")
    player = api.list(f"{event.path}entries/")[0]["player_ids"][0]
    name = api.post(f"players/{player}/anonymise/")["name"]
    kept = api.get(f"recipes/{recipe['id']}/")
    assert (kept["summary"], kept["settings"]["description"]) == (f"{name}’s night", f"Ask {name}.")


def test_a_recipe_that_lacks_later_settings_still_opens(api, club, member):
    """This row is as it was first stored. Never add to it."""
    settings = {
        "rules": {"preset": "standard", "target": 300},
        "stages": [{"format": "swiss", "rounds": 3, "ends_at": "2026-05-01T21:00:00"}],
        "starts_at": "2026-05-01T19:00:00",
        "sign_up": True,
        "currency": "EUR",
        "fee": {"amount": 500, "per": "player"},
    }
    old = Recipe.objects.create(club=club, name="Old", day=date(2026, 5, 1), settings=settings)
    event = api.get(from_recipe(api, old.pk, starts_at=STARTS_AT).path)
    assert (event["rules"]["target"], event["currency"]) == (300, "EUR")
    assert event["stages"][0]["ends_at"] == "2040-07-06T21:00:00Z"
    assert member().get(f"/c/{club.pk}/recipes/{old.pk}/").status_code == 200
