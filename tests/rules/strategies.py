"""Hypothesis strategies for rules and games that the engine accepts, as plain JSON."""

from itertools import pairwise

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from rules.bidding import broken_restrictions
from rules.errors import RulesError
from rules.game import blank_sheet, play
from rules.options import OPTIONS, parse_rules
from rules.parsing import parse_hand
from rules.presets import PRESETS

# The same examples on every run, however slow the machine.
SEEDED = settings(
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)

# Drawn beside each option's whole range, in which a value that matters in a short game is rare.
LIKELY = {
    "tricks_per_hand": [12, 13, 17, 18],
    "target": [100, 200, 350],
    "max_hands": [1, 2, 4],
    "floor": [-200, -50],
    "max_sets": [1, 2, 3],
    "max_sets_in_a_row": [2, 3],
    "first_hand_minimum": [2, 4],
    "blind_deficit": [0, 50],
    "bag_points": [0, -1, -10],
    "bag_limit": [3, 5, 7],
    "min_team_bid": [4],
    "max_team_bid": [10],
    "min_hands": [2, 3],
    "max_reneges": [1, 2],
}
LISTS = {
    "bid_values": [
        [{"bid": 13, "made": 200, "set": -200}],
        [{"bid": bid, "made": 5 * bid, "set": 0} for bid in range(8)]
        + [{"bid": bid, "made": 300, "set": -150, "blind": True} for bid in range(4, 10)],
    ],
    "forbidden_bids": [[9], [2, 5]],
    "top_trumps": [["2S"], ["2D", "2S"], ["big_joker", "little_joker", "2D", "2S"]],
    "cards_removed": [["2H", "2C"], ["2C"], ["3S", "10H"]],
    "penalties": [[{"name": "Table talk", "tricks": -1}, {"name": 'Late, "twice"', "points": 30}]],
    "own_rules": [["No phones at the table.", 'Say "bid", then  play; señal.']],
}
WORDS = st.sampled_from(["", "no spades", "table talk", "señal, <b>twice</b>"])


def option_values(option):
    if option.items:
        return st.sampled_from([[], *LISTS[option.name]])
    if option.choices:
        return st.sampled_from(option.choices)
    if option.between is None:
        return st.booleans() if option.kind is bool else WORDS
    likely = LIKELY.get(option.name, []) + [None] * option.nullable
    anything = st.integers(*option.between)
    return st.sampled_from(likely) | anything if likely else anything


VALUES = {name: option_values(option) for name, option in OPTIONS.items()}


@st.composite
def rules_json(draw):
    """A preset with any of the options changed."""
    preset = draw(st.sampled_from(list(PRESETS)))
    names = draw(st.lists(st.sampled_from(list(OPTIONS)), unique=True, max_size=30))
    names += draw(st.lists(st.sampled_from(list(OPTIONS)), min_size=4, max_size=4))
    rules = {"preset": preset} | {name: draw(VALUES[name]) for name in names}

    # Mend the few combinations that are refused, rather than throw the draw away.
    merged = {"target": 500, "min_team_bid": 0} | PRESETS[preset] | rules
    if not any(merged.get(name) for name in ("target", "max_hands", "time_limit_minutes")):
        rules[draw(st.sampled_from(["max_hands", "time_limit_minutes"]))] = 5
    if (merged.get("ten_bid_made") is None) != (merged.get("ten_bid_set") is None):
        rules["ten_bid_made"] = merged.get("ten_bid_made") or 200
        rules["ten_bid_set"] = merged.get("ten_bid_set") or -100
    if merged.get("max_team_bid") is not None:
        rules["max_team_bid"] = max(merged["max_team_bid"], merged["min_team_bid"])
    while True:
        try:
            parse_rules(rules)
        except RulesError as error:
            del rules[error.path[0]]
        else:
            return rules


@st.composite
def games(draw, max_hands=8):
    """`rules`, `start` and `hands`. The game may be over, or its last hand still in play."""
    rules = draw(rules_json())
    start = draw(starts(blank_sheet(rules).rules))
    sheet, played = blank_sheet(rules, start), []
    for _ in range(draw(st.sampled_from(range(max_hands, -1, -1)))):
        if sheet.finished or sheet.awaits_tricks:
            break
        played.append(draw(hands(sheet)))
        sheet = play(sheet, parse_hand(sheet.rules, played[-1]))
    return {"rules": rules, "start": start, "hands": played}


