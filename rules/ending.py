"""When a game ends, and who wins it. The winner is not always the side with more points."""

from collections.abc import Callable, Iterator, Sequence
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
    """End the sheet if the hand just scored ends the game. `level_game` settles a tie."""
    rules, sides = sheet.rules, range(sheet.rules.sides)
    out = [_out_for(rules, tally) for tally in sheet.tallies]
    bostons = [side for side in sides if rules.boston_wins and is_boston(rules, hand, side)]
    long_enough = sheet.hands_played >= (rules.min_hands or 0)
    due: dict[EndedBy, object] = {
        "boston": bostons,
        "target": long_enough and rules.target and max(sheet.scores) >= rules.target,
        "hand_limit": rules.max_hands and sheet.hands_played >= rules.max_hands,
        "time": long_enough and sheet.time_called,
    }
    causes = {cause for cause, holds in due.items() if holds}.union(*out)
    if not causes:
        return sheet
    still_in = [side for side in sides if not out[side]]
    leaders = _leaders(sheet, bostons or _contenders(sheet, hand, still_in) or sides)
    if len(leaders) > 1 and rules.level_game != "draw":
        return sheet
    return replace(sheet, winner=_only(leaders), ended_by=min(causes, key=PRECEDENCE.index))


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
        leaders = _best(sides, lambda side: sheet.scores[side])
        if given.get("winner") is not None:
            leaders = [values.whole_number(given["winner"], 0, sheet.rules.sides - 1, "The winner")]
        may_draw = sheet.rules.level_game == "draw" and sheet.ended_by == "totals"
        if len(leaders) > 1 and not may_draw:
            raise RulesError("The scores are level, so say who won.")
        if leaders[0] not in sides:
            raise RulesError("The side that forfeits cannot be the winner.")
    return replace(sheet, winner=_only(leaders))


def doubts_about_start(rules: Rules, scores: Sequence[int]) -> Iterator[str]:
    """Name each score that would have ended the game already, and so is likely a slip of the thumb.

    It is only a doubt, because a tie may have played on.
    """
    for score in dict.fromkeys(filter(None, scores)):
        if rules.target and score >= rules.target:
            yield f"A side starts on {score}, but the game is to {rules.target}."
        elif rules.floor is not None and score <= rules.floor:
            message = f"A side starts on {score}, but falling to {rules.floor} loses the game."
            yield message.replace("-", "−")


def _only(leaders: list[int]) -> int | None:
    return leaders[0] if len(leaders) == 1 else None


def _out_for(rules: Rules, tally: Tally) -> set[EndedBy]:
    """The floor and a run of sets are judged afresh; the causes on the tally last."""
    causes = set(tally.out_for)
    if rules.max_sets_in_a_row and tally.sets_in_a_row >= rules.max_sets_in_a_row:
        causes.add("sets")
    if rules.floor is not None and tally.score <= rules.floor:
        causes.add("floor")
    return causes


def _contenders(sheet: Sheet, hand: Hand, still_in: list[int]) -> list[int]:
    """The sides whose scores are compared."""
    target = sheet.rules.target
    past = [side for side in still_in if target and sheet.scores[side] >= target]
    if sheet.rules.both_past_target == "higher_bid" and past:
        return _best(past, lambda side: hand.contract(side) or 0)
    return still_in


def _leaders(sheet: Sheet, sides: Sequence[int]) -> list[int]:
    leaders = _best(sides, lambda side: sheet.scores[side])
    if sheet.rules.level_game == "fewer_bags":
        return _best(leaders, lambda side: -sheet.tallies[side].all_bags)
    return leaders


def _best(sides: Sequence[int], measure: Callable[[int], int]) -> list[int]:
    most = max(map(measure, sides))
    return [side for side in sides if measure(side) == most]
