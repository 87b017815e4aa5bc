"""How long a game and a whole tournament take."""

from collections.abc import Sequence
from math import ceil, inf
from typing import NamedTuple

from rules.options import Rules
from scorekeeper.wording import counted
from tournaments.engine.estimates.stages import StagePlan, entrant_count

# Round figures, not measurements. `assumptions` tells the organizer so.
HAND_MINUTES = 5
POINTS_A_HAND = 50
CHANGEOVER_MINUTES = 5
# About four times what 256 teams play in ten rounds. More is almost surely a slip in the set-up.
MOST_PLAYABLE_MATCHES = 5000


class Estimate(NamedTuple):
    """`fewest_each` and `most_each` are the matches that one entry may play."""

    minutes: int
    matches: int
    fewest_each: int
    most_each: int

    @property
    def warnings(self) -> list[str]:
        if self.matches <= MOST_PLAYABLE_MATCHES:
            return []
        return [
            f"This set-up makes {self.matches:,} matches, up to {self.most_each:,} for one entry, "
            "which is likely too many to play. Choose fewer rounds or smaller groups."
        ]


def game_minutes(rules: Rules) -> float:
    """From the first deal to the last trick. When time is called, the hand is finished."""
    by_clock = rules.time_limit_minutes + HAND_MINUTES if rules.time_limit_minutes else inf
    shortest = (rules.min_hands or 0) * HAND_MINUTES
    return max(shortest, min(_hands(rules) * HAND_MINUTES, by_clock))


def assumptions(rules: Rules) -> list[str]:
    said = [f"A hand takes about {HAND_MINUTES} minutes to deal, bid and play."]
    if rules.target:
        hands = counted(ceil(rules.target / POINTS_A_HAND), "hand")
        said.append(
            f"The winners make about {POINTS_A_HAND} points a hand, "
            f"so reaching {rules.target} takes {hands}."
        )
    if rules.min_hands:
        said.append(f"A game lasts at least {counted(rules.min_hands, 'hand')}.")
    if rules.max_hands:
        said.append(f"A game stops after {counted(rules.max_hands, 'hand')}.")
    if rules.time_limit_minutes:
        clock = counted(rules.time_limit_minutes, "minute")
        said.append(f"Time is called after {clock}, and the hand in play is finished.")
    return [
        *said,
        f"That makes {game_minutes(rules):.0f} minutes a game, "
        f"and it takes {CHANGEOVER_MINUTES} more to change tables.",
        "Every match that might be needed is played, to its last game, and breaks are as planned.",
        "These are rules of thumb: your players may be quicker or slower.",
    ]


def estimate(stages: Sequence[StagePlan], count: int, tables: int | None) -> Estimate:
    """For stages that pass `check_stages`. `tables` is None for as many as are needed."""
    minutes, matches, fewest, most = 0.0, 0, 0, 0
    before, all_still_in = None, True
    for stage in stages:
        all_still_in &= (stage.take or count) == count
        count = entrant_count(before, stage, count)
        a_match = stage.games * game_minutes(stage.rules) + CHANGEOVER_MINUTES
        length = stage.format.length(count, tables, a_match)
        # A match that is called just before the clock stops is played out.
        clock = stage.format.minutes_limit()
        lasts = clock + a_match if clock else length.sittings * a_match
        finishes = stage.finishes_after(minutes, lasts, a_match)
        # Nobody is sure of a match in a stage that the clock may cut short.
        all_still_in &= finishes >= minutes + lasts
        minutes = finishes
        matches += length.matches
        fewest += length.fewest_each if all_still_in else 0
        most += length.most_each
        before = stage
    return Estimate(ceil(minutes), matches, fewest, most)


def _hands(rules: Rules) -> float:
    to_target = ceil(rules.target / POINTS_A_HAND) if rules.target else inf
    return min(to_target, rules.max_hands or inf)
