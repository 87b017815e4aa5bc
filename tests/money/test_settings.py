"""Setting the fee, the prizes and the pots, by the API and on the pages."""

import pytest

from tests.clients import Event
from tests.money.steps import FEE, money, paid_event, pay, places, told
from tests.pages import alerts, fields, submit, text
from tests.running.steps import refusal

EVERYTHING = {
    "currency": "EUR",
    "fee": {
        "amount": 35000,
        "per": "entry",
        "early_amount": 17500,
        "early_until": "2030-03-01T05:00:00Z",
        "how_to_pay": "https://example.org/pay",
    },
    "buy_back_fee": 5000,
    "paid_only": True,
    "prizes": [
        {"name": "Champions", "percent": 33.3, "place": 1},
        {"name": "Seniors", "amount": 1050, "place": 1, "division": "Over 60"},
        {"name": "Nils", "percent": 5, "for": "most_nils", "stage": 1},
    ],
    "pots": [{"name": "High", "amount": 500, "for": "high_game"}],
    "full_field": 16,
    "round_prizes_to": 100,
}
HIGH = {"amount": 500, "for": "high_game"}


def settings_of(event):
    stored = event.api.get(event.path)
    return {name: stored[name] for name in EVERYTHING}


def test_the_settings_come_back_as_they_were_given(api):
    assert settings_of(Event(api, 2, start=False, **EVERYTHING)) == EVERYTHING


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"prizes": [{"percent": 60, "place": 1}, {"percent": 40.5, "place": 2}]}, "come to 100.5"),
        ({"prizes": [{"percent": 101, "place": 1}]}, "less than or equal to 100"),
        ({"prizes": [{"percent": 1e308, "place": 1}]}, "no more than 8 digits"),
        ({"prizes": [{"percent": 10, "amount": 5, "place": 1}]}, "an amount or a percent"),
        ({"prizes": [{"amount": 5}]}, "either a place or"),
        ({"prizes": [{**HIGH, "place": 1}]}, "either a place or"),
        ({"prizes": [{"amount": 5, "for": "best_hat"}]}, "Must be one of most_wins"),
        ({"prizes": [{**HIGH, "stage": 2}]}, "“High game in stage 2” is for stage 2"),
        ({"pots": [HIGH, {**HIGH, "name": "HIGH GAME"}]}, "Another pot has that name"),
        ({"fee": {"amount": "lots"}}, "whole number of the currency’s minor unit"),
        ({"fee": {"amount": 25.5}}, "whole number of the currency’s minor unit"),
        ({"fee": {"amount": 5, "early_amount": 4}}, "both an amount and a date"),
        ({"fee": {"amount": 5, "early_amount": 4, "early_until": "1900-01-01T00:00Z"}}, "year"),
        ({"currency": "ABC"}, "not a currency’s code"),
    ],
)
def test_a_setting_that_makes_no_sense_is_refused_and_nothing_is_made(api, given, why):
    made = api.send("POST", "tournaments/", {"name": "N", "stages": [{"format": "swiss"}], **given})

    assert (made.status_code, api.list("tournaments/")) == (400, [])
    assert why in made.json()["detail"]


def test_once_money_is_recorded_the_currency_and_its_pot_stay(api):
    event = paid_event(api, pots=[HIGH])
    pay(event, "T1", amount=500, pot="high GAME")

    assert refusal(event.attempt("", {"currency": "EUR"}, "PATCH"))[0] == 409
    assert "“High game” holds money" in refusal(event.attempt("", {"pots": []}, "PATCH"))[1]
    pay(event, "T1", amount=-500, pot="High game")
    assert event.do("", {"pots": []}, "PATCH")["pots"] == []


def test_a_stage_that_has_a_prize_cannot_be_taken_away(api):
    event = paid_event(api, 4, "swiss", "single_elimination", prizes=[{**HIGH, "stage": 2}])

    assert refusal(event.attempt("", {"stages": [{"format": "swiss"}]}, "PATCH"))[0] == 400
    assert len(api.get(event.path)["stages"]) == 2


def test_the_history_spells_a_change_out(api):
    event = paid_event(api)
    event.do("", {"fee": {"amount": 4000}, "prizes": places(25000, 550)}, "PATCH")
    event.do("", {"fee": {"amount": 4000}}, "PATCH")

    assert told(event, "money.", "tournament.changed") == [
        "Entry fee: was none, now $25 a player",
        "Entry fee: was $25 a player, now $40 an entry. "
        "Prizes: was none, now 1st place $250 + 2nd place $5.50",
    ]


def test_a_fee_and_the_first_prizes_take_one_save(api, member):
    event = Event(api, 2, start=False)
    typed = {"amount": "$25", "place_1": "1,250", "place_3": "12.5 %", "round_prizes_to": "1"}

    assert submit(member(), f"/t/{event.id}/money/settings/", **typed).status_code == 302

    stored = settings_of(event)
    assert (stored["fee"], stored["round_prizes_to"]) == (FEE, 100)
    assert stored["prizes"] == [
        {"name": "1st place", "amount": 125000, "place": 1},
        {"name": "3rd place", "percent": 12.5, "place": 3},
    ]


