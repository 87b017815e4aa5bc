"""The rule sheet's sentences about what happens with cards in hand."""

from collections.abc import Iterator

from rules.bidding import SUICIDE_MINIMUM
from rules.cards import JOKERS
from rules.options import Rules
from scorekeeper.rulebook.card_words import card_name, card_names
from scorekeeper.wording import counted, listed, trick

SEATING = {
    "partners": "Four play, as two teams. Partners sit across from each other and share a score.",
    "two_player": "Two play, head to head. Each player is a side.",
    "three_player": "Three play, with no partners. Each player is a side.",
    "solo": "Four play, with no partners. Each player is a side.",
}
FIRST_DEALERS = {
    "high_card": "Cut for the first deal: high card deals.",
    "first_diamond": "Turn up a card to each player in turn: the first diamond deals first.",
    "agreed": "The table agrees who deals first.",
}
KITTY_TAKERS = {
    "two_of_spades": "Before the bidding, whoever holds the 2 of spades",
    "highest_bid": "The highest bidder (agree beforehand how a tie is broken)",
}


def table(rules: Rules) -> Iterator[str]:
    yield SEATING[rules.layout]
    yield from _ranking(rules)
    yield from _deck(rules)
    yield f"Dealing, bidding and play all go {rules.direction}."


def deal(rules: Rules) -> Iterator[str]:
    yield (
        f"{FIRST_DEALERS[rules.dealer_chosen_by]} "
        f"After each hand the deal moves one seat to the {_way(rules)}."
    )
    if rules.layout == "two_player":
        yield (
            "Nothing is dealt out. Put the deck face down and draw in turns: keep the top card and "
            "throw away the next, or throw away the top card and keep the next. "
            f"Stop when you each hold {rules.tricks_per_hand}."
        )
    else:
        yield f"Deal one card at a time, beginning on the dealer’s {_way(rules)}."
    yield f"A hand has {rules.tricks(rules.tricks_per_hand)}."
    yield from _odd_cards(rules)
    if rules.face_up_cards:
        cards = counted(rules.face_up_cards, "card")
        blind = " Seeing those does not stop you bidding blind." if _anything_blind(rules) else ""
        yield f"The dealer may deal up to {cards} face up to each, the same for all.{blind}"
    yield "Count your cards before you bid, and show them to nobody."
    yield from _misdeals(rules)


def bidding(rules: Rules) -> Iterator[str]:
    word = rules.trick_word
    if rules.first_hand_bids_itself:
        yield "The first hand bids itself: play it with no bids. Bidding begins in the second."
    if rules.partners > 1 and rules.first_bid == "non_dealing_team":
        order = "The team that did not deal bids first, and then the dealer’s team."
    else:
        order = f"The player on the dealer’s {_way(rules)} bids first and the dealer last."
    yield f"A bid is the number of {word} you expect to take. {order}"
    if rules.partners > 1 and rules.bids_by == "team":
        yield "Partners agree on one bid for the team, without naming their cards."
    elif rules.partners > 1:
        yield "Each partner bids, and the two bids added together are the team’s bid."
    yield "You bid once and it stands. Nobody passes, and a bid need not beat the one before."
    yield from _bidding_style(rules)
    if rules.min_team_bid:
        exempt = " A side that bids only nil is exempt." if rules.nil is not None else ""
        yield f"Board is {rules.min_team_bid}: no side may bid less.{exempt}"
    if rules.max_team_bid is not None:
        yield f"No side may bid more than {rules.max_team_bid}."
    if forbidden := [str(bid) for bid in sorted(rules.forbidden_bids)]:
        yield f"No side may bid {listed(forbidden, 'or')}."
    if rules.min_table_bid:
        yield f"If all the bids come to less than {rules.min_table_bid}, the hand is dealt again."


def nil_and_blind_bids(rules: Rules) -> Iterator[str]:
    if rules.nil is None:
        yield "There is no nil bid."
    else:
        yield f"Nil is one player’s promise to take no {rules.trick_word} at all."
        yield from _passing(rules, "nil", rules.nil_pass)
    if not rules.zero_is_nil:
        yield "A bid of 0 is an ordinary bid, with no bonus and no penalty."
    elif rules.nil is None:
        yield "Nobody may bid 0."
    else:
        yield "Bidding 0 is bidding nil. If you do not want the risk, bid at least 1."

    if not _anything_blind(rules):
        yield "Nothing may be bid blind."
        return
    if rules.blind_nil is None:
        yield "There is no blind nil."
    else:
        yield f"Blind nil is a promise to take no {rules.trick_word}, made before you look."
        yield from _passing(rules, "blind nil", rules.blind_nil_pass)
    if rules.blind_bid == "off":
        yield "A number may not be bid blind."
    else:
        lowest = f" of {rules.blind_bid_min} or more" if rules.blind_bid_min else ""
        yield f"A side may bid a number{lowest} blind, before looking at its cards."
    if rules.blind_deficit:
        points = counted(rules.blind_deficit, "point")
        yield f"To bid anything blind, a side must be at least {points} behind the leader."
    else:
        yield "A side may bid blind whatever the score."


