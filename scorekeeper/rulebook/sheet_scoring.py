"""The rule sheet's sentences about points, penalties and the end of a game."""

from collections.abc import Iterator

from rules.options import Rules
from rules.scoring import RENEGES_THAT_SET
from scorekeeper.wording import counted, listed, number, trick

LEVEL_GAMES = {
    "extra_hand": "play another hand",
    "fewer_bags": "the side with fewer bags in the whole game wins, or else play another hand",
    "draw": "the game is a draw",
}


def scoring(rules: Rules) -> Iterator[str]:
    one = trick(rules)
    yield f"Take at least as many {rules.trick_word} as you bid, and score 10 for each {one} bid."
    cost = {
        "minus_bid": f"lose 10 for each {one} bid",
        "shortfall": f"lose 10 for each {one} short",
        "zero": "score nothing for the bid",
    }
    yield f"Take fewer and you are set: you {cost[rules.set_score]}."
    if rules.double_bid_sets:
        yield f"Take twice your bid or more and you are also set{_whole_bid(rules)}."
    if rules.first_hand_bids_itself:
        yield f"In the first hand each {one} taken scores 10, and there are no bags."
    for value in rules.bid_values:
        yield (
            f"A {'blind ' * value.blind}bid of {value.bid} scores {value.made} if made and "
            f"{number(value.set)} if set, in place of the usual points."
        )
    if rules.ten_bid_made is not None and rules.ten_bid_set is not None:
        which = "Any other" if any(value.bid >= 10 for value in rules.bid_values) else "A"
        more = "" if rules.max_team_bid == 10 else " or more"
        yield (
            f"{which} bid of 10{more} scores {rules.ten_bid_made} if made and "
            f"{number(rules.ten_bid_set)} if set, in place of the usual points."
        )
    yield from _nils(rules)
    if rules.blind_bid != "off":
        exact = rules.blind_bid == "exact"
        how = f"exactly: even one extra {one} sets it" if exact else "or beaten"
        others = any(value.blind for value in rules.bid_values)
        yield (
            f"A blind bid must be met {how}. For each {one} bid it wins {rules.blind_bid_made} "
            f"or loses {rules.blind_bid_set}, "
            + ("unless it has its own value." if others else "in place of the usual points.")
        )
    if rules.boston_bonus:
        yield f"Taking every {one} without a renege is a Boston, and adds {rules.boston_bonus}."


def bags(rules: Rules) -> Iterator[str]:
    if not _has_bags(rules):
        cost = ", short of twice the bid," if rules.double_bid_sets else ""
        yield (
            f"There are no bags: {rules.trick_word} over your bid score nothing and{cost} "
            "cost nothing."
        )
        return
    points = counted(abs(rules.bag_points), "point") if rules.bag_points else "nothing"
    verb = "costs" if rules.bag_points < 0 else "scores"
    yield f"Each {trick(rules)} over your bid is a bag, and {verb} {points}."
    if not rules.bag_limit:
        break_ties = rules.level_game == "fewer_bags"
        added = "added up only to settle a level game" if break_ties else "not added up"
        yield f"Bags are {added}, and there is no penalty for collecting them."
        return
    yield (
        f"Bags add up from hand to hand. A side that reaches {counted(rules.bag_limit, 'bag')} "
        f"loses {counted(rules.bag_penalty, 'point')}."
    )
    if rules.bags_carry:
        yield "Any bags beyond that count toward the next penalty."
    else:
        yield "Its count of bags then goes back to 0."


def penalties(rules: Rules) -> Iterator[str]:
    yield "To renege is to break a rule of play, most often by not following suit when you could."
    tricks = rules.tricks(rules.renege_tricks)
    is_set = f"A side that reneges is set, whatever it took{_whole_bid(rules)}."
    yield {
        "set": is_set,
        "add_tricks": f"Each renege adds {tricks} to the side’s bid, to be won or lost in full.",
        "lose_tricks": f"Each renege takes {tricks} from the side. The opponents do not gain any.",
        "give_tricks": (
            f"Each renege gives {tricks} to the opponents, or as many as the side has. "
            "They count for the opponents’ bid."
        ),
        "set_and_opponents_make": f"{is_set} Opponents who fell short are given their bid.",
        "forfeit": f"{is_set} It is also out of the game.",
    }[rules.renege]
    yield "The penalty is the same whether the renege was meant or not."
    if rules.nil is not None:
        partner = ", and the partner’s bid is left alone" if rules.partners > 1 else ""
        yield f"If a nil bidder reneges, that nil fails{partner}."
    if rules.first_hand_bids_itself:
        by_tricks = rules.renege not in RENEGES_THAT_SET
        cost = f"costs {tricks}" if by_tricks else "leaves the side with no points"
        yield f"In the first hand, a renege {cost}."
    for penalty in rules.penalties:
        amount = penalty.points or penalty.tricks or 0
        size = counted(abs(amount), "point") if penalty.points else rules.tricks(abs(amount))
        name = penalty.name[0].upper() + penalty.name[1:]
        yield f"{name} {'costs' if amount < 0 else 'earns'} {size}."
    such_as = "" if rules.penalties else ", such as table talk or a false accusation"
    yield (
        f"The director may give or take points or {rules.trick_word} for anything else{such_as}. "
        "The reason goes on the score sheet."
    )