@st.composite
def starts(draw, rules):
    if not _one_in(draw, 3):
        return {}
    return {
        "scores": [draw(st.integers(-200, 450)) for _ in range(rules.sides)],
        "bags": [draw(st.integers(0, (rules.bag_limit or 1) - 1)) for _ in range(rules.sides)],
    }


@st.composite
def hands(draw, sheet):
    """A hand that may come next on the sheet."""
    rules = sheet.rules
    hand = {"time_called": True} if _one_in(draw, 15) else {}
    if _one_in(draw, 12):
        return hand | {"misdeal": True}

    taken = _tricks_by_player(draw, rules)
    bids = [] if sheet.next_bids_itself else [_side_bids(draw, rules, side) for side in taken]
    hand["tricks"] = [
        side if rules.partners > 1 and (bids and _has_nil(bids[index])) else _split(draw, side)
        for index, side in enumerate(taken)
    ]
    if bids:
        hand["bids"] = bids
        if _one_in(draw, 20):
            del hand["tricks"]

    if rules.blind_bid != "off" and bids and _one_in(draw, 4):
        side = draw(st.integers(0, rules.sides - 1))
        if parse_hand(rules, hand).contract(side) is not None:
            hand["blind"] = [side]
    if _one_in(draw, 5):
        hand["reneges"] = [_renege(draw, rules, bids) for _ in range(draw(st.integers(1, 2)))]
    if _one_in(draw, 5):
        hand["adjustments"] = [_adjustment(draw, rules) for _ in range(draw(st.integers(1, 2)))]
    if any(broken_restrictions(sheet, parse_hand(rules, hand))):
        hand["override"] = True
    return hand


def _one_in(draw, chances):
    """Shrinks to False, so a failing game sheds whatever it does not need."""
    return draw(st.sampled_from([False] * (chances - 1) + [True]))


def _tricks_by_player(draw, rules):
    total = rules.tricks_per_hand
    cuts = sorted(draw(st.integers(0, total)) for _ in range(rules.players - 1))
    seats = [high - low for low, high in pairwise([0, *cuts, total])]
    return [seats[side :: rules.sides] for side in range(rules.sides)]


def _split(draw, side):
    """A partnership's tricks may be given apart or together."""
    return side if len(side) > 1 and draw(st.booleans()) else sum(side)


def _side_bids(draw, rules, taken):
    if len(taken) == 1:
        return _player_bid(draw, rules, taken[0])
    if _one_in(draw, 3):
        return _bid_near(draw, rules, sum(taken))
    return [_player_bid(draw, rules, tricks) for tricks in taken]


def _player_bid(draw, rules, taken):
    nils = [bid for bid in ("nil", "blind_nil") if getattr(rules, bid) is not None]
    if rules.zero_is_nil and rules.nil is not None:
        nils.append(0)
    if nils and _one_in(draw, 2 if taken < 2 else 10):
        return draw(st.sampled_from(nils))
    return _bid_near(draw, rules, taken)


def _bid_near(draw, rules, taken):
    bid = taken + draw(st.sampled_from([0, -1, -2, 1, -4, 3]))
    return min(max(bid, 1 if rules.zero_is_nil else 0), rules.tricks_per_hand)


def _has_nil(bids):
    return isinstance(bids, list) and any(bid in (0, "nil", "blind_nil") for bid in bids)


def _renege(draw, rules, bids):
    side = draw(st.integers(0, rules.sides - 1))
    if (bids and _has_nil(bids[side])) or draw(st.booleans()):
        return {"side": side, "player": draw(st.integers(0, rules.partners - 1))}
    return {"side": side}


def _adjustment(draw, rules):
    unit, most = draw(st.sampled_from([("points", 100), ("tricks", rules.tricks_per_hand)]))
    return {
        "side": draw(st.integers(0, rules.sides - 1)),
        unit: draw(st.integers(-most, most)),
        "reason": draw(WORDS),
    }
