"""A few hands scored by the engine itself, so that a player sees what a setting does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.hand import Bid, Hand, Renege
from rules.options import Rules
from rules.scoring import score_side
from rules.sheet import Line
from scorekeeper.wording import counted

USUAL_BID = 5
USUAL_BLIND_BID = 6


@dataclass(frozen=True)
class Example:
    title: str
    lines: tuple[Line, ...]
    points: int


@dataclass(frozen=True)
class _Play:
    """One side's hand. `bids` and `tricks` hold one value for the team, or one a partner."""

    title: str
    bids: Sequence[Bid]
    tricks: Sequence[int]
    bags_before: int = 0
    blind: bool = False
    renege: bool = False


def worked_examples(rules: Rules) -> list[Example]:
    """Only hands that these rules allow."""
    rules = rules.as_offered()
    plays = [*_contracts(rules), *_nils(rules), *_special_bids(rules), _renege(rules)]
    return [_score(rules, play) for play in plays if _allowed(rules, play)]


def _contracts(rules: Rules) -> Iterator[_Play]:
    bid = _legal_bid(rules, USUAL_BID)
    short = max(bid - 2, 0)
    yield _Play(f"Bid {bid}, take {bid + 2}", [bid], [bid + 2])
    yield _Play(f"Bid {bid}, take {short}", [bid], [short])
    if rules.bag_limit:
        held = rules.bag_limit - 1
        title = f"With {counted(held, 'bag')} already, bid {bid} and take {bid + 3}"
        yield _Play(title, [bid], [bid + 3], bags_before=held)
    if rules.double_bid_sets:
        yield _Play(f"Bid {bid}, take {2 * bid}", [bid], [2 * bid])
    if rules.first_hand_bids_itself:
        yield _Play(f"Take {rules.tricks(7)} in the first hand", [], [7])


def _nils(rules: Rules) -> Iterator[_Play]:
    bid = _legal_bid(rules, 4)
    if rules.nil is not None:
        yield _nil(rules, "nil", took=0, partner_bid=bid, partner_took=bid)
        # The partner falls one short, so it shows whether the nil bidder's tricks help.
        yield _nil(rules, "nil", took=2, partner_bid=bid, partner_took=bid - 1)
        if rules.partners > 1 and rules.double_nil != "separate":
            yield _Play("Both partners bid nil, and one takes 2", ["nil", "nil"], [0, 2])
    if rules.blind_nil is not None:
        yield _nil(rules, "blind_nil", took=0, partner_bid=bid, partner_took=bid)


def _nil(rules: Rules, nil: Bid, took: int, partner_bid: int, partner_took: int) -> _Play:
    title = f"Bid {str(nil).replace('_', ' ')}, take {took or 'none'}"
    if rules.partners == 1:
        return _Play(title, [nil], [took])
    title += f"; partner bids {partner_bid} and takes {partner_took}"
    return _Play(title, [nil, partner_bid], [took, partner_took])


def _special_bids(rules: Rules) -> Iterator[_Play]:
    if rules.blind_bid != "off":
        bid = _legal_bid(rules, max(USUAL_BLIND_BID, rules.blind_bid_min))
        if bid >= rules.blind_bid_min:
            yield _Play(f"Bid {bid} blind, take {bid}", [bid], [bid], blind=True)
            # Under "exact", going over is the miss that surprises people.
            taken = bid + 1 if rules.blind_bid == "exact" else bid - 1
            yield _Play(f"Bid {bid} blind, take {taken}", [bid], [taken], blind=True)
    if rules.ten_bid_made is not None:
        yield _Play("Bid 10, take 10", [10], [10])
        yield _Play("Bid 10, take 9", [10], [9])
    for value in rules.bid_values:
        if not value.blind or rules.blind_bid != "off":
            title = f"Bid {value.bid}{' blind' * value.blind}, take {value.bid}"
            yield _Play(title, [value.bid], [value.bid], blind=value.blind)
    if rules.boston_bonus or rules.boston_wins:
        bid, every = _legal_bid(rules, 8), rules.tricks_per_hand
        yield _Play(f"Bid {bid}, take all {every}", [bid], [every])


def _renege(rules: Rules) -> _Play:
    bid = _legal_bid(rules, USUAL_BID)
    return _Play(f"Bid {bid}, take {bid + 3}, but renege", [bid], [bid + 3], renege=True)


def _legal_bid(rules: Rules, wanted: int) -> int:
    bid = min(max(wanted, rules.min_team_bid), rules.max_team_bid or rules.tricks_per_hand)
    while bid in rules.forbidden_bids:
        bid += 1
    return bid


def _allowed(rules: Rules, play: _Play) -> bool:
    highest = rules.tricks_per_hand if rules.max_team_bid is None else rules.max_team_bid
    return sum(play.tricks) <= rules.tricks_per_hand and all(
        rules.min_team_bid <= bid <= min(highest, rules.tricks_per_hand)
        and bid not in rules.forbidden_bids
        for bid in play.bids
        if isinstance(bid, int)
    )


def _score(rules: Rules, play: _Play) -> Example:
    # A side's lines do not depend on what the others bid or took, so the hand holds only one.
    hand = Hand(
        bids=(tuple(play.bids),) if play.bids else (),
        tricks=(tuple(play.tricks),),
        blind=(0,) if play.blind else (),
        reneges=(Renege(0),) if play.renege else (),
    )
    lines = score_side(rules, hand, 0, play.bags_before).lines
    return Example(play.title, lines, sum(line.points for line in lines))
