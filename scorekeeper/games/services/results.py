"""Ending a game without its hands: by totals from paper, or by a forfeit."""

from rules.ending import declare
from rules.sheet import Sheet
from scorekeeper import sql
from scorekeeper.errors import ConflictError, ForbiddenError, VersionRequiredError
from scorekeeper.games.queries.games import Scored
from scorekeeper.games.services.calls import locked_for_entry
from scorekeeper.games.services.games import Change, locked, store
from scorekeeper.games.services.versions import save_new_version
from scorekeeper.models import Game
from scorekeeper.writing import record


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
        sql.update(game, "result")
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
        if change.actor.is_table(game) and game.needs_each_side:
            _agree(change, game)
            if game.to_confirm:
                return stored
        return store(change, stored, confirmed=True)


def _agree(change: Change, game: Game) -> None:
    """A result from a table's card could be either side's, so it waits for both."""
    side = change.actor.side_in(game)
    if side is None:
        raise ForbiddenError("A team confirms this result from its own link, or the desk does.")
    if side in game.agreed_sides:
        raise ForbiddenError("Your side has had its say. The other side, or the desk, confirms.")
    if game.closed_because:
        raise ConflictError(game.closed_because)
    game.agreed_sides = [*game.agreed_sides, side]
    save_new_version(game, "agreed_sides")
    record(change.actor, game, "result.agreed", game.side_names[side])


def _outcome(sheet: Sheet) -> tuple[object, ...]:
    return sheet.winner, sheet.scores, sheet.ended_by == "forfeit"
