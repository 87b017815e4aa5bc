"""The rules of kinds of event that organizers really run, as the API takes them.

Where an organizer's rules were silent, these follow the preset that they start from.
"""

RulesJson = dict[str, object]

_JOKERS = ["big_joker", "little_joker"]

EVENT_RULES: dict[str, RulesJson] = {
    "bar_night": {
        "preset": "tournament",
        "trick_word": "books",
        "ten_bid_made": 150,
        "ten_bid_set": -150,
        "bid_values": [{"bid": 13, "made": 200, "set": -200}],
        "renege": "set",
        "max_reneges": 2,
        "penalties": [{"name": "Table talk", "tricks": -3}],
        "spades_lead": "any_time",
        "dealer_chosen_by": "first_diamond",
    },
    "charity_day": {
        "preset": "gentle",
        "target": 300,
        "renege": "forfeit",
        "blind_nil": None,
        "blind_bid": "off",
    },
    "paid_knockout": {
        "preset": "tournament",
        "trick_word": "books",
        "top_trumps": _JOKERS,
        "cards_removed": ["2C", "2D"],
        "renege": "give_tricks",
    },
    "three_game_total": {
        "preset": "tournament",
        "top_trumps": _JOKERS,
        "cards_removed": ["2D", "2H"],
        "first_bid": "non_dealing_team",
        "min_table_bid": 11,
        "max_sets": None,
    },
    "stop_at_eight": {
        "preset": "tournament",
        "top_trumps": [*_JOKERS, "2S"],
        "cards_removed": ["2H", "2D"],
        "first_hand_bids_itself": True,
    },
    "weekly_league": {
        "preset": "tournament",
        "max_team_bid": 10,
        "double_bid_sets": True,
        "both_past_target": "higher_bid",
    },
    "regionals": {"preset": "tournament"},
    "national": {"preset": "tournament"},
    "flights_and_pots": {"preset": "standard", "target": 300},
    "progressive_party": {"preset": "four_hands", "target": None, "level_game": "draw"},
}

# A part of an event that plays differently, as the overrides that its stage holds.
CHARITY_DAY_LOSERS_RULES: RulesJson = {"blind_nil": 200}
STOP_AT_EIGHT_PLAYOFF_RULES: RulesJson = {"target": 500}
