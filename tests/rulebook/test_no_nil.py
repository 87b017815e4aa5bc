from rules.game import score_game
from rules.options import parse_rules
from scorekeeper.rulebook.example import worked_examples
from scorekeeper.rulebook.sheet import rule_sheet
from scorekeeper.rulebook.summary import summary


def test_the_sheet_and_the_examples_offer_no_nil_of_either_kind():
    rules = parse_rules({"nil": None, "min_team_bid": 4, "bidding": "whiz"})
    said = [item for section in rule_sheet(rules) for item in section.items]
    said += [example.title for example in worked_examples(rules)]

    assert [each for each in said if "nil" in each.lower()] == [
        "There is no nil bid.",
        "There is no blind nil.",
    ]


def test_it_counts_as_one_house_rule():
    for rules in ({"nil": None}, {"nil": None, "blind_nil": None}):
        assert summary(parse_rules(rules)) == "Standard rules · to 500 · 1 house rule"


def test_a_blind_nil_that_has_a_value_is_still_scored():
    hand = {"bids": [[4, "blind_nil"], 7], "tricks": [[5, 0], 8]}

    assert score_game({"nil": None}, [hand], {"scores": [0, 100]}).scores == [241, 171]
