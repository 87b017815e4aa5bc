"""From "What are you running?" to a sign-up link, and a club's own recipes."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from scorekeeper.models import Role
from tests.clients import Event
from tests.pages import alerts, fields, submit, text
from tests.published.steps import Made, from_recipe
from tests.recipes.test_api import READY_MADE, set_up_of
from tournaments.models import Recipe, Tournament
from tournaments.recipes.built_in import BUILT_IN

DAY = "2040-07-06"


@pytest.fixture
def director(member):
    return member(Role.DIRECTOR)


@pytest.fixture
def use(director, club):
    def sent(recipe, **typed):
        return submit(director, f"/c/{club.pk}/recipes/{recipe}/", **{"day": DAY, **typed})

    return sent


def link(page, words):
    return re.search(rf'href="([^"]+)">(?:<[^>]+>)*{words}<', page.text)[1]


def test_the_plain_night_comes_first_and_is_the_form_that_it_was(director, club):
    page = director.get(link(director.get(f"/c/{club.pk}/"), "New tournament"))
    assert "What are you running?" in text(page)
    assert re.findall(r"<strong>(?:<bdi>)?([^<]+)", page.text) == ["A plain night", *READY_MADE]
    assert link(page, "A plain night") == f"/c/{club.pk}/new/"


@pytest.mark.parametrize(
    "recipe", [each for each in BUILT_IN if each.pk != "national"], ids=lambda recipe: recipe.pk
)
def test_the_third_screen_has_an_open_sign_up_link(api, director, club, recipe):
    first = director.get(f"/c/{club.pk}/recipes/")
    second = director.get(path := link(first, recipe.name))
    third = director.post(path, fields(second) | {"day": DAY}, follow=True)

    made = Tournament.objects.get()
    assert "The link to share" in text(third)
    assert re.search(rf'value="http[^"]*/t/{made.pk}/"', third.text)
    assert Client().get(link(Client().get(f"/t/{made.pk}/"), "Sign up")).status_code == 200
    # With only the date typed, the page changes nothing in the recipe.
    same = from_recipe(api, recipe.pk, starts_at=made.starts_at.isoformat())
    assert set_up_of(api, Made(api, made.pk)) == set_up_of(api, same)


def test_a_national_final_has_no_sign_up_and_opens_on_its_qualifiers(use):
    answer, made = use("national"), Tournament.objects.get()
    assert (answer.url, made.sign_up_key) == (f"/t/{made.pk}/qualifiers/", "")


def test_every_amount_is_shown_and_can_be_changed(director, club, use):
    shown = fields(director.get(f"/c/{club.pk}/recipes/bar_night/"))
    assert [shown[name] for name in ("buy_back_fee", "place_1", "prize_0")] == [
        "50",
        "1000",
        "1000",
    ]
    use("bar_night", amount="$10", buy_back_fee="20", place_1="", place_2="75", prize_0="40%")
    event = Tournament.objects.get()
    assert (event.fee, event.buy_back_fee) == ({"amount": 1000, "per": "player"}, 2000)
    assert event.prizes == [
        {"name": "2nd place", "place": 2, "amount": 7500},
        {"name": "Most wins", "for": "most_wins", "stage": 1, "percent": 40},
    ]


def test_a_pot_can_be_repriced_or_dropped_and_in_another_currency(use):
    use("flights_and_pots", currency="JPY", amount="2000", pot_0="", pot_1="300")
    event = Tournament.objects.get()
    assert (event.currency, event.fee["amount"]) == ("JPY", 2000)
    assert event.pots == [{"name": "Low game", "amount": 300, "for": "low_game", "stage": 1}]


def test_the_hours_are_the_clubs_and_can_be_changed(club, use):
    club.time_zone = "America/Chicago"
    club.save()
    use("bar_night", hour="19:00", stop_1="22:00")
    stage = Tournament.objects.get().stages.first()
    assert (stage.ends_at.isoformat(), stage.options["minutes"]) == (
        "2040-07-07T03:00:00+00:00",
        180,
    )


@pytest.mark.parametrize(
    ("recipe", "typed", "said"),
    [
        ("bar_night", {"day": ""}, "This field is required."),
        ("regionals", {"day": "0001-01-01"}, "The year must be from 2000 to 2199."),
        ("bar_night", {"hour": "21:00"}, "Stage 1 is set to stop before the tournament starts."),
        (
            "bar_night",
            {"prize_0": "lots"},
            "That is not an amount. Type it like 25, 25.50 or 1,250.",
        ),
        ("stop_at_eight", {"place_4": "5%"}, "The percentages come to 105, which is over 100."),
    ],
)
def test_a_refusal_says_why_keeps_what_was_typed_and_makes_nothing(use, recipe, typed, said):
    answer = use(recipe, venue="Legion Hall", **typed)
    assert (answer.status_code, alerts(answer)) == (400, [said])
    assert (fields(answer)["venue"], Tournament.objects.count()) == ("Legion Hall", 0)


def test_an_early_price_that_would_be_over_already_is_asked_about(use):
    soon = (timezone.now() + timedelta(days=7)).date()
    answer = use("national", day=soon)
    assert alerts(answer) == ["That is already past. Give a date, or clear the early price."]
    assert "Left empty, it is 28 days before, at 11:59 p.m." in text(answer)
    use("national", day=soon, early_amount="")
    assert Tournament.objects.get().fee == {"amount": 35000, "per": "entry"}


def test_a_club_saves_uses_renames_and_deletes_its_own(api, director, club, use):
    event = Event(api, 4, "swiss", name="<b>Fridays</b>", tables=2, terms="No phones.")
    submit(director, link(director.get(f"/t/{event.id}/desk/"), "Save as a recipe "))
    recipe, recipes = Recipe.objects.get(), f"/c/{club.pk}/recipes/"
    assert "Your club’s recipes <b>Fridays</b> Swiss." in text(director.get(recipes))

    # It took no sign-ups, so the names come next.
    answer = use(recipe.pk, hour="19:00")
    made = Tournament.objects.get(status="draft")
    assert answer.url == f"/t/{made.pk}/entries/add/"
    assert (made.tables, made.terms, made.has_money) == (2, "No phones.", False)

    change = link(director.get(f"{recipes}{recipe.pk}/"), "Rename or delete this recipe")
    submit(director, change, name="Tuesdays")
    assert "Tuesdays Swiss." in text(director.get(recipes))
    submit(director, change, delete="")
    assert "Your club’s recipes" not in text(director.get(recipes))