def play(rules: Rules) -> Iterator[str]:
    one = trick(rules)
    if rules.opening_lead == "left_of_dealer":
        yield f"The player on the dealer’s {_way(rules)} leads first."
    elif "2C" in rules.cards_removed + rules.top_trumps:
        yield "Whoever holds the lowest club leads it."
    else:
        yield "Whoever holds the 2 of clubs leads it. If nobody does, the lowest club leads."
    yield "Follow the suit that was led if you can. If you have none of it, play what you like."
    yield f"The highest spade takes the {one}. With no spade, the highest of the suit led does."
    yield f"Whoever takes a {one} leads to the next."
    if rules.spades_lead == "any_time":
        yield "You may lead a spade at any time."
    else:
        yield (
            "You may not lead a spade until spades are broken, which happens when one is played on "
            "another suit. If you hold only spades, you may lead one sooner."
        )
    yield f"Keep each {one} in its own pile, in order, so that it can be counted and checked."


def _ranking(rules: Rules) -> Iterator[str]:
    if not rules.top_trumps:
        lowest = " and twos are low" if not rules.cards_removed else ""
        yield f"Aces are high{lowest}. Spades are trumps in every hand."
        return
    order = ", ".join(map(card_name, rules.top_trumps))
    yield f"Spades are trumps in every hand. From the top: {order}, then the ace of spades."
    if guests := [card for card in rules.top_trumps if not card.endswith("S")]:
        count = "count as spades" if len(guests) > 1 else "counts as a spade"
        yield f"In following suit, {card_names(guests)} {count}."
    yield "All other cards rank from the ace down."


def _deck(rules: Rules) -> Iterator[str]:
    jokers = [card for card in rules.top_trumps if card in JOKERS]
    if jokers:
        yield f"Use one deck, with {'both jokers' if len(jokers) > 1 else card_names(jokers)}."
    elif rules.jokers:
        yield "Both jokers are in the deck. They are the top two spades, big joker first."
    else:
        yield f"Use one {'' if rules.cards_removed else '52-card '}deck, without jokers."
    if rules.cards_removed:
        yield f"Take out {card_names(rules.cards_removed)}, which leaves {rules.deck_size} cards."


def _way(rules: Rules) -> str:
    return "left" if rules.direction == "clockwise" else "right"


def _anything_blind(rules: Rules) -> bool:
    return rules.blind_nil is not None or rules.blind_bid != "off"


def _odd_cards(rules: Rules) -> Iterator[str]:
    spare = rules.spare_cards
    if rules.kitty != "none":
        yield (
            f"Cards left over from the deal are the kitty. {KITTY_TAKERS[rules.kitty]} picks it "
            "up and throws away as many cards. If a whole extra round of cards went into the "
            f"kitty, those thrown away count as that player’s first {trick(rules)}."
        )
    elif spare > 0 and rules.layout != "two_player":
        yield f"Leave {counted(spare, 'card')} out of play, so that all hold the same number."


def _misdeals(rules: Rules) -> Iterator[str]:
    if agreed := rules.misdeal_when.strip().rstrip("."):
        yield (
            f"You may call a misdeal with: {agreed}. Call it before your side bids, and lay your "
            "cards face up as proof. You may also choose to play the hand."
        )
    else:
        yield "A weak hand is not a misdeal, unless the table has agreed otherwise beforehand."
    again = "the same player deals again" if rules.misdeal_dealer == "same" else "the deal moves on"
    yield f"A misdeal scores nothing and does not count as a hand, and {again}."


def _bidding_style(rules: Rules) -> Iterator[str]:
    if rules.bidding == "suicide" and rules.partners > 1:
        yield f"Suicide: one partner must bid nil, and the other {SUICIDE_MINIMUM} or more."
    elif rules.bidding == "mirror":
        yield "Mirror: you must bid the number of spades in your hand."
    elif rules.bidding == "whiz" and rules.nil is None:
        yield "Whiz: bid the number of spades in your hand."
    elif rules.bidding == "whiz":
        yield "Whiz: bid either the number of spades in your hand, or nil."


def _passing(rules: Rules, bid: str, cards: int) -> Iterator[str]:
    if cards and rules.partners > 1:
        yield (
            f"A {bid} bidder may pass {counted(cards, 'card')} face down to their partner, "
            "who looks and then passes as many back."
        )
