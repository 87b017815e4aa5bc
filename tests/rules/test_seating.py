import pytest

from rules.game import blank_sheet, score_game
from rules.seating import turn

HAND = {"bids": [7, 4], "tricks": [9, 4]}


def test_the_player_after_the_dealer_bids_first_and_leads():
    assert turn(blank_sheet(), 1) == ((0, 0), ((1, 0), (0, 1), (1, 1), (0, 0)), (1, 0))


def test_three_players_going_counterclockwise():
    sheet = blank_sheet({"preset": "three_player", "direction": "counterclockwise"})
    assert turn(sheet, 1, first_dealer=1) == ((1, 0), ((0, 0), (2, 0), (1, 0)), (0, 0))


def test_nobody_is_named_to_lead_where_a_card_decides():
    assert turn(blank_sheet({"opening_lead": "two_of_clubs"}), 1).leader is None


@pytest.mark.parametrize(
    ("misdeal_dealer", "dealers"),
    [("same", [(0, 0), (1, 0), (1, 0), (0, 1)]), ("next", [(0, 0), (1, 0), (0, 1), (1, 1)])],
)
def test_who_deals_after_a_misdeal(misdeal_dealer, dealers):
    sheet = score_game({"misdeal_dealer": misdeal_dealer}, [HAND, {"misdeal": True}, HAND])
    assert [turn(sheet, number).dealer for number in (1, 2, 3, 4)] == dealers
