"""Every house rule, with its `standard` value. The annotations say what each accepts."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple, get_args, get_origin, get_type_hints

from rules import lists, values
from rules.cards import JOKERS, PACK
from rules.errors import RulesError, inside
from rules.presets import PRESETS


class Layout(NamedTuple):
    sides: int
    partners: int
    tricks: int


LAYOUTS = {
    "partners": Layout(sides=2, partners=2, tricks=13),
    "two_player": Layout(sides=2, partners=1, tricks=13),
    "three_player": Layout(sides=3, partners=1, tricks=17),
    "solo": Layout(sides=4, partners=1, tricks=13),
}


class Between(NamedTuple):
    low: int
    high: int


POINTS = Between(0, values.MAX_POINTS)
SIGNED_POINTS = Between(-values.MAX_POINTS, values.MAX_POINTS)
TRICKS = Between(0, values.MAX_TRICKS)
COUNT = Between(1, 100)
CARDS = Between(0, 4)


@dataclass(frozen=True)
class Rules:
    preset: str = "standard"

    layout: Literal["partners", "two_player", "three_player", "solo"] = "partners"
    tricks_per_hand: Annotated[int, Between(1, TRICKS.high)] = 13

    target: Annotated[int | None, Between(1, values.MAX_POINTS)] = 500
    max_hands: Annotated[int | None, COUNT] = None
    time_limit_minutes: Annotated[int | None, Between(1, 24 * 60)] = None
    floor: Annotated[int | None, SIGNED_POINTS] = None
    max_sets: Annotated[int | None, COUNT] = None
    max_sets_in_a_row: Annotated[int | None, COUNT] = None
    min_hands: Annotated[int | None, COUNT] = None
    both_past_target: Literal["higher_score", "higher_bid"] = "higher_score"
    level_game: Literal["extra_hand", "fewer_bags", "draw"] = "extra_hand"

    set_score: Literal["minus_bid", "zero", "shortfall"] = "minus_bid"
    ten_bid_made: Annotated[int | None, POINTS] = None
    ten_bid_set: Annotated[int | None, Between(-values.MAX_POINTS, 0)] = None
    bid_values: Annotated[tuple[lists.BidValue, ...], lists.BID_VALUES] = ()
    double_bid_sets: bool = False
    boston_bonus: Annotated[int, POINTS] = 0
    boston_wins: bool = False
    first_hand_bids_itself: bool = False
    first_hand_minimum: Annotated[int | None, TRICKS] = None

    nil: Annotated[int | None, POINTS] = 100
    blind_nil: Annotated[int | None, POINTS] = 200
    zero_is_nil: bool = True
    failed_nil_tricks: Literal["bags", "help", "bags_no_points", "ignored"] = "bags"
    double_nil: Literal["separate", "separate_no_bags", "together"] = "separate"

    blind_deficit: Annotated[int, POINTS] = 100
    blind_bid: Literal["exact", "at_least", "off"] = "exact"
    blind_bid_made: Annotated[int, POINTS] = 20
    blind_bid_set: Annotated[int, POINTS] = 20
    blind_bid_min: Annotated[int, TRICKS] = 1

    bag_points: Annotated[int, Between(-100, 100)] = 1
    bag_limit: Annotated[int | None, COUNT] = 10
    bag_penalty: Annotated[int, POINTS] = 100
    bags_carry: bool = True

    renege: Literal[
        "set", "add_tricks", "lose_tricks", "give_tricks", "set_and_opponents_make", "forfeit"
    ] = "set"
    renege_tricks: Annotated[int, TRICKS] = 3
    max_reneges: Annotated[int | None, COUNT] = None

    bidding: Literal["free", "suicide", "mirror", "whiz"] = "free"
    min_team_bid: Annotated[int, TRICKS] = 0
    max_team_bid: Annotated[int | None, TRICKS] = None
    min_table_bid: Annotated[int, TRICKS] = 0
    forbidden_bids: Annotated[tuple[int, ...], lists.BIDS] = ()

    # These change no arithmetic. They drive the prompts and the rule sheet.
    bids_by: Literal["player", "team"] = "player"
    trick_word: Literal["tricks", "books"] = "tricks"
    direction: Literal["clockwise", "counterclockwise"] = "clockwise"
    opening_lead: Literal["left_of_dealer", "two_of_clubs"] = "left_of_dealer"
    nil_pass: Annotated[int, CARDS] = 0
    blind_nil_pass: Annotated[int, CARDS] = 2
    face_up_cards: Annotated[int, CARDS] = 0
    kitty: Literal["none", "two_of_spades", "highest_bid"] = "none"
    jokers: bool = False
    misdeal_when: str = ""
    misdeal_dealer: Literal["same", "next"] = "same"
    top_trumps: Annotated[tuple[str, ...], lists.TRUMPS] = ()
    cards_removed: Annotated[tuple[str, ...], lists.CARDS_OUT] = ()
    spades_lead: Literal["once_broken", "any_time"] = "once_broken"
    dealer_chosen_by: Literal["high_card", "first_diamond", "agreed"] = "high_card"
    first_bid: Literal["left_of_dealer", "non_dealing_team"] = "left_of_dealer"
    penalties: Annotated[tuple[lists.Penalty, ...], lists.PENALTIES] = ()
    own_rules: Annotated[tuple[str, ...], lists.OWN_RULES] = ()

    @property
    def sides(self) -> int:
        return LAYOUTS[self.layout].sides

    @property
    def partners(self) -> int:
        """Players on each side."""
        return LAYOUTS[self.layout].partners

    @property
    def players(self) -> int:
        return self.sides * self.partners

    @property
    def above_the_ace(self) -> tuple[str, ...]:
        """The trumps that beat the ace of spades, highest first."""
        return self.top_trumps or (JOKERS if self.jokers else ())

    @property
    def deck_size(self) -> int:
        jokers = sum(card in JOKERS for card in self.above_the_ace)
        return len(PACK) + jokers - len(self.cards_removed)

    @property
    def spare_cards(self) -> int:
        """How many cards the deal leaves over. Below 0, the deck is too small."""
        return self.deck_size - self.players * self.tricks_per_hand

    def bid_value(self, bid: int, blind: bool) -> lists.BidValue | None:
        listed = (each for each in self.bid_values if (each.bid, each.blind) == (bid, blind))
        return next(listed, None)

    def tricks(self, count: int) -> str:
        """A count in the table's own word: "1 trick", "3 books"."""
        return f"{count} {self.trick_word[:-1] if abs(count) == 1 else self.trick_word}"

    def as_offered(self) -> "Rules":
        """The rules as players are told them: with no nil there is no blind nil either.

        Scoring does not use this. A blind nil is scored wherever `blind_nil` gives it a value.
        """
        return replace(self, blind_nil=None) if self.nil is None else self

    def as_json(self) -> dict[str, object]:
        return {
            name: list(map(lists.item_as_json, value)) if isinstance(value, tuple) else value
            for name, value in vars(self).items()
        }


