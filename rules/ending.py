"""When a game ends, and who wins it. The winner is not always the side with more points."""

from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

from rules import values
from rules.errors import RulesError, inside
from rules.hand import Hand
from rules.options import Rules
from rules.scoring import is_boston
from rules.sheet import EndedBy, Sheet, Tally

PRECEDENCE: tuple[EndedBy, ...] = get_args(EndedBy)


def judge(sheet: Sheet, hand: Hand) -> Sheet:
    """End the sheet if the hand just scored ends the game. A tie at the top plays on."""
    rules, sides = sheet.rules, range(sheet.rules.sides)
    out = [_out_for(rules, tally) for tally in sheet.tallies]
    bostons = [side for side in sides if rules.boston_wins and is_boston(rules, hand, side)]
    due: dict[EndedBy, object] = {
        "boston": bostons,
        "target": rules.target and max(sheet.scores) >= rules.target,
        "hand_limit": rules.max_hands and sheet.hands_played >= rules.max_hands,
        "time": sheet.time_called,
    }
    causes = {cause for cause, holds in due.items() if holds}.union(*out)
    still_in = [side for side in sides if not out[side]] or sides
    winner = _leader(sheet.scores, bostons or still_in)
    if not causes or winner is None:
        return sheet
    return replace(sheet, winner=winner, ended_by=min(causes, key=PRECEDENCE.index))


def declare(sheet: Sheet, result: object) -> Sheet:
    """End a sheet by totals from paper, or by a forfeit. Either outranks its hands."""
    given = values.record(result, ("scores", "forfeit", "winner"), "A result")
    sides = list(range(sheet.rules.sides))
    if (given.get("scores") is None) == (given.get("forfeit") is None):
        raise RulesError("A result gives either the scores or the side that forfeits.", "scores")

    if given.get("forfeit") is not None:
        with inside("forfeit"):
            sides.remove(values.whole_number(given["forfeit"], 0, sides[-1], "The side"))
        sheet = replace(sheet, ended_by="forfeit")
    else:
        with inside("scores"):
            tallies = tuple(
                Tally(values.whole_number(score, -values.MAX_POINTS, values.MAX_POINTS, "A score"))
                for score in values.one_a_side(given["scores"], len(sides), "scores")
            )
        sheet = replace(sheet, tallies=tallies, ended_by="totals")

    with inside("winner"):
        winner = _leader(sheet.scores, sides)
        if given.get("winner") is not None:
            winner = values.whole_number(given["winner"], 0, sheet.rules.sides - 1, "The winner")
        if winner is None:
            raise RulesError("The scores are level, so say who won.")
        if winner not in sides:
            raise RulesError("The side that forfeits cannot be the winner.")
    return replace(sheet, winner=winner)


def _out_for(rules: Rules, tally: Tally) -> set[EndedBy]:
    """The floor and a run of sets are judged afresh; the causes on the tally last."""
    causes = set(tally.out_for)
    if rules.max_sets_in_a_row and tally.sets_in_a_row >= rules.max_sets_in_a_row:
        causes.add("sets")
    if rules.floor is not None and tally.score <= rules.floor:
        causes.add("floor")
    return causes


def _leader(scores: list[int], sides: Iterable[int]) -> int | None:
    first, *others = sorted(sides, key=lambda side: -scores[side])
    return None if others and scores[others[0]] == scores[first] else first
