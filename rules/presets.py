"""Named sets of rules, each given by how it differs from `standard`."""

_NOTHING_BLIND: dict[str, object] = {"blind_nil": None, "blind_bid": "off"}

PRESETS: dict[str, dict[str, object]] = {
    "standard": {},
    "short": {"target": 200},
    "half_nil": {"nil": 50, "blind_nil": 100},
    "gentle": {"set_score": "zero"},
    "four_hands": {"max_hands": 4},
    "tournament": {
        **_NOTHING_BLIND,
        "target": 350,
        "min_team_bid": 4,
        "nil": None,
        "bag_points": 0,
        "bag_limit": None,
        "ten_bid_made": 200,
        "ten_bid_set": -100,
        "max_sets": 2,
        "renege": "lose_tricks",
        "bids_by": "team",
    },
    "two_player": {"layout": "two_player"},
    "three_player": {"layout": "three_player"},
    "solo": {"layout": "solo"},
    "suicide": {**_NOTHING_BLIND, "bidding": "suicide"},
    "whiz": {**_NOTHING_BLIND, "bidding": "whiz"},
    "mirror": {**_NOTHING_BLIND, "bidding": "mirror"},
}
