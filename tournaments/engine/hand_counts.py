"""What one player did in a game's hands, as counts that can be added up."""

from collections import Counter
from dataclasses import replace

from rules.hand import Hand
from rules.scoring import score_side
from rules.sheet import Sheet

# So high that no penalty empties the bags before they are counted.
NO_BAG_LIMIT = 10**6


def count_hands(sheet: Sheet, side: int, position: int) -> dict[str, int]:
    """Sets and bags are the side's. Bids and nils are the player's own, where the sheet says."""
    rules = replace(sheet.rules, bag_limit=NO_BAG_LIMIT)
    counts: Counter[str] = Counter()
    for row in sheet.rows:
        hand = row.hand
        if not (row.counted and hand.tricks and hand.bids):
            continue
        counts["hands"] += 1
        counts["bags"] += score_side(rules, hand, side, 0).bags
        counts["contracts"] += hand.contract(side) is not None
        counts["sets"] += any(line.kind == "set" for line in row.lines[side])
        if nil := hand.nils(side).get(position):
            counts[f"{nil}s"] += 1
            counts[f"{nil}s_made"] += _made_nil(hand, side, position)
        else:
            miss = _miss(hand, side, position)
            counts.update(bids=1, bids_exact=int(miss == 0), tricks_off=abs(miss))
    return dict(+counts)


def _made_nil(hand: Hand, side: int, position: int) -> bool:
    reneged = any(each.side == side and (each.player or 0) == position for each in hand.reneges)
    return not (hand.tricks[side][position] or reneged)


def _miss(hand: Hand, side: int, position: int) -> int:
    bids, tricks = hand.bids[side], hand.tricks[side]
    if len(bids) == len(tricks) > position:
        return tricks[position] - int(bids[position])
    return sum(tricks) - (hand.contract(side) or 0)
