"""Who wins what, handing it over, corrections, and what the treasurer gets."""

import json

import pytest
from django.core.management import call_command

from scorekeeper.files.table import read_tables
from tests.money.steps import account_page, money, paid_event, pay, payouts, places, told
from tests.pages import text
from tests.players.nights import night, play
from tests.running.steps import refusal


@pytest.fixture
def finished(api):
    """T1 won $150 and T2 $30.50. T5 paid, and withdrew before the start."""
    event = paid_event(api, 5, prizes=places(15000, 3050))
    pay(event, "T1", "T2", "T3", "T5")
    pay(event, "T4", method="card", note="=Ref 7")
    event.do("entries/{T5}/withdraw/")
    event.do("start/")
    event.play_out()
    return event


def tick(client, event, name, total):
    return client.post(f"{account_page(event, name)}hand-over/", {"total": total}, follow=True)


def test_payouts_are_provisional_until_the_event_finishes(api):
    shares = [{"percent": n, "place": at} for at, n in enumerate((45, 25, 15, 5), start=1)]
    event = paid_event(api, 6, fee={"amount": 4500}, prizes=shares, round_prizes_to=100)
    pay(event, *event.ids, amount=4500)
    event.do("start/")
    event.play_sitting()
    event.play_sitting()
    assert money(event, "final") == (False,)
    assert payouts(event) == {"T1": 9400, "T2": 9400, "T3": 2700, "T4": 2700}

    event.play_out()

    assert payouts(event) == {"T1": 12100, "T2": 6700, "T3": 2700, "T4": 2700}
    assert money(event, "final", "collected", "house", "owed") == (True, 27000, 2800, 0)


def test_an_event_that_is_ended_before_any_result_pays_no_prize(api):
    event = paid_event(api, prizes=places(15000), start=True)
    event.do("end/")

    assert money(event, "final", "payouts", "house") == (True, [], 0)


def test_bostons_and_nils_are_counted_in_the_hands(api):
    event = night(api, "Ann & Bo", "Cy & Di")
    sides = [{"amount": 700, "for": "most_bostons"}, {"amount": 20, "for": "most_nils"}]
    event.do("", {"prizes": sides}, "PATCH")

    play(
        event,
        "Ann & Bo",
        "Cy & Di",
        ([[5, 4], ["nil", "nil"]], [[7, 6], [0, 0]]),
        ([["nil", "nil"], [4, 2]], [[0, 1], [7, 5]]),
    )

    assert payouts(event) == {"Ann & Bo": 700, "Cy & Di": 20}


def test_among_changing_partners_a_nil_is_the_players_own(api):
    stage, prizes = {"format": "rotating", "rounds": 1}, [{"amount": 900, "for": "most_nils"}]
    event = paid_event(api, 4, stage, prizes=prizes, rules={"max_hands": 1}, start=True)
    (match,) = event.matches()

    hand = {"bids": [[4, 3], [5, "nil"]], "tricks": [[4, 3], [6, 0]]}
    api.ok("PUT", f"games/{match['game']}/hands/1/", hand)
    event.settle()

    assert payouts(event) == {event.names[match["sides"][1][1]]: 900}


def test_a_correction_shows_who_is_owed_more_and_who_was_overpaid(finished, member):
    desk = member()
    tick(desk, finished, "T1", 15000)
    finished.do("entries/{T2}/payout/", {"handed_over": 3050}, "PUT")

    finished.beat("T2", "T1", correcting=True)

    assert payouts(finished) == {"T2": 15000, "T1": 3050}
    assert payouts(finished, "handed_over") == {"T2": 3050, "T1": 15000}
    warnings = "T2 is owed $119.50 more. T1 was overpaid by $119.50."
    assert warnings in text(desk.get(f"/t/{finished.id}/desk/"))
    page = text(desk.get(f"/t/{finished.id}/money/"))
    assert "T2 1st place $150 Owed $119.50 more Hand over" in page
    assert "T1 2nd place $30.50 Overpaid by $119.50 Take back" in page

    tick(desk, finished, "T1", 3050)
    assert text(tick(desk, finished, "T2", 15000)).count("✓ Handed over") == 2
    assert "overpaid" not in text(desk.get(f"/t/{finished.id}/desk/"))
    assert told(finished, "payout.")[2:] == [
        "$119.50 is taken back from T1",
        "T2 is handed $119.50",
    ]


