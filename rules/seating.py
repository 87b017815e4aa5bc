"""Who deals, bids and leads. Seats are numbered clockwise round the table."""

from typing import NamedTuple

from rules.options import Rules
from rules.sheet import Sheet


class Seat(NamedTuple):
    side: int
    player: int


class Turn(NamedTuple):
    """`leader` is None where a card decides the lead."""

    dealer: Seat
    bidders: tuple[Seat, ...]
    leader: Seat | None


def turn(sheet: Sheet, number: int, first_dealer: int = 0) -> Turn:
    """The order of play in hand `number`, which may be the one after the sheet's last."""
    rules = sheet.rules
    step = 1 if rules.direction == "clockwise" else -1
    passed_on = sum(
        not row.hand.misdeal or rules.misdeal_dealer == "next" for row in sheet.rows[: number - 1]
    )
    dealer = first_dealer + step * passed_on
    bidders = [seat(rules, dealer + step * after) for after in range(1, rules.players + 1)]
    leader = bidders[0] if rules.opening_lead == "left_of_dealer" else None
    if rules.first_bid == "non_dealing_team":
        bidders.sort(key=lambda bidder: bidder.side == seat(rules, dealer).side)
    return Turn(seat(rules, dealer), tuple(bidders), leader)


def seat(rules: Rules, number: int) -> Seat:
    player, side = divmod(number % rules.players, rules.sides)
    return Seat(side, player)