def test_saving_each_page_untouched_changes_nothing(api, member, club):
    club.time_zone = "America/New_York"
    club.save()
    event, director = Event(api, 2, start=False, **EVERYTHING), member()

    for page in ("settings/", "prizes/0/", "prizes/1/", "pots/0/"):
        assert submit(director, f"/t/{event.id}/money/{page}").status_code == 302

    assert settings_of(event) == EVERYTHING
    assert len(told(event, "money.")) == 1
    shown = fields(director.get(f"/t/{event.id}/money/settings/"))
    assert (shown["early_until"], shown["place_1"]) == ("2030-03-01T00:00", "33.3%")


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"amount": "twenty"}, "That is not an amount. Type it like 25, 25.50 or 1,250."),
        ({"place_1": "€100"}, "Amounts here are in USD, so leave out “€”."),
        ({"place_1": "70%", "place_2": "40%"}, "The percentages come to 110, which is over 100."),
        ({"place_1": "170%"}, "Type a percentage up to 100, like 45% or 12.5%."),
        ({"early_amount": "10"}, "With an early price, give the usual fee too."),
        ({"amount": "20", "early_amount": "10"}, "An early price needs both an amount and a date."),
        ({"currency": "JPY", "amount": "2.50"}, "Nothing smaller than ¥1 can be paid."),
    ],
)
def test_the_page_says_what_is_wrong_and_keeps_what_was_typed(api, member, typed, why):
    page = submit(member(), f"/t/{Event(api, 2, start=False).id}/money/settings/", **typed)

    assert (page.status_code, alerts(page)) == (400, [why])
    assert typed.items() <= fields(page).items()


def test_other_prizes_and_pots_are_added_changed_and_removed_one_at_a_time(api, member):
    event, director = paid_event(api, prizes=places(100)), member()
    path = f"/t/{event.id}/money/"

    submit(director, f"{path}prizes/new/", contest="most_bostons", worth="5%")
    submit(director, f"{path}prizes/new/", contest="1", worth="20", division="Juniors")
    submit(director, f"{path}prizes/1/", contest="2")
    submit(director, f"{path}prizes/0/", remove="")
    submit(director, f"{path}pots/new/", contest="low_game", amount="2", name="Booby")

    stored = settings_of(event)
    assert stored["prizes"] == [
        {"name": "1st place", "amount": 100, "place": 1},
        {"name": "2nd place, Juniors", "amount": 2000, "place": 2, "division": "Juniors"},
    ]
    assert stored["pots"] == [{"name": "Booby", "amount": 200, "for": "low_game"}]
    assert director.get(f"{path}prizes/1/").status_code == 404


def test_the_desk_says_before_the_start_what_a_sponsor_must_cover(api, member):
    event, director = paid_event(api, prizes=places(50000)), member()
    pay(event, "T1")

    assert money(event, "house", "owed", "payouts") == (-45000, 15000, [])
    warning = "So far the prizes come to $300 more than the fees, even once everybody has paid."
    assert warning in text(director.get(f"/t/{event.id}/desk/"))
    event.do("", {"prizes": places(20000)}, "PATCH")
    assert "sponsor" not in text(director.get(f"/t/{event.id}/desk/"))


def test_at_the_end_what_a_sponsor_must_cover_is_no_longer_so_far(api, member):
    event = paid_event(api, 2, prizes=places(25000), start=True)
    pay(event, "T1", "T2")
    event.play_out()

    said = "The prizes come to $150 more than the fees. A sponsor"
    assert said in text(member().get(f"/t/{event.id}/money/"))


def test_the_desk_says_which_prizes_nobody_could_win(api, member):
    prizes = [{"amount": 1, "for": "consolation"}, {"amount": 1, "place": 1, "division": "Juniors"}]
    event, director = paid_event(api, prizes=prizes), member()

    assert (
        "“Consolation winner” is for a consolation, and there is none. "
        "“1st place, Juniors” is for a division that nobody is in yet."
    ) in text(director.get(f"/t/{event.id}/desk/"))
    event.do("stages/1/", {"consolation": True}, "PATCH")
    event.do("entries/{T1}/", {"division": "juniors"}, "PATCH")
    assert " is for a " not in text(director.get(f"/t/{event.id}/desk/"))


def test_nought_means_no_prize_but_is_a_real_early_price(api, member):
    event, director = paid_event(api, prizes=places(100)), member()
    typed = {"place_1": "0", "early_amount": "0", "early_until": "2099-01-01T00:00"}

    submit(director, f"/t/{event.id}/money/settings/", **typed)

    assert (settings_of(event)["prizes"], money(event, "owed")) == ([], (0,))
    assert fields(director.get(f"/t/{event.id}/money/settings/"))["early_amount"] == "0"


def test_same_as_last_week_keeps_the_terms_and_none_of_the_money(api):
    event = Event(api, [{"name": "T1", "division": "Over 60"}], start=False, **EVERYTHING)
    pay(event, "T1")

    copy = event.do("copy/")

    fee = {**EVERYTHING["fee"], "early_until": "2030-03-08T05:00:00Z"}
    assert {name: copy[name] for name in EVERYTHING} == {**EVERYTHING, "fee": fee}
    assert api.get(f"tournaments/{copy['id']}/money/")["collected"] == 0
    assert api.list(f"tournaments/{copy['id']}/entries/")[0]["division"] == "Over 60"
