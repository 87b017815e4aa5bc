"""Games by the thousand, where Hypothesis would be too slow. They may break bidding restrictions
and run past their end, as stored games do after a correction."""

from itertools import pairwise

from rules.errors import RulesError
from rules.game import blank_sheet, replay
from rules.options import OPTIONS, parse_rules
from rules.parsing import parse_hand
from rules.presets import PRESETS
from tests.rules.strategies import LIKELY, LISTS


def random_game(chance):
    rules = _rules(chance).as_json()
    sheet, start, hands = blank_sheet(rules), None, []
    if chance.random() < 0.5:
        start = {
            "scores": [chance.randrange(-200, 450, 50) for _ in sheet.scores],
            "bags": [chance.randrange(rules["bag_limit"] or 1) for _ in sheet.scores],
        }
        sheet = blank_sheet(rules, start)
    for _ in range(chance.randint(1, 8)):
        hands.append(_hand(chance, sheet))
        ended = sheet.finished
        sheet = replay(sheet, [parse_hand(sheet.rules, hands[-1])])
        if ended or sheet.awaits_tricks:
            break
    return {"rules": rules, "start": start, "hands": hands}


def level_game(chance):
    """A game whose one hand brings every side to the target together, which chance seldom does."""
    game = random_game(chance)
    rules = game["rules"] | {
        "target": 300,
        "level_game": chance.choice(OPTIONS["level_game"].choices),
        "both_past_target": chance.choice(OPTIONS["both_past_target"].choices),
    }
    blank, hands = blank_sheet(rules), game["hands"][:1]
    won = replay(blank, [parse_hand(blank.rules, hands[0])]).scores
    return {"rules": rules, "start": {"scores": [300 - points for points in won]}, "hands": hands}


def _rules(chance):
    while True:
        changed = chance.sample(list(OPTIONS), chance.randint(0, 25))
        rules = {name: _value(chance, OPTIONS[name]) for name in changed}
        try:
            return parse_rules({"preset": chance.choice(list(PRESETS)), **rules})
        except RulesError:
            continue


def _value(chance, option):
    if option.items:
        return chance.choice(LISTS[option.name])
    if option.choices:
        return chance.choice(option.choices)
    if option.between is None:
        return chance.random() < 0.7 if option.kind is bool else "no spades"
    low, high = option.between
    small = chance.randint(max(low, -200), min(high, 200))
    return chance.choice(
        [small, max(low, 0), *LIKELY.get(option.name, []), *[None] * option.nullable]
    )


def _hand(chance, sheet):
    rules = sheet.rules
    hand = {"time_called": chance.random() < 0.03, "override": chance.random() < 0.2}
    if chance.random() < 0.05:
        return hand | {"misdeal": True}

    # Cuts at either end give the empty hands that nils and Bostons need.
    total = rules.tricks_per_hand
    cuts = sorted(
        min(max(chance.randint(-3, total + 3), 0), total) for _ in range(rules.players - 1)
    )
    seats = [high - low for low, high in pairwise([0, *cuts, total])]
    taken = [seats[side :: rules.sides] for side in range(rules.sides)]
    hand |= {"tricks": list(taken), "bids": [], "blind": []}
    for side, tricks in enumerate([] if sheet.next_bids_itself else taken):
        if chance.random() < 0.3:
            hand["tricks"][side] = sum(tricks)
            bids = [_number(chance, rules, sum(tricks))]
        else:
            bids = [_bid(chance, rules, count) for count in tricks]
        hand["bids"].append(bids if len(bids) > 1 else bids[0])
        has_number = any(isinstance(bid, int) and bid > 0 for bid in bids)
        if has_number and rules.blind_bid != "off" and chance.random() < 0.15:
            hand["blind"].append(side)
    if hand["bids"] and chance.random() < 0.03:
        del hand["tricks"]
    hand["reneges"] = [
        {"side": chance.randrange(rules.sides), "player": chance.randrange(rules.partners)}
        for _ in range(chance.choice([0, 0, 0, 0, 1, 2]))
    ]
    hand["adjustments"] = [_ruling(chance, rules) for _ in range(chance.choice([0, 0, 0, 0, 1, 2]))]
    return hand


def _bid(chance, rules, taken):
    nils = [bid for bid in ("nil", "blind_nil") if getattr(rules, bid) is not None]
    nils += [0] * (rules.nil is not None)
    if nils and chance.random() < (0.6 if taken < 2 else 0.1):
        return chance.choice(nils)
    return _number(chance, rules, taken)


def _number(chance, rules, taken):
    bid = taken + chance.choice([0, 0, -1, -2, -4, 1, 3])
    return min(max(bid, int(rules.zero_is_nil)), rules.tricks_per_hand)


def _ruling(chance, rules):
    unit, most = chance.choice([("points", 100), ("tricks", min(3, rules.tricks_per_hand))])
    reason = chance.choice(["", "table talk", " señal "])
    return {
        "side": chance.randrange(rules.sides),
        unit: chance.randint(-most, most),
        "reason": reason,
    }
