"""Ending a game without its hands: by totals from paper, or by a forfeit."""

from rules.ending import declare
from rules.sheet import Sheet
from scorekeeper.errors import ConflictError, VersionRequiredError
from scorekeeper.queries.games import Scored
from scorekeeper.services.games import Change, locked, store


def put_result(change: Change, game_id: str, result: dict[str, object]) -> Scored:
    with locked(change.actor, game_id) as stored:
        game = stored.game
        declared = declare(stored.played, result)
        if game.finished and _outcome(declared) == _outcome(stored.sheet):
            return stored
        change.check_current(game)
        if change.seen is None and game.finished:
            raise ConflictError("The game already has a different result.")
        if game.closed_because and not game.finished:
            raise ConflictError(game.closed_because)
        game.result = {name: value for name, value in result.items() if value is not None}
        return store(change, stored.with_hands(stored.hands))


def clear_result(change: Change, game_id: str) -> Scored:
    """Take back totals or a forfeit, so that the hands decide again."""
    with locked(change.actor, game_id) as stored:
        if change.seen is None:
            raise VersionRequiredError("Send the game’s ETag in If-Match to take back a result.")
        if stored.game.result is None:
            return stored
        change.check_current(stored.game)
        stored.game.result = None
        return store(change, stored.with_hands(stored.hands))


def _outcome(sheet: Sheet) -> tuple[object, ...]:
    return sheet.winner, sheet.scores, sheet.ended_by == "forfeit"
