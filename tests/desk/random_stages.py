"""The stages that random events are made of."""

DRAWS = {"level_game": "draw"}
AWARDS = {"match_points": {"win": 2, "draw": 1, "game": 1}, "forfeit_score": [100, 0]}
FIRST_STAGES = [
    {"format": "single_elimination", "third_place": True},
    {"format": "single_elimination", "best_of": 3},
    {"format": "double_elimination"},
    {"format": "double_elimination", "buy_back": True},
    {
        "format": "double_elimination",
        "buy_back": True,
        "buy_back_until": 1,
        "losers_rules": {"blind_nil": None},
    },
    {"format": "single_elimination", "consolation": True, "flights": 2},
    {"format": "single_elimination", "consolation": True, "aggregate": 2},
    {"format": "round_robin"},
    {"format": "round_robin", "groups": 2},
    {"format": "swiss", "rounds": 2},
    {"format": "swiss", "rounds": 3, "review": True},
    {"format": "rotating", "rounds": 2},
    {"format": "rotating", "rounds": 3, "review": True},
    {"format": "open_play", "minutes": 40},
    {"format": "open_play", "minutes": 40, "winner_stays": True},
    {"format": "progressive", "rounds": 3, "rules": DRAWS, "bye_score": "winners_average"},
    {"format": "progressive", "rounds": 3, "review": True},
    {"format": "swiss", "rounds": 3, "rules": DRAWS, "bye_score": [100, 0], **AWARDS},
    {"format": "round_robin", "rules": DRAWS, "bye_score": "winners_average", **AWARDS},
]
SECOND_STAGES = [
    None,
    {"format": "single_elimination", "take": 4},
    {"format": "double_elimination", "take": 4},
    {"format": "double_elimination", "take": 4, "buy_back": True},
    {"format": "round_robin", "take": 4},
]
