"""What one side scores for one hand. Every point is on a line that says why."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.hand import Hand
from rules.options import Rules
from rules.sheet import Line

RENEGES_THAT_SET = ("set", "set_and_opponents_make", "forfeit")


class SideScore(NamedTuple):
    lines: tuple[Line, ...]
    bags: int
    new_bags: int


def score_side(rules: Rules, hand: Hand, side: int, bags_before: int) -> SideScore:
    """The side's lines for a hand that has been played, and the bags that it then holds."""
    lines = list(_rulings(rules, hand, side))
    overtricks = 0
    if not hand.bids:
        lines.append(_hand_that_bids_itself(rules, hand, side))
    elif (bid := hand.contract(side)) is not None:
        contract_line, overtricks = _contract(rules, hand, side, bid)
        lines.append(contract_line)
    lines += _nils(rules, hand, side)

    nil_bags = _failed_nil_bags(rules, hand, side)
    paid_bags = overtricks + (0 if rules.failed_nil_tricks == "bags_no_points" else nil_bags)
    new_bags = overtricks + nil_bags
    if new_bags and (rules.bag_limit or rules.bag_points):
        text = "1 bag" if new_bags == 1 else f"{new_bags} bags"
        lines.append(Line("bags", text, paid_bags * rules.bag_points))

    bags = bags_before
    if rules.bag_limit:
        penalties, bags = divmod(bags_before + new_bags, rules.bag_limit)
        if penalties and not rules.bags_carry:
            penalties, bags = 1, 0
        penalty = Line("bag_penalty", f"Reached {rules.bag_limit} bags", -rules.bag_penalty)
        lines += [penalty] * penalties

    if is_boston(rules, hand, side) and (rules.boston_bonus or rules.boston_wins):
        lines.append(Line("boston", "Boston", rules.boston_bonus))
    return SideScore(tuple(lines), bags, new_bags)


def is_boston(rules: Rules, hand: Hand, side: int) -> bool:
    return sum(hand.tricks[side]) == rules.tricks_per_hand and not hand.reneged(side)


def _contract(rules: Rules, hand: Hand, side: int, bid: int) -> tuple[Line, int]:
    """The line for the side's numeric bid, and how many tricks it was over."""
    blind = side in hand.blind
    reneges = _contract_reneges(hand, side)
    penalty = reneges * rules.renege_tricks
    contract = bid + (penalty if rules.renege == "add_tricks" else 0)
    taken = _tricks_for_contract(rules, hand, side)
    lost = penalty if rules.renege == "lose_tricks" else _tricks_given_up(rules, hand, side)
    given = _tricks_given(rules, hand, side)
    count = max(0, taken - lost + given + _tricks_ruled(hand, side))
    if rules.renege == "set_and_opponents_make" and hand.reneges and not hand.reneged(side):
        count = max(count, contract)

    text = f"Bid {bid}"
    text += " blind" if blind else ""
    text += " (special value)" if rules.bid_value(bid, blind) else ""
    text += f", raised to {contract}" if contract != bid else ""
    text += f", {_took(taken, given, count)}"

    if reneges and rules.renege in RENEGES_THAT_SET:
        text, short = f"{text}, set for the renege", contract
    elif rules.double_bid_sets and 0 < 2 * contract <= count:
        text, short = f"{text}, set for twice the bid", contract
    elif blind and rules.blind_bid == "exact" and count > contract:
        text, short = f"{text}, set for going over", contract
    elif count < contract:
        text, short = f"{text}, set", contract - count
    else:
        return Line("made", text, _made_points(rules, bid, contract, blind)), count - contract
    return Line("set", text, _set_points(rules, bid, contract, blind, short)), 0


def _took(taken: int, given: int, count: int) -> str:
    text = f"took {taken}"
    text += f", given {given} for a renege" if given else ""
    return text + (f", counted as {count}" if given or count != taken else "")


def _made_points(rules: Rules, bid: int, contract: int, blind: bool) -> int:
    if value := rules.bid_value(bid, blind):
        return value.made
    if blind:
        return rules.blind_bid_made * contract
    if bid >= 10 and rules.ten_bid_made is not None:
        return rules.ten_bid_made
    return 10 * contract