def test_one_who_was_paid_stays_listed_when_its_prize_is_gone(finished, member):
    finished.do("entries/{T2}/payout/", {"handed_over": 3050}, "PUT")
    finished.do("", {"prizes": []}, "PATCH")
    finished.do("", {"fee": None}, "PATCH")

    assert "T2 No prize $0 Overpaid by $30.50" in text(member().get(f"/t/{finished.id}/money/"))


def test_a_second_tick_is_told_and_nobody_is_handed_more_than_they_won(finished, member):
    tick(member(), finished, "T1", 15000)

    assert "That was already ticked" in text(tick(member(), finished, "T1", 15000))
    assert refusal(finished.attempt("entries/{T2}/payout/", {"handed_over": 15000}, "PUT")) == (
        409,
        "T2 wins $30.50 as things now stand, not $150.",
    )
    assert payouts(finished, "handed_over") == {"T1": 15000}


def test_the_payout_sheet(finished, member):
    sheet = text(member().get(f"/t/{finished.id}/print/payouts/"))

    assert sheet.partition("Finished ")[2] == (
        "Winner Amount Received by T1 1st place $150 T2 2nd place $30.50 "
        "Refund due to Amount Received by T5 Fees $50 "
        "Collected $250 Still owed $0 Prizes $180.50 Refunds due $50 The house $19.50 "
        "By method Method Taken Refunded Net Cash $200 $0 $200 Card $50 $0 $50 "
        "Treasurer Checked by"
    )


def test_the_exports(finished, member):
    def exported(name):
        return member().get(f"/t/{finished.id}/money/export/{name}").content

    assert exported("payouts.csv").decode("utf-8-sig").splitlines() == [
        "name,won_for,final,amount,handed_over,to_hand_over,overpaid,currency",
        "T1,1st place,True,150.00,0.00,150.00,0.00,USD",
        "T2,2nd place,True,30.50,0.00,30.50,0.00,USD",
    ]
    assert (
        exported("payments.csv")
        .decode()
        .endswith(",T4,,card,API token “Tests”,'=Ref 7,50.00,USD\r\n")
    )
    (table,) = read_tables(exported("balances.xlsx"))
    assert table.rows[-1].cells == ("T5", "50", "50", "0", "0", "50", "USD")
    as_json = finished.api.get(f"{finished.path}money/export/payouts.json")
    assert as_json == json.loads(exported("payouts.json"))
    assert [row["amount"] for row in as_json] == [15000, 3050]


def test_the_tv_shows_the_prizes_and_at_the_end_who_won_what(api, client):
    prizes = [{"percent": 50, "place": 1}, {"name": "Bronze", "amount": 1000, "place": 3}]
    event = paid_event(api, prizes=prizes, pots=[{"amount": 500, "for": "high_game"}])
    pay(event, *event.ids)
    pay(event, "T2", "T3", amount=500, pot="High game")

    def slides():
        return [text(client.get(f"/t/{event.id}/live/tv/?slide={at}")) for at in range(6)]

    assert "Prizes 1st place 50% of the fees Bronze 3rd place $10 High game $5 to join" in slides()
    event.do("start/")
    assert "Prizes 1st place $100 Bronze 3rd place $10 High game $10" in slides()
    event.play_out()
    won = "T1 1st place $100 T2 High game $10 T3 Bronze (shared) $5 T4 Bronze (shared) $5"
    assert f"Prize winners {won}" in slides()
    assert won in text(client.get(f"/t/{event.id}/"))


@pytest.mark.django_db(transaction=True)
def test_a_backup_holds_the_books(finished, tmp_path):
    def books():
        paths = ("money/", "money/export/payments.json", "")
        return [finished.api.get(finished.path + path) for path in paths]

    finished.do("entries/{T1}/payout/", {"handed_over": 15000}, "PUT")
    saved, file = books(), str(tmp_path / "club.backup")
    call_command("backup", file)
    pay(finished, "T5", amount=-5000)
    finished.do("entries/{T1}/payout/", {"handed_over": 0}, "PUT")

    call_command("restore", file, "--force")

    assert books() == saved
