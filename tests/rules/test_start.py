from rules.ending import doubts_about_start
from rules.options import parse_rules


def test_a_score_that_would_have_ended_the_game_is_doubted():
    rules = parse_rules({"layout": "solo", "floor": -200})
    assert list(doubts_about_start(rules, [500, 499, -200, 0])) == [
        "A side starts on 500, but the game is to 500.",
        "A side starts on −200, but falling to −200 loses the game.",
    ]