def _set_points(rules: Rules, bid: int, contract: int, blind: bool, short: int) -> int:
    if value := rules.bid_value(bid, blind):
        return value.set
    if blind:
        return -rules.blind_bid_set * contract
    if bid >= 10 and rules.ten_bid_set is not None:
        return rules.ten_bid_set
    return {"minus_bid": -10 * contract, "shortfall": -10 * short, "zero": 0}[rules.set_score]


def _hand_that_bids_itself(rules: Rules, hand: Hand, side: int) -> Line:
    taken = sum(hand.tricks[side])
    reneges = _contract_reneges(hand, side)
    gives = rules.renege == "give_tricks"
    lost = _tricks_given_up(rules, hand, side) if gives else reneges * rules.renege_tricks
    given = _tricks_given(rules, hand, side)
    count = max(0, taken - lost + given + _tricks_ruled(hand, side))
    if reneges and rules.renege in RENEGES_THAT_SET:
        count = 0
    return Line("made", f"First hand, {_took(taken, given, count)}", 10 * count)


def _nils(rules: Rules, hand: Hand, side: int) -> Iterator[Line]:
    nils = hand.nils(side)
    reneged = {renege.player or 0 for renege in hand.reneges if renege.side == side}
    failed = {player for player in nils if hand.tricks[side][player] or player in reneged}
    for player, bid in nils.items():
        name, value = bid.replace("_", " ").capitalize(), getattr(rules, bid)
        if taken := hand.tricks[side][player]:
            yield Line("nil", f"{name} failed, took {taken}", -value)
        elif player in failed:
            yield Line("nil", f"{name} failed by renege", -value)
        elif failed and rules.double_nil == "together":
            yield Line("nil", f"{name} lost with the partner's", -value)
        else:
            yield Line("nil", f"{name} made", value)


def _failed_nil_bags(rules: Rules, hand: Hand, side: int) -> int:
    helped = rules.failed_nil_tricks == "help" and hand.contract(side) is not None
    double_nil_spared = len(hand.nils(side)) > 1 and rules.double_nil != "separate"
    if helped or double_nil_spared or rules.failed_nil_tricks == "ignored":
        return 0
    return _nil_tricks(hand, side)


def _tricks_for_contract(rules: Rules, hand: Hand, side: int) -> int:
    taken = sum(hand.tricks[side])
    return taken if rules.failed_nil_tricks == "help" else taken - _nil_tricks(hand, side)


def _nil_tricks(hand: Hand, side: int) -> int:
    return sum(hand.tricks[side][player] for player in hand.nils(side))


def _contract_reneges(hand: Hand, side: int) -> int:
    """A nil bidder's renege fails that nil and leaves the contract alone."""
    nils = hand.nils(side)
    return sum(renege.side == side and renege.player not in nils for renege in hand.reneges)


def _tricks_given_up(rules: Rules, hand: Hand, side: int) -> int:
    """What the side hands over under `give_tricks`: never more than it had for its contract."""
    if rules.renege != "give_tricks" or (hand.bids and hand.contract(side) is None):
        return 0
    owed = _contract_reneges(hand, side) * rules.renege_tricks
    return min(owed, _tricks_for_contract(rules, hand, side))


def _tricks_given(rules: Rules, hand: Hand, side: int) -> int:
    offenders = {renege.side for renege in hand.reneges} - {side}
    return sum(_tricks_given_up(rules, hand, offender) for offender in offenders)


def _tricks_ruled(hand: Hand, side: int) -> int:
    return sum(ruling.tricks or 0 for ruling in hand.adjustments if ruling.side == side)


def _rulings(rules: Rules, hand: Hand, side: int) -> Iterator[Line]:
    yield from (Line("renege", "Renege") for renege in hand.reneges if renege.side == side)
    for ruling in hand.adjustments:
        if ruling.side == side:
            text = f"Ruling: {ruling.reason}" if ruling.reason else "Ruling"
            if ruling.tricks:
                text += f" ({rules.tricks(abs(ruling.tricks))} "
                text += "off)" if ruling.tricks < 0 else "added)"
            yield Line("ruling", text, ruling.points or 0)
