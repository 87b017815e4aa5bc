"""What each preset and option is called wherever a player chooses rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class PresetLabel:
    name: str
    summary: str


@dataclass(frozen=True)
class Label:
    """`blank` says what leaving the option empty means, where it may be left empty."""

    text: str
    help: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)
    blank: str = ""


@dataclass(frozen=True)
class Group:
    title: str
    options: tuple[str, ...]


PRESET_LABELS: dict[str, PresetLabel] = {
    "standard": PresetLabel("Standard rules", "Partners to 500. Nil is 100; ten bags cost 100."),
    "short": PresetLabel("Short game", "The standard game, played to 200."),
    "half_nil": PresetLabel("Half nil", "Nil is worth 50 and blind nil 100."),
    "gentle": PresetLabel("Gentle", "A missed bid scores 0 instead of losing points."),
    "four_hands": PresetLabel("Four hands", "Ends after four hands, or sooner at 500."),
    "tournament": PresetLabel(
        "Tournament rules",
        "To 350. Teams bid 4 or more, ten wins 200, two sets lose. No nil, no bags.",
    ),
    "two_player": PresetLabel("Two players", "Head to head, drawing your cards from the deck."),
    "three_player": PresetLabel("Three players", "No partners, 17 cards each."),
    "solo": PresetLabel("Solo", "Four players, no partners."),
    "suicide": PresetLabel("Suicide", "One partner must bid nil, the other 4 or more."),
    "whiz": PresetLabel("Whiz", "Bid the number of spades you hold, or nil."),
    "mirror": PresetLabel("Mirror", "You must bid the number of spades you hold."),
}

LABELS: dict[str, Label] = {
    "layout": Label(
        "Players",
        choices={
            "partners": "Four, as two teams",
            "two_player": "Two, head to head",
            "three_player": "Three, no partners",
            "solo": "Four, no partners",
        },
    ),
    "tricks_per_hand": Label(
        "Tricks in a hand", "Usually 13. Three players have 17, or 18 with jokers."
    ),
    "target": Label("Play to", "The score that ends the game.", blank="No target"),
    "max_hands": Label("Most hands in a game", blank="No limit"),
    "time_limit_minutes": Label(
        "Time limit in minutes", "When time is called, finish the hand.", blank="No clock"
    ),
    "floor": Label("Lose by falling to", "A score such as −200.", blank="No floor"),
    "max_sets": Label("Sets that lose the game", "A failed nil is not a set.", blank="No limit"),
    "max_sets_in_a_row": Label("Sets in a row that lose the game", blank="No limit"),
    "min_hands": Label(
        "Fewest hands in a game", "The target and the clock end no game sooner.", blank="No minimum"
    ),
    "both_past_target": Label(
        "If both sides pass the target",
        choices={"higher_score": "The higher score wins", "higher_bid": "The higher last bid wins"},
    ),
    "level_game": Label(
        "If the game ends level",
        choices={
            "extra_hand": "Play another hand",
            "fewer_bags": "Fewer bags wins",
            "draw": "It is a draw",
        },
    ),
    "set_score": Label(
        "A missed bid",
        choices={
            "minus_bid": "Loses 10 for each trick bid",
            "zero": "Scores nothing",
            "shortfall": "Loses 10 for each trick short",
        },
    ),
    "ten_bid_made": Label(
        "A bid of ten or more, made",
        "Often 200. Fill in the score for missing it too.",
        blank="As any bid",
    ),
    "ten_bid_set": Label(
        "A bid of ten or more, missed", "0 or below, such as −100.", blank="As any bid"
    ),
    "bid_values": Label(
        "Bids with a special value",
        "One to a line, as for a Boston bid. Begin with “Blind” for a bid made blind.",
    ),
    "double_bid_sets": Label("Taking twice your bid is a set", "Bid 4 and take 8: you are set."),
    "boston_bonus": Label("Bonus for a Boston", "A Boston is taking every trick in a hand."),
    "boston_wins": Label("A Boston wins the game", "At once, whatever the score."),
    "first_hand_bids_itself": Label(
        "The first hand bids itself", "Nobody bids, and each trick scores 10."
    ),
    "first_hand_minimum": Label(
        "Tricks needed in the first hand", "Take fewer and you lose the game.", blank="No minimum"
    ),
    "nil": Label(
        "Nil is worth", "Won or lost. Leave empty to play without nil or blind nil.", blank="No nil"
    ),
    "blind_nil": Label(
        "Blind nil is worth",
        "Nil, bid before looking at your cards. Leave empty to play without it.",
        blank="No blind nil",
    ),
    "zero_is_nil": Label("A bid of 0 means nil", "Otherwise 0 is a plain bid with no bonus."),
    "failed_nil_tricks": Label(
        "A failed nil’s tricks",
        choices={
            "bags": "Are bags",
            "help": "Count toward the partner’s bid",
            "bags_no_points": "Are bags, but score no points",
            "ignored": "Count for nothing",
        },
    ),
    "double_nil": Label(
        "When both partners bid nil",
        choices={
            "separate": "Each nil scores by itself",
            "separate_no_bags": "Each by itself, with no bags",
            "together": "Both win or both lose, no bags",
        },
    ),
    "blind_deficit": Label(
        "Points behind to bid blind", "Blind nil too. With 0, anyone may bid blind."
    ),
    "blind_bid": Label(
        "Bidding a number blind",
        "Careful: with “exactly”, even one extra trick sets the bid.",
        choices={
            "exact": "Must be made exactly",
            "at_least": "Extra tricks are allowed",
            "off": "Not allowed",
        },
    ),
    "blind_bid_made": Label("A blind bid wins", "Points for each trick bid."),
    "blind_bid_set": Label("A missed blind bid loses", "Points for each trick bid."),
    "blind_bid_min": Label("Lowest blind bid", "Many tables ask for 6 or 7."),
    "bag_points": Label("Each bag scores", "A bag is a trick over your bid. May be 0 or below."),
    "bag_limit": Label(
        "Bags that bring a penalty", "A bag is a trick over your bid.", blank="No penalty"
    ),
    "bag_penalty": Label("The bag penalty", "Points lost on reaching that many bags."),
    "bags_carry": Label(
        "Leftover bags carry on", "Otherwise the count goes back to 0 after a penalty."
    ),
    "renege": Label(
        "A side that reneges",
        "A renege is failing to follow suit when you could. Careful: a raised bid that is still "
        "made scores more, so raising it can pay the offender.",
        choices={
            "set": "Is set",
            "add_tricks": "Has its bid raised",
            "lose_tricks": "Loses tricks",
            "give_tricks": "Gives tricks to the opponents",
            "set_and_opponents_make": "Is set, and the opponents make",
            "forfeit": "Loses the game",
        },
    ),
    "renege_tricks": Label("Tricks for each renege", "Added to the bid, lost or given."),
    "max_reneges": Label("Reneges that lose the game", blank="No limit"),
    "bidding": Label(
        "Style of bidding",
        choices={
            "free": "Bid what you like",
            "suicide": "Suicide: one partner bids nil",
            "mirror": "Mirror: bid your spades",
            "whiz": "Whiz: bid your spades, or nil",
        },
    ),
    "min_team_bid": Label("Lowest bid for a side", "Called “board”, and often 4. 0 for none."),
    "max_team_bid": Label("Highest bid for a side", blank="No limit"),
    "min_table_bid": Label(
        "Lowest total of all bids", "Below this the hand is dealt again. 0 for none."
    ),
    "forbidden_bids": Label("Bids that a side may not make", "Put commas between them."),
    "bids_by": Label(
        "Partners bid", choices={"player": "One bid each", "team": "One bid for the team"}
    ),
    "trick_word": Label("Tricks or books", choices={"tricks": "Tricks", "books": "Books"}),
    "direction": Label(
        "Deal and play go",
        choices={"clockwise": "Clockwise", "counterclockwise": "Counterclockwise"},
    ),
    "opening_lead": Label(
        "The first lead",
        choices={
            "left_of_dealer": "The player after the dealer",
            "two_of_clubs": "Whoever holds the 2 of clubs",
        },
    ),
    "nil_pass": Label("Cards swapped for a nil", "Between the bidder and their partner."),
    "blind_nil_pass": Label(
        "Cards swapped for a blind nil", "Between the bidder and their partner."
    ),
    "face_up_cards": Label("Cards dealt face up", "To each player, up to 4."),
    "kitty": Label(
        "The kitty",
        "Cards left over from the deal.",
        choices={
            "none": "No kitty",
            "two_of_spades": "Goes to the 2 of spades",
            "highest_bid": "Goes to the highest bidder",
        },
    ),
    "jokers": Label("Play with jokers", "They are the two highest spades."),
    "misdeal_when": Label(
        "A player may call a misdeal with", "In your own words, such as “no spades”."
    ),
    "misdeal_dealer": Label(
        "After a misdeal",
        choices={"same": "The same player deals again", "next": "The deal passes on"},
    ),
    "top_trumps": Label(
        "Cards above the ace of spades", "Highest first, with commas between them."
    ),
    "cards_removed": Label(
        "Cards taken out of the deck", "Usually one two for each joker. 2H is the 2 of hearts."
    ),
    "spades_lead": Label(
        "Spades may be led",
        choices={"once_broken": "Once they are broken", "any_time": "At any time"},
    ),
    "dealer_chosen_by": Label(
        "The first dealer",
        choices={
            "high_card": "Cuts the highest card",
            "first_diamond": "Gets the first diamond",
            "agreed": "Is agreed by the table",
        },
    ),
    "first_bid": Label(
        "The first bid",
        choices={
            "left_of_dealer": "The player after the dealer",
            "non_dealing_team": "The team that did not deal",
        },
    ),
    "penalties": Label(
        "Named penalties",
        "One to a line, in tricks or points, as for table talk. The scorepad offers each by name.",
    ),
    "own_rules": Label("Your own rules", "One to a line. They go on the rule sheet as typed."),
}

# With the deck, these are the questions that split real tables. The rest are behind "More".
BASICS = ("target", "min_team_bid", "nil", "bag_limit", "renege")
GROUPS: tuple[Group, ...] = (
    Group(
        "The table", ("layout", "bids_by", "trick_word", "direction", "opening_lead", "spades_lead")
    ),
    Group("The deck", ("jokers", "top_trumps", "cards_removed", "tricks_per_hand")),
    Group(
        "The deal", ("dealer_chosen_by", "face_up_cards", "kitty", "misdeal_when", "misdeal_dealer")
    ),
    Group(
        "Bidding",
        (
            "bidding",
            "first_bid",
            "max_team_bid",
            "forbidden_bids",
            "min_table_bid",
            "first_hand_bids_itself",
        ),
    ),
    Group(
        "Sets and bags", ("set_score", "double_bid_sets", "bag_points", "bag_penalty", "bags_carry")
    ),
    Group("Nil", ("zero_is_nil", "failed_nil_tricks", "double_nil", "nil_pass")),
    Group(
        "Blind bids",
        (
            "blind_deficit",
            "blind_nil",
            "blind_nil_pass",
            "blind_bid",
            "blind_bid_min",
            "blind_bid_made",
            "blind_bid_set",
        ),
    ),
    Group("Big bids", ("ten_bid_made", "ten_bid_set", "bid_values", "boston_bonus", "boston_wins")),
    Group("Penalties", ("renege_tricks", "max_reneges", "penalties")),
    Group(
        "Other ways to end",
        (
            "max_hands",
            "min_hands",
            "time_limit_minutes",
            "max_sets",
            "max_sets_in_a_row",
            "floor",
            "first_hand_minimum",
        ),
    ),
    Group("Close games", ("both_past_target", "level_game")),
    Group("In your own words", ("own_rules",)),
)