def winning(rules: Rules) -> Iterator[str]:
    yield f"The game ends after the hand in which {listed(list(_endings(rules)), 'or')}."
    if rules.min_hands:
        yield f"But first play at least {counted(rules.min_hands, 'hand')}."
    ways_out = list(_ways_out(rules))
    if ways_out:
        yield f"A side is out, which also ends the game, if it {listed(ways_out, 'or')}."
        yield "A side that is out loses even with more points, unless every side is out."
    if (rules.max_sets or rules.max_sets_in_a_row) and rules.nil is not None:
        yield "A failed nil does not count as a set."
    highest = "The highest score wins."
    if rules.target and rules.both_past_target == "higher_bid":
        sides = "both sides" if rules.sides == 2 else "several sides"
        yield f"If {sides} reach {rules.target}, the one that bid most in the last hand wins."
        highest = "Otherwise, or on equal bids, the highest score wins."
    yield f"{highest} If the top scores are level, {LEVEL_GAMES[rules.level_game]}."
    if rules.boston_wins:
        yield f"A side that takes every {trick(rules)} without a renege, a Boston, wins at once."


def _has_bags(rules: Rules) -> bool:
    return bool(rules.bag_points or rules.bag_limit) or rules.level_game == "fewer_bags"


def _whole_bid(rules: Rules) -> str:
    return ", for the whole bid" if rules.set_score == "shortfall" else ""


def _nils(rules: Rules) -> Iterator[str]:
    offered = {"nil": rules.nil, "blind nil": rules.blind_nil}
    for name, value in offered.items():
        if value is not None:
            yield f"A {name} wins {value} if it succeeds and loses {value} if it fails."
    if rules.nil is None:
        return
    yield f"The {rules.trick_word} of a failed nil {_failed_nil(rules)}."
    if rules.partners > 1:
        yield "The partner’s bid is scored as usual, whatever becomes of the nil."
        yield {
            "separate": "If both partners bid nil, each nil is scored by itself.",
            "separate_no_bags": "If both partners bid nil, each is scored by itself, with no bags.",
            "together": "If both partners bid nil, both lose unless both succeed, with no bags.",
        }[rules.double_nil]


def _failed_nil(rules: Rules) -> str:
    are_bags = _has_bags(rules) and rules.failed_nil_tricks != "ignored"
    partners = rules.partners > 1
    if partners and rules.failed_nil_tricks == "help":
        return "count toward the partner’s bid"
    if not are_bags:
        return "count for nothing"
    unpaid = " that score no points" if rules.failed_nil_tricks == "bags_no_points" else ""
    return f"are bags{unpaid}" + (", and do not help the partner’s bid" if partners else "")


def _endings(rules: Rules) -> Iterator[str]:
    if rules.target:
        yield f"a side reaches {counted(rules.target, 'point')}"
    if rules.max_hands:
        yield f"the limit of {counted(rules.max_hands, 'hand')} is reached"
    if rules.time_limit_minutes:
        yield f"time is called at {counted(rules.time_limit_minutes, 'minute')}"


def _ways_out(rules: Rules) -> Iterator[str]:
    if rules.renege == "forfeit":
        yield "reneges"
    elif rules.max_reneges:
        yield f"reneges {_times(rules.max_reneges)}"
    if rules.first_hand_minimum:
        yield f"takes fewer than {rules.tricks(rules.first_hand_minimum)} in the first hand"
    if rules.max_sets:
        yield f"is set {_times(rules.max_sets)}"
    if rules.max_sets_in_a_row:
        yield f"is set {_times(rules.max_sets_in_a_row)} in a row"
    if rules.floor is not None:
        yield f"falls to {number(rules.floor)} or below"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
