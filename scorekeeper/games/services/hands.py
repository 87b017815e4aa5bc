"""Recording, correcting and undoing hands. Sending the same one twice is always harmless."""

import json
from dataclasses import replace
from typing import NamedTuple

from rules import values
from rules.comparing import keeps_rulings, same_bids, same_hand
from rules.errors import RulesError
from rules.game import play, replay
from rules.hand import Hand
from rules.parsing import HAND_FIELDS, parse_hand
from scorekeeper import sql
from scorekeeper.errors import ConflictError, InvalidError, NotFoundError, VersionRequiredError
from scorekeeper.games.queries.games import Scored
from scorekeeper.games.services.calls import locked_for_entry
from scorekeeper.games.services.games import Change, locked, log_change, store

ADD_HAND = "INSERT INTO scorekeeper_hand (game_id, number, data) VALUES (%s, %s, %s)"


class Saved(NamedTuple):
    scored: Scored
    created: bool = False


def put_hand(change: Change, game_id: str, number: int, data: object) -> Saved:
    """Record hand `number`. Replacing a stored one takes the game's current version."""
    with locked_for_entry(change, game_id, data, number) as stored:
        if number < 1:
            raise NotFoundError("Hands are numbered from 1.")
        old = stored.hands[number - 1] if number <= len(stored.hands) else None
        hand = _read(stored, data, old)
        if old and _adds_nothing(hand, old, change.corrects(stored.game)):
            return Saved(stored)
        change.check(stored.game)

        if old is None:
            _check_open(stored, number)
        elif change.seen is None:
            if not _completes(hand, old):
                raise ConflictError(f"Hand {number} is already stored, and is different.")
            _check_open(stored, number)
            hand = _with_fuller_bids(hand, old)

        changed = _with_hand(stored, number, hand, old)
        if old is None:
            sql.run(ADD_HAND, game_id, number, json.dumps(hand.as_json()))
        else:
            stored.game.hands.filter(number=number).update(data=hand.as_json())
        # Statistics pass over a recorded hand, so any change to a finished game is a correction.
        is_new = old is None or (_completes(hand, old) and not stored.game.finished)
        verb = "recorded" if is_new else "corrected"
        kind = f"hand.{verb}:bids" if hand.in_play else f"hand.{verb}"
        log_change(change, stored.game, kind, _logged(number, old), _logged(number, hand))
        return Saved(store(change, changed), created=old is None)


def undo_hand(change: Change, game_id: str, number: int) -> Scored:
    with locked(change.actor, game_id) as stored:
        if change.seen is None:
            raise VersionRequiredError("Send the game’s ETag in If-Match to undo a hand.")
        change.check(stored.game)
        if not 1 <= number <= len(stored.hands):
            raise NotFoundError(f"The game has no hand {number}.")
        if number != len(stored.hands):
            raise ConflictError(f"Only the last hand, number {len(stored.hands)}, can be undone.")
        stored.game.hands.filter(number=number).delete()
        log_change(change, stored.game, "hand.undone", _logged(number, stored.hands[-1]))
        return store(change, stored.with_hands(stored.hands[:-1]))


def _read(stored: Scored, data: object, old: Hand | None) -> Hand:
    """Parse a hand. Tricks may be sent by themselves, for the bids that are stored."""
    given = values.record(data, HAND_FIELDS, "A hand")
    if old and old.bids and given.get("tricks") and not given.get("bids"):
        kept = old.as_json()
        given = {**kept, **given, "bids": kept["bids"]}
    hand = parse_hand(stored.rules, given)
    return replace(hand, override=True) if old and old.override and same_bids(hand, old) else hand


def _adds_nothing(hand: Hand, old: Hand, correcting: bool) -> bool:
    """True too for bids that arrive after the tricks which followed them.

    A correction may say only how a team's number was shared, so it is compared exactly.
    """
    if hand.in_play and old.tricks:
        return same_bids(hand, old) and keeps_rulings(old, hand)
    return replace(hand, override=old.override) == old if correcting else same_hand(hand, old)


def _completes(hand: Hand, old: Hand) -> bool:
    """Whether `hand` adds tricks to `old`, and drops no ruling that its phone had not seen."""
    return old.in_play and bool(hand.tricks) and same_bids(hand, old) and keeps_rulings(hand, old)


def _with_fuller_bids(hand: Hand, old: Hand) -> Hand:
    """The hand with each player's stored bid, if its tricks come from a phone that bids by team."""
    both = zip(hand.bids, old.bids, strict=True)
    return replace(hand, bids=tuple(max(side, key=len) for side in both))


def _check_open(stored: Scored, number: int) -> None:
    if stored.game.closed_because:
        raise ConflictError(stored.game.closed_because)
    if stored.game.finished:
        raise ConflictError("The game has already ended.")
    last = len(stored.hands)
    if number > last + 1:
        raise ConflictError(f"Hand {last + 1} has not been recorded yet.")
    if number > last and stored.hands and stored.hands[-1].in_play:
        raise ConflictError(f"Hand {last} has no {stored.rules.trick_word} yet.")


def _with_hand(stored: Scored, number: int, hand: Hand, old: Hand | None) -> Scored:
    """Hold the hand to the rules as the sheet stood before it. Later hands stand regardless."""
    earlier, later = stored.hands[: number - 1], stored.hands[number:]
    if hand.in_play and later:
        raise InvalidError(f"Hand {number} needs its {stored.rules.trick_word}.", "tricks")
    before = stored.sheet_after(earlier)
    if old is None:
        return stored.with_hands([*earlier, hand], so_far=play(before, hand))
    if not before.finished:
        # Bids that were let through once are not judged again.
        judged = replace(hand, override=True) if same_bids(hand, old) else hand
        after = play(before, judged)
        try:
            replay(after, later)
        except RulesError as error:
            raise InvalidError(f"A later hand could not stand. {error.message}") from error
    return stored.with_hands([*earlier, hand, *later], so_far=before)


def _logged(number: int, hand: Hand | None) -> dict[str, object] | None:
    return {"number": number, **hand.as_json()} if hand else None
