"""Offers to buy back after a first loss, and their answers.

An answer is kept on the match that was lost, so a correction that changes the loser ends it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tournaments.engine.fixtures import EntryId, Side, with_ancestors
from tournaments.engine.formats.base import Format, SetupError
from tournaments.engine.planning.state import StageState, TournamentState
from tournaments.engine.results import BuyBack, MatchState


class Offer(NamedTuple):
    stage: int
    lost: MatchState
    side: Side
    status: BuyBack
    # No match that depends on the answer has been called.
    can_change: bool


def loser(match: MatchState) -> Side:
    """The side that did not go on. Empty until one has."""
    return () if match.advanced is None else match.sides[1 - match.advanced] or ()


def with_offer(
    kind: Format,
    before: MatchState,
    after: MatchState,
    settled: Mapping[str, MatchState],
    withdrawn: frozenset[EntryId],
) -> MatchState:
    """`after`, with the offer that its result calls for. To withdraw is to decline."""
    status = before.buy_back
    if after.advanced != before.advanced:
        is_due = after.advanced is not None and kind.offers_buy_back(after, settled)
        status = "offered" if is_due else None
    if status == "offered" and not withdrawn.isdisjoint(loser(after)):
        status = "declined"
    return after if status == after.buy_back else replace(after, buy_back=status)


def offers(state: TournamentState) -> list[Offer]:
    """Every offer, open or answered, in playing order. An early end closes the open ones."""
    found = []
    for stage in state.stages:
        lost = [match for match in stage.matches if match.buy_back]
        fixed = _built_on(state, stage) if lost else set()
        found += [
            Offer(stage.number, match, loser(match), match.buy_back, match.key not in fixed)
            for match in lost
            if match.buy_back and not (state.ended and match.buy_back == "offered")
        ]
    return found


def latest_offer(state: TournamentState, entry: EntryId) -> Offer:
    for offer in reversed(offers(state)):
        if entry in offer.side:
            return offer
    raise SetupError("That entry has no offer to buy back.")


def answer(state: TournamentState, chosen: Sequence[Offer], status: BuyBack) -> TournamentState:
    """Answer offers, or with "offered" take their answers back. Plan again afterwards."""
    if state.ended:
        raise SetupError("The tournament has been ended.")
    for offer in chosen:
        if not offer.can_change:
            raise SetupError("A match that depends on the answer has been called, so it stands.")
        if status != "declined" and not state.withdrawn.isdisjoint(offer.side):
            raise SetupError("That entry has withdrawn. Bring it back first.")
    for stage in state.stages:
        lost = (
            replace(each.lost, buy_back=status) for each in chosen if each.stage == stage.number
        )
        state = state.with_stage(stage.with_matches(lost))
    return state


def _built_on(state: TournamentState, stage: StageState) -> set[str]:
    """The keys of matches whose losers' places have led to a match that was called."""
    later = (match for each in state.stages[stage.number :] for match in each.matches)
    if state.ended or any(match.called for match in later):
        return {match.key for match in stage.matches}
    fixtures = [match.fixture for match in stage.matches]
    fixed = with_ancestors(fixtures, (match.key for match in stage.matches if match.called))
    return {
        feed.key
        for fixture in fixtures
        if fixture.key in fixed
        for feed in fixture.feeds
        if feed.takes == "loser"
    }
