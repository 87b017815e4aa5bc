"""A sheet and a hand give a new sheet, or an error."""

from collections.abc import Iterable
from dataclasses import replace

from rules import values
from rules.bidding import broken_restrictions
from rules.ending import judge
from rules.errors import RestrictionError, RulesError, inside
from rules.hand import Hand
from rules.options import parse_rules
from rules.parsing import parse_hand, parse_start
from rules.scoring import SideScore, score_side
from rules.sheet import EndedBy, Note, Row, Sheet, Tally

MAX_HANDS = 500


def score_game(rules: object = None, hands: object = None, start: object = None) -> Sheet:
    """Score a game given as JSON values. Raises `RulesError`, whose path names the fault."""
    sheet = blank_sheet(rules, start)
    with inside("hands"):
        listed = values.items([] if hands is None else hands, MAX_HANDS, "hands")
    for index, hand in enumerate(listed):
        with inside("hands", index):
            sheet = play(sheet, parse_hand(sheet.rules, hand))
    return sheet


def blank_sheet(rules: object = None, start: object = None) -> Sheet:
    with inside("rules"):
        parsed = parse_rules(rules)
    with inside("start"):
        return Sheet(parsed, parse_start(parsed, start))


def play(sheet: Sheet, hand: Hand) -> Sheet:
    """Add a new hand, holding it to every rule."""
    if sheet.finished:
        raise RulesError("The game has already ended.")
    if len(sheet.rows) >= MAX_HANDS:
        raise RulesError(f"A game holds at most {MAX_HANDS} hands.")
    if not hand.override and (broken := next(broken_restrictions(sheet, hand), None)):
        raise RestrictionError(broken, "bids")
    return _add(sheet, hand)


def replay(sheet: Sheet, hands: Iterable[Hand]) -> Sheet:
    """Add hands that were really played. They stand, even where a correction has since put them
    past the end of the game or in breach of a bidding restriction: that earns a warning."""
    for hand in hands:
        number = len(sheet.rows) + 1
        if sheet.finished:
            note = Note(number, "not_counted", "The game had ended, so this hand is not counted.")
            sheet = _warn(_add_unscored(sheet, hand, counted=False), note)
            continue
        broken = [] if hand.override else list(broken_restrictions(sheet, hand))
        with inside("hands", number - 1):
            sheet = _warn(_add(sheet, hand), *(Note(number, "restriction", why) for why in broken))
    return sheet


def _add(sheet: Sheet, hand: Hand) -> Sheet:
    _check_turn(sheet, hand)
    rules, number = sheet.rules, len(sheet.rows) + 1
    for side in range(rules.sides):
        if (contract := hand.contract(side) or 0) > rules.tricks_per_hand:
            message = f"A side bid {contract} of {rules.tricks(rules.tricks_per_hand)}: a sure set."
            sheet = _warn(sheet, Note(number, "overbid", message))
    if hand.time_called:
        sheet = replace(sheet, time_called=True)
    if not hand.tricks:
        return _add_unscored(sheet, hand)

    scores = [score_side(rules, hand, side, bags) for side, bags in enumerate(sheet.bags)]
    tallies = tuple(_tally(sheet, hand, side, score) for side, score in enumerate(scores))
    row = Row(number, hand, tuple(score.lines for score in scores), tallies)
    played = sheet.hands_played + 1
    return judge(
        replace(sheet, tallies=tallies, rows=(*sheet.rows, row), hands_played=played), hand
    )


def _check_turn(sheet: Sheet, hand: Hand) -> None:
    if sheet.awaits_tricks:
        raise RulesError(f"Hand {len(sheet.rows)} has no {sheet.rules.trick_word} yet.")
    if sheet.next_bids_itself and hand.bids:
        raise RulesError("The first hand bids itself, so it has no bids.", "bids")
    if not (sheet.next_bids_itself or hand.bids or hand.misdeal):
        raise RulesError("This hand needs its bids.", "bids")


def _tally(sheet: Sheet, hand: Hand, side: int, score: SideScore) -> Tally:
    rules, before = sheet.rules, sheet.tallies[side]
    was_set = any(line.kind == "set" for line in score.lines)
    sets = before.sets + was_set
    reneges = before.reneges + sum(renege.side == side for renege in hand.reneges)
    max_reneges = 1 if rules.renege == "forfeit" else rules.max_reneges
    first_hand_minimum = rules.first_hand_minimum if sheet.hands_played == 0 else None
    out: dict[EndedBy, object] = {
        "renege": max_reneges and reneges >= max_reneges,
        "first_hand": first_hand_minimum and sum(hand.tricks[side]) < first_hand_minimum,
        "sets": rules.max_sets and sets >= rules.max_sets,
    }
    return Tally(
        score=before.score + sum(line.points for line in score.lines),
        bags=score.bags,
        sets=sets,
        sets_in_a_row=before.sets_in_a_row + 1 if was_set else 0,
        all_bags=before.all_bags + score.new_bags,
        reneges=reneges,
        out_for=before.out_for | {cause for cause, holds in out.items() if holds},
    )


def _add_unscored(sheet: Sheet, hand: Hand, counted: bool = True) -> Sheet:
    row = Row(len(sheet.rows) + 1, hand, ((),) * sheet.rules.sides, sheet.tallies, counted)
    return replace(sheet, rows=(*sheet.rows, row))


def _warn(sheet: Sheet, *notes: Note) -> Sheet:
    return replace(sheet, warnings=(*sheet.warnings, *notes)) if notes else sheet
