"""Games under every rule option, with a rematch and a draw."""

from tests.upgrades.past.first_nights import HANDS, score

ODD_SCORING = {
    "target": 250,
    "min_hands": 2,
    "max_hands": 12,
    "floor": -300,
    "max_sets": 5,
    "max_sets_in_a_row": 4,
    "both_past_target": "higher_bid",
    "level_game": "fewer_bags",
    "set_score": "shortfall",
    "ten_bid_made": 200,
    "ten_bid_set": -200,
    "bid_values": [
        {"bid": 7, "made": 140, "set": -70},
        {"bid": 6, "made": 150, "set": -60, "blind": True},
    ],
    "double_bid_sets": True,
    "boston_bonus": 300,
    "boston_wins": True,
    "nil": 50,
    "blind_nil": 100,
    "failed_nil_tricks": "help",
    "double_nil": "together",
    "blind_deficit": 50,
    "blind_bid": "at_least",
    "blind_bid_made": 30,
    "blind_bid_set": 10,
    "blind_bid_min": 6,
    "bag_points": -1,
    "bag_limit": 5,
    "bag_penalty": 50,
    "bags_carry": False,
    "renege": "give_tricks",
    "renege_tricks": 2,
    "max_reneges": 2,
    "min_team_bid": 4,
    "max_team_bid": 12,
    "min_table_bid": 10,
    "forbidden_bids": [11],
    "bids_by": "team",
    "direction": "counterclockwise",
    "opening_lead": "two_of_clubs",
    "nil_pass": 1,
    "blind_nil_pass": 1,
    "misdeal_when": "No spades",
    "misdeal_dealer": "next",
    "top_trumps": ["big_joker", "little_joker", "2D"],
    "cards_removed": ["2H", "3C"],
    "spades_lead": "any_time",
    "dealer_chosen_by": "first_diamond",
    "first_bid": "non_dealing_team",
    "penalties": [{"name": "Table talk", "points": -30}, {"name": "Peeking", "tricks": -1}],
    "own_rules": ["The host cuts."],
}
FOR_THREE = {
    "layout": "three_player",
    "time_limit_minutes": 40,
    "first_hand_bids_itself": True,
    "first_hand_minimum": 2,
    "zero_is_nil": False,
    "bidding": "mirror",
    "face_up_cards": 1,
    "kitty": "highest_bid",
}


def play(api):
    api.post("rule-sets/", {"name": "For three", "rules": FOR_THREE})
    odd = api.post("games/", {"rules": ODD_SCORING})["id"]
    score(api, odd)
    api.ok("DELETE", f"games/{odd}/hands/4/", None, {"If-Match": api.etag(odd)})
    corrected = HANDS[3] | {"reason": "Misheard"}
    api.ok("PUT", f"games/{odd}/hands/3/", corrected, {"If-Match": api.etag(odd)})

    drawn = api.post("games/", {"rules": {"max_hands": 1, "level_game": "draw"}})["id"]
    level = {"bids": [7, 6], "tricks": [7, 6], "adjustments": [{"side": 1, "points": 10}]}
    score(api, drawn, [level])
    api.post(f"games/{drawn}/rematch/", {"swap_partners": True})

    spare = api.post("rule-sets/", {"name": "Spare", "rules": {}})["id"]
    api.ok("PUT", f"rule-sets/{spare}/", {"name": "Spare", "rules": {"target": 200}})
    api.ok("DELETE", f"rule-sets/{spare}/")
