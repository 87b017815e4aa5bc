"""Ending a game without its hands: by totals from paper, or by a forfeit."""

from rules.ending import declare
from rules.sheet import Sheet
from scorekeeper.errors import ConflictError, VersionRequiredError
from scorekeeper.games.queries.games import Scored
from scorekeeper.games.services.calls import locked_for_entry
from scorekeeper.games.services.games import Change, locked, store


def put_result(change: Change, game_id: str, result: dict[str, object]) -> Scored:
    with locked_for_entry(change, game_id, result) as stored:
        game = stored.game
        declared = declare(stored.played, result)
        if game.finished and _outcome(declared) == _outcome(stored.sheet):
            # The desk's slip settles a result that the opponents had not confirmed.
            settles = game.awaits_confirmation and not change.actor.is_table(game)
            return store(change, stored) if settles else stored
        change.check(game)
        if change.seen is None and game.finished:
            raise ConflictError("The game already has a different result.")
        if game.closed_because and not game.finished:
            raise ConflictError(game.closed_because)
        game.result = {name: value for name, value in result.items() if value is not None}
        stored.game.save(update_fields=["result"])
        return store(change, stored.with_hands(stored.hands, so_far=stored.played))


def clear_result(change: Change, game_id: str) -> Scored:
    """Take back totals or a forfeit, so that the hands decide again."""
    with locked(change.actor, game_id) as stored:
        if change.seen is None:
            raise VersionRequiredError("Send the game’s ETag in If-Match to take back a result.")
        if stored.game.result is None:
            return stored
        change.check(stored.game)
        stored.game.result = None
        stored.game.save(update_fields=["result"])
        return store(change, stored.with_hands(stored.hands))


def confirm_result(change: Change, game_id: str) -> Scored:
    """The opponents, or the desk, agree with the result that the table entered."""
    with locked(change.actor, game_id) as stored:
        game = stored.game
        if game.final:
            return stored
        change.check(game)
        if not game.finished:
            raise ConflictError("The game has no result to confirm.")
        if change.actor.is_table(game) and game.disputed:
            raise ConflictError("This result is disputed, so the desk decides.")
        return store(change, stored, confirmed=True)


def _outcome(sheet: Sheet) -> tuple[object, ...]:
    return sheet.winner, sheet.scores, sheet.ended_by == "forfeit"
