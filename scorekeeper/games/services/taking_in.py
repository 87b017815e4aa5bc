"""Taking in the hands of a phone that cannot reach the server."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.errors import RulesError
from rules.parsing import parse_hand
from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.games.queries.games import Scored, current_game
from scorekeeper.games.services.games import Change, locked
from scorekeeper.games.services.hands import put_hand

REASON = "Taken in from a phone with no connection"


@dataclass(frozen=True)
class Outcome:
    """What became of one hand. With no `fault` and not `added`, the sheet had it already."""

    number: int
    # None if the game's rules cannot read it.
    hand: Mapping[str, object] | None = None
    added: bool = False
    fault: str = ""


def take_in_hands(
    actor: Actor, game_id: str, hands: Mapping[int, object]
) -> tuple[Scored, list[Outcome]]:
    """Record each hand as the phone itself would have. No hand on the sheet is replaced."""
    with locked(actor, game_id):
        outcomes = [_take_in(actor, game_id, number, hands[number]) for number in sorted(hands)]
        return current_game(actor, game_id), outcomes


def _take_in(actor: Actor, game_id: str, number: int, data: object) -> Outcome:
    before, hand = current_game(actor, game_id), None
    try:
        hand = parse_hand(before.rules, data).as_json()
        after = put_hand(Change(actor, reason=REASON), game_id, number, hand).scored
    except (RulesError, InvalidError, ConflictError) as refusal:
        return Outcome(number, hand, fault=refusal.message)
    return Outcome(number, hand, added=after.game.version != before.game.version)
