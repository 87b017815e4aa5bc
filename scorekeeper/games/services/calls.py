"""What reaches the desk from a table: calls, disputes, and entries that came too late."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from scorekeeper.access.actors import Actor, require_role
from scorekeeper.errors import ConflictError, NotFoundError
from scorekeeper.games.queries.games import Scored
from scorekeeper.games.services.games import Change, locked
from scorekeeper.games.services.versions import save_new_version
from scorekeeper.models import Call, Game, Role
from scorekeeper.writing import club_lock, record

# A phone that has gone wrong cannot bury the desk.
MAX_CALLS_A_GAME = 50


def call_director(actor: Actor, game_id: str, kind: str, note: str = "") -> Call:
    """Put a call on the desk. Calling twice makes one call."""
    with locked(actor, game_id) as stored:
        game = stored.game
        if not game.parent:
            raise ConflictError("This game is not part of an event, so it has no director.")
        return game.calls.filter(kind=kind).first() or _raise_call(actor, game, kind, note)


def dismiss(actor: Actor, call_id: str, with_its_like: bool = False) -> Call:
    """Take a call off the desk and, `with_its_like`, its game's earlier calls of that kind."""
    call = Call.objects.select_related("game").filter(pk=call_id).first()
    if call is None or call.game.club_id is None:
        raise NotFoundError("That call has already been dealt with.")
    require_role(actor, Role.SCORER, call.game.club_id)
    with club_lock(call.game.club_id):
        alike = call.game.calls.filter(kind=call.kind, created_at__lte=call.created_at)
        for each in alike if with_its_like else alike.filter(pk=call_id):
            each.delete()
            record(actor, call.game, f"call.closed:{each.kind}", before=each.sent)
            if each.kind == Call.Kind.DISPUTE:
                # Read again, since it may have moved on before the lock was taken.
                save_new_version(Game.objects.get(pk=call.game_id))
    return call


@contextmanager
def locked_for_entry(
    change: Change, game_id: str, data: object, hand: int | None = None
) -> Iterator[Scored]:
    """As `locked`. An entry from a table's phone that clashes is kept for the desk to review."""
    try:
        with locked(change.actor, game_id) as stored:
            yield stored
    except ConflictError as conflict:
        if change.actor.is_table(stored.game):
            _keep_for_review(change.actor, game_id, conflict.message, {"hand": hand, "entry": data})
        raise


def _keep_for_review(actor: Actor, game_id: str, why: str, sent: object) -> None:
    with locked(actor, game_id) as stored:
        calls = stored.game.calls.exclude(sent=None)
        if any(call.sent == sent for call in calls):
            return
        # A hand's bids come first and its tricks after, and the second holds it all.
        for call in calls:
            if _only_the_bids_of(sent, call.sent):
                call.delete()
        if calls.all().count() < MAX_CALLS_A_GAME:
            _raise_call(actor, stored.game, Call.Kind.REFUSED, why, sent)


def _only_the_bids_of(sent: Any, earlier: Any) -> bool:
    same_hand = sent["hand"] is not None and sent["hand"] == earlier["hand"]
    return bool(same_hand and sent["entry"].get("tricks") and not earlier["entry"].get("tricks"))


def _raise_call(actor: Actor, game: Game, kind: str, note: str, sent: object = None) -> Call:
    call = Call.objects.create(game=game, kind=kind, note=note, sent=sent)
    record(actor, game, f"call.raised:{kind}", reason=note, after=sent)
    if kind == Call.Kind.DISPUTE:
        save_new_version(game)
    return call