@dataclass(frozen=True)
class Option:
    """What one field of `Rules` accepts. Forms and the API schema are built from these."""

    name: str
    kind: type
    choices: tuple[str, ...] = ()
    between: Between | None = None
    nullable: bool = False
    items: lists.ListOf | None = None

    def read(self, value: object) -> object:
        """Check a JSON value, and return it as `Rules` holds it."""
        if value is None and self.nullable:
            return None
        if self.items:
            return self.items.read(value, self.name)
        if self.between:
            values.whole_number(value, *self.between, self.name)
        elif self.choices:
            values.choice(value, self.choices, self.name)
        elif self.kind is bool:
            values.flag(value, self.name)
        else:
            values.text(value, self.name)
        return value


def _option(name: str, hint: type) -> Option:
    if get_origin(hint) is Literal:
        return Option(name, str, choices=get_args(hint))
    if get_origin(hint) is Annotated:
        held, limits = get_args(hint)
        if isinstance(limits, lists.ListOf):
            return Option(name, list, items=limits)
        return Option(name, int, between=limits, nullable=held is not int)
    return Option(name, hint)


OPTIONS = {
    name: _option(name, hint)
    for name, hint in get_type_hints(Rules, include_extras=True).items()
    if name != "preset"
}


def parse_rules(*layers: object) -> Rules:
    """Read `{"preset": ..., option: value}`, or a preset's name. Later layers override earlier."""
    chosen: dict[str, object] = {}
    for layer in layers:
        changes = _changes(layer)
        if changes.get("layout", chosen.get("layout")) != chosen.get("layout"):
            chosen.pop("tricks_per_hand", None)
        chosen |= changes
    layout = LAYOUTS[str(chosen.get("layout", Rules.layout))]
    rules = Rules(**{"tricks_per_hand": layout.tricks, **chosen})  # type: ignore[arg-type]
    _check_together(rules)
    _check_deck(rules)
    return rules


