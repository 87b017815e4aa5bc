"""What entries owe, payments and refunds, and who is drawn."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.money.steps import FEE, account_page, balances, money, paid_event, pay, told
from tests.pages import alerts, fields, submit, text
from tests.running.steps import refusal
from tournaments.models import Entry, Payment


def test_a_fee_is_by_the_player_and_less_for_those_who_entered_early(api):
    until = timezone.now() + timedelta(hours=1)
    fee = {**FEE, "early_amount": 2000, "early_until": until.isoformat()}
    entries = [{"name": "Bare"}, {"players": ["Ann"]}, {"name": "Late", "players": ["Bo", "Cy"]}]
    event = paid_event(api, entries, fee=fee)
    Entry.objects.filter(name="Late").update(created_at=until + timedelta(seconds=1))

    assert balances(event, "owes") == {"Bare": 4000, "Ann": 2000, "Late": 5000}
    event.do("", {"fee": {"amount": 3000, "per": "entry"}}, "PATCH")
    assert money(event, "owed") == (9000,)


def test_where_everyone_enters_alone_an_entry_is_one_player(api):
    assert money(paid_event(api, 5, "rotating"), "owed") == (12500,)


def test_a_payment_says_who_took_it_and_a_refund_is_another_below_zero(api):
    event = paid_event(api)
    first = pay(event, "T1", method="card", note="Ref 77")
    pay(event, "T1", amount=-1050)

    listed = api.list(f"{event.path}entries/{event.ids['T1']}/payments/")
    assert listed[0] == {name: value for name, value in first.items() if name != "warnings"}
    assert [(p["amount"], p["method"], p["note"], p["taken_by"]) for p in listed] == [
        (5000, "card", "Ref 77", "API token “Tests”"),
        (-1050, "cash", "", "API token “Tests”"),
    ]
    assert money(event, "collected", "owed") == (3950, 16050)
    assert told(event, "payment.") == ["T1 paid $50 by card", "T1 is refunded $10.50 in cash"]


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"amount": -5001}, "T1 has paid $50, and a refund cannot be more than that."),
        ({"amount": -1, "pot": "High game"}, "T1 has paid $0 for High game, and a refund"),
        ({"amount": 0}, "cannot be nothing"),
        ({"amount": 12.5}, "whole number"),
        ({"amount": 5, "pot": "Low game"}, "no pot called “Low game”"),
        ({"amount": 5, "method": "IOU"}, "Must be one of cash, card, transfer, other"),
    ],
)
def test_a_payment_that_makes_no_sense_is_refused(api, body, why):
    event = paid_event(api, pots=[{"amount": 500, "for": "high_game"}])
    pay(event, "T1")

    status, detail = refusal(event.attempt("entries/{T1}/payments/", {"method": "cash", **body}))

    assert (status, Payment.objects.count()) == (400, 1)
    assert why in detail


def test_a_retry_is_taken_once_and_a_second_payment_gets_a_warning(api):
    event = paid_event(api)
    path, body = (
        f"{event.path}entries/{event.ids['T1']}/payments/",
        {"amount": 5000, "method": "cash"},
    )

    tries = [api.ok("POST", path, body, {"Idempotency-Key": "one-tap-at-the-door"}) for _ in "12"]

    assert api.post(f"{path}?dry_run=true", body)["effects"] == ["T1 paid $50 in cash"]
    assert (tries[0], tries[0]["warnings"], money(event, "collected")) == (tries[1], [], (5000,))
    assert pay(event, "T1")["warnings"] == ["T1 has now paid $50 more than its fees."]


def test_one_that_waits_or_leaves_without_playing_owes_nothing_and_is_due_its_money(api):
    event = paid_event(api, 7, "swiss", sign_up_cap=4, waitlist=True)
    pay(event, "T1", "T5", "T6", "T7")
    Entry.objects.filter(name="T7").update(waiting=True, checked_in=False)
    event.do("entries/{T6}/withdraw/")
    event.do("entries/{T5}/", {"checked_in": False}, "PATCH")
    assert money(event, "collected", "owed", "refunds_due", "house") == (20000, 15000, 10000, 10000)

    event.do("start/")
    event.play_sitting()
    event.do("entries/{T2}/withdraw/")

    assert [name for name, due in balances(event, "refund_due").items() if due] == [
        "T5",
        "T6",
        "T7",
    ]
    assert [name for name, owes in balances(event, "owes").items() if owes] == ["T2", "T3", "T4"]


def test_an_entry_is_not_removed_with_its_money_and_the_cash_box_remembers_it(api, member):
    event = paid_event(api)
    pay(event, "T1", method="card")

    why = "T1 has paid $50. Refund that first, or withdraw the entry instead."
    assert refusal(event.attempt("entries/{T1}/", method="DELETE")) == (409, why)
    managing = {
        n: text(member().get(f"/t/{event.id}/entries/{event.ids[n]}/")) for n in ("T1", "T2")
    }
    assert [name for name, page in managing.items() if "Withdraw" in page] == ["T1"]
    pay(event, "T1", amount=-5000)
    event.do("entries/{T1}/", method="DELETE")

    assert "Cash $0 $50 −$50 Card $50 $0 $50" in text(member().get(f"/t/{event.id}/money/"))


def test_two_singles_bring_what_they_paid_to_their_team(api):
    event = paid_event(api, [{"players": ["Ann"]}, {"players": ["Bo"]}])
    pay(event, "Ann", "Bo", amount=2500)

    event.do("entries/pair/", {"entries": list(event.names)})

    assert (balances(event, "paid"), money(event, "owed")) == ({"Ann": 5000}, (0,))


def test_paid_only_says_who_is_left_out_before_it_leaves_them_out(api, member):
    event = paid_event(api, 5, paid_only=True)
    pay(event, "T1", "T2", "T3")
    pay(event, "T4", amount=2500)

    assert api.post(f"{event.path}start/?dry_run=true")["effects"][:3] == [
        "T4 is left out of the draw, owing $25",
        "T5 is left out of the draw, owing $50",
        "Started with 3 entries",
    ]
    director = member()
    assert "Not paid, and so left out of the draw: T4, T5." in text(
        director.get(f"/t/{event.id}/desk/")
    )
    assert "Save and start" not in text(director.get(f"/t/{event.id}/entries/"))
    event.do("start/")
    assert event.pairings() == ["T2 v T3"]


def test_paid_only_holds_for_latecomers_too(api):
    event = paid_event(api, 4, paid_only=True)
    pay(event, "T1", "T2", "T3")
    event.do("start/")
    event.add({"name": "Late"})

    for name in ("T4", "Late"):
        why = f"{name} has $50 to pay, and only those who have paid are drawn."
        attempt = event.attempt(f"entries/{{{name}}}/", {"checked_in": True}, "PATCH")
        assert refusal(attempt) == (409, why)
    pay(event, "Late")
    event.do("entries/{Late}/", {"checked_in": True}, "PATCH")
    assert sorted(event.pairings()) == ["T1 v Late", "T2 v T3"]


def test_a_start_that_too_few_have_paid_for_checks_nobody_out(api):
    event = paid_event(api, paid_only=True)
    pay(event, "T1")

    status, detail = refusal(event.attempt("start/"))

    assert (status, Entry.objects.filter(checked_in=True).count()) == (400, 4)
    assert "Those who have not paid are left out: 3 of them." in detail


def test_an_entrys_page_offers_what_is_lacking_and_then_its_refund(api, member):
    event, desk = paid_event(api), member()
    page = account_page(event, "T1")

    submit(desk, page, amount="$20", method="transfer")
    assert fields(desk.get(page))["amount"] == "30"
    submit(desk, page)
    event.do("entries/{T1}/withdraw/")
    assert "A refund of $50 is due." in text(desk.get(page))
    assert alerts(submit(desk, page, amount="51", refund="")) == [
        "T1 has paid $50, and a refund cannot be more than that."
    ]
    submit(desk, page, refund="")

    assert list(Payment.objects.values_list("amount", "method")) == [
        (2000, "transfer"),
        (3000, "cash"),
        (-5000, "cash"),
    ]


def test_a_page_that_missed_a_payment_is_told_and_may_then_go_on(api, member):
    event, desk = paid_event(api), member()
    typed = fields(desk.get(page := account_page(event, "T1")))
    pay(event, "T1", amount=2500)

    refused = desk.post(page, typed)

    assert alerts(refused)[0].startswith("API token “Tests” already took $25 from T1 at ")
    assert desk.post(page, fields(refused) | {"amount": "25"}).status_code == 302
    assert money(event, "collected") == (5000,)


def test_deleting_an_event_says_that_its_payments_go_too(api, member):
    event = paid_event(api)
    pay(event, "T1", "T2")

    assert "4 entries, 2 payments and 0 games" in text(member().get(f"/t/{event.id}/do/delete/"))
