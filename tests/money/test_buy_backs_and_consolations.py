from tests.money.steps import balances, money, paid_event, pay, payouts
from tests.pages import submit, text


def test_each_buy_back_is_owed_and_adds_to_the_percentages(api):
    stage, prizes = (
        {"format": "double_elimination", "buy_back": True},
        [{"percent": 50, "place": 1}],
    )
    event = paid_event(api, 4, stage, buy_back_fee=3000, prizes=prizes, start=True)
    pay(event, *event.ids)
    event.play_sitting()
    assert money(event, "owed") == (0,)

    event.do("entries/{T3}/buy-back/", {"accept": True})
    event.do("entries/{T4}/buy-back/", {"accept": False})
    assert balances(event, "owes") == {"T1": 0, "T2": 0, "T3": 3000, "T4": 0}

    assert pay(event, "T3", amount=3000)["warnings"] == []
    event.play_sitting()
    event.do("entries/{T2}/buy-back/", {"accept": False})
    event.play_out()
    assert (payouts(event), money(event, "collected", "owed")) == ({"T1": 11500}, (23000, 0))


def test_the_consolations_winner_has_its_prize_only_once_it_is_won(api):
    stage = {"format": "single_elimination", "consolation": True}
    event = paid_event(api, 4, stage, prizes=[{"amount": 900, "for": "consolation"}], start=True)
    event.play_sitting()
    assert payouts(event) == {}

    event.beat("T4", "T3")

    assert payouts(event) == {"T4": 900}


def test_the_price_of_a_buy_back_is_asked_beside_the_fee_and_shown_on_the_flyer(api, member):
    def asked(event):
        page = text(director.get(f"/t/{event.id}/money/settings/"))
        return ["A buy-back costs" in part for part in page.split("Early price, rounding and more")]

    director, plain = member(), paid_event(api)
    event = paid_event(api, 4, {"format": "double_elimination", "buy_back": True})

    submit(director, f"/t/{event.id}/money/settings/", buy_back_fee="50")

    assert (asked(event), asked(plain)) == ([True, False], [False, True])
    assert "is out. A buy-back costs $50." in text(director.get(f"/t/{event.id}/"))