def _changes(layer: object) -> dict[str, object]:
    if layer is None:
        return {}
    given = {"preset": layer} if isinstance(layer, str) else layer
    given = values.record(given, ["preset", *OPTIONS], "The rules")
    with inside("preset"):
        preset = values.choice(given.get("preset", "standard"), PRESETS, "preset")
    changes = PRESETS[preset] | given
    for name, value in given.items():
        if name != "preset":
            with inside(name):
                changes[name] = OPTIONS[name].read(value)
    if isinstance(trumps := changes.get("top_trumps"), tuple) and trumps:
        changes.setdefault("jokers", _has_joker(trumps))
    return changes


def _has_joker(cards: tuple[str, ...]) -> bool:
    return any(card in JOKERS for card in cards)


def _check_together(rules: Rules) -> None:
    if not (rules.target or rules.max_hands or rules.time_limit_minutes):
        raise RulesError(
            "A game needs a way to end: set target, max_hands or time_limit_minutes.", "target"
        )
    if (rules.ten_bid_made is None) != (rules.ten_bid_set is None):
        missing = "ten_bid_made" if rules.ten_bid_made is None else "ten_bid_set"
        raise RulesError("Give both ten_bid_made and ten_bid_set, or neither.", missing)
    if rules.max_team_bid is not None and rules.max_team_bid < rules.min_team_bid:
        raise RulesError("max_team_bid is below min_team_bid: no bid is legal.", "max_team_bid")
    lowest = max(rules.min_team_bid, int(rules.zero_is_nil))
    bids = set(range(lowest, (rules.max_team_bid or rules.tricks_per_hand) + 1))
    if bids and bids <= set(rules.forbidden_bids):
        raise RulesError("forbidden_bids leaves no legal bid: take one out.", "forbidden_bids")
    if rules.min_hands and rules.max_hands and rules.min_hands > rules.max_hands:
        raise RulesError("min_hands is above max_hands: lower it, or raise the other.", "min_hands")
    if rules.renege == "give_tricks" and rules.sides > 2:
        raise RulesError(
            "give_tricks needs two sides: choose lose_tricks, or change layout.", "renege"
        )
    if any(abs(penalty.tricks or 0) > rules.tricks_per_hand for penalty in rules.penalties):
        most = rules.tricks(rules.tricks_per_hand)
        raise RulesError(f"One of penalties is more than a hand's {most}: lower it.", "penalties")


def _check_deck(rules: Rules) -> None:
    if rules.top_trumps and rules.jokers != _has_joker(rules.top_trumps):
        raise RulesError(
            "top_trumps has no joker: add one to it, or turn off jokers."
            if rules.jokers
            else "top_trumps has a joker: take it out, or turn on jokers.",
            "top_trumps",
        )
    if not rules.cards_removed:
        return
    with inside("cards_removed"):
        if both := [card for card in rules.cards_removed if card in rules.top_trumps]:
            raise RulesError(f"{both[0]} is in cards_removed and in top_trumps: keep it in one.")
        if rules.kitty == "two_of_spades" and "2S" in rules.cards_removed:
            raise RulesError("2S is in cards_removed, so nobody can hold it: change kitty.")
        spare = rules.spare_cards
        if spare < 0 or (spare and rules.kitty == "none" and rules.players > 2):
            cards = "1 card" if abs(spare) == 1 else f"{abs(spare)} cards"
            fault, mend = ("too few", "fewer") if spare < 0 else ("too many", "more")
            raise RulesError(
                f"A deck of {rules.deck_size} is {cards} {fault} to deal {rules.tricks_per_hand} "
                f"each: list {abs(spare)} {mend} in cards_removed, or change tricks_per_hand."
            )
