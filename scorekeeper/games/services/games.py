"""Starting a game, and changing how it is set up."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from django.db import transaction
from django.utils import timezone

from rules.errors import RulesError, inside
from rules.options import Rules, parse_rules
from rules.parsing import parse_hand, parse_start
from scorekeeper import quotas
from scorekeeper.access.actors import Actor, require_role, require_scorer, require_set_up
from scorekeeper.errors import AwayError, ConflictError, InvalidError, StaleError
from scorekeeper.games.queries.games import Scored, if_visible, scored
from scorekeeper.games.services.versions import save_new_version
from scorekeeper.models import Club, Game, Role
from scorekeeper.names import name_from, tidy_name
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.signals import result_changed
from scorekeeper.writing import club_lock, game_lock, record

# Writing only those that changed makes a save markedly quicker.
CACHED = (
    *("scores", "hands_played", "winner", "ended_by", "finished_at", "awaits_confirmation"),
    *("awaits_players", "no_show_at"),
)

Result = Mapping[str, object] | None


class SideNames(TypedDict):
    name: NotRequired[str]
    players: NotRequired[list[str]]


@dataclass(frozen=True)
class Change:
    """Who is writing, which version of the game they saw, and why they are changing it."""

    actor: Actor
    # None if they did not say. "*" stands for whichever is current.
    seen: frozenset[str] | None = None
    reason: str = ""

    def corrects(self, game: Game) -> bool:
        """Whether the writer has seen the game as it stands, and so means to change it."""
        return not (self.seen or frozenset()).isdisjoint({"*", game.etag})

    def check(self, game: Game) -> None:
        """Refuse to change a game that has moved on, or has passed out of the table's hands."""
        if self.seen is not None and not self.corrects(game):
            raise StaleError("The game has changed since you last saw it.")
        if self.actor.is_table(game) and game.final:
            raise ConflictError("This game is over and has been handed in. Ask the desk.")


def build_game(
    rules: Rules, sides: Sequence[SideNames] = (), start: object = None, **fields: object
) -> Game:
    """A game that is not saved yet."""
    with inside("start"):
        tallies = parse_start(rules, start)
    scores, bags = [tally.score for tally in tallies], [tally.bags for tally in tallies]
    return Game(
        rules=rules.as_json(),
        sides=_named(rules, sides),
        start={"scores": scores, "bags": bags} if any(scores + bags) else {},
        scores=scores,
        **fields,
    )


def create_game(
    actor: Actor,
    club: Club | None,
    rules: object = None,
    sides: Sequence[SideNames] = (),
    start: object = None,
    first_dealer: int = 0,
) -> Scored:
    if club:
        require_role(actor, Role.SCORER, club.pk)
    with inside("rules"):
        parsed = parse_rules(club and club.house_words, rules)
    game = build_game(parsed, sides, start, club=club, first_dealer=first_dealer % parsed.players)
    with club_lock(club.pk) if club else transaction.atomic():
        if club:
            quotas.GAMES.check(club)
        game.save(force_insert=True)
        record(actor, game, "game.created")
    return Scored(game, ())


def set_up_game(
    change: Change,
    game_id: str,
    *,
    rules: object = None,
    sides: Sequence[SideNames] | None = None,
    first_dealer: int | None = None,
) -> Scored:
    """Change what is given. New rules rescore every hand."""
    with locked(change.actor, game_id) as stored:
        game = stored.game
        require_set_up(change.actor, game)
        change.check(game)
        before = _set_up(game)
        changed = stored if rules is None else _under_new_rules(stored, rules)
        if sides is not None and game.parent:
            raise InvalidError("A match takes its names from its entries. Change those.", "sides")
        if sides is not None:
            game.sides = _named(changed.rules, sides)
        if first_dealer is not None:
            game.first_dealer = first_dealer % changed.rules.players
        if (after := _set_up(game)) == before:
            return stored
        if before["rules"] == after["rules"]:
            # Nothing is scored again, so a result that awaits confirmation goes on waiting.
            save_new_version(game, "sides", "first_dealer")
            log_change(change, game, "game.changed:names", before, after)
            return stored
        game.save(update_fields=list(after))
        log_change(change, game, "game.changed:rules", before, after)
        return store(change, changed)


@contextmanager
def locked(actor: Actor, game_id: str) -> Iterator[Scored]:
    """The game as it stands, for somebody who may score it, until the block ends."""
    with game_lock(game_id) as (game, is_away):
        require_scorer(actor, if_visible(actor, game))
        if is_away:
            raise AwayError
        yield scored(game)


def store(change: Change, changed: Scored, confirmed: bool = False) -> Scored:
    """Save the game's cached totals, and say so if its result is now different."""
    game, sheet = changed.game, changed.sheet
    stored = {name: getattr(game, name) for name in CACHED}
    final, proposed = _results(game)
    checked = game.needs_confirmation or game.needs_each_side
    unchecked = checked and change.actor.is_table(game) and not confirmed
    game.scores, game.hands_played = sheet.scores, sheet.hands_played
    game.winner, game.ended_by = sheet.winner, sheet.ended_by or ""
    game.finished_at = (game.finished_at or timezone.now()) if sheet.finished else None
    game.awaits_confirmation = sheet.finished and unchecked
    if changed.hands or sheet.finished:
        game.awaits_players, game.no_show_at = False, None
    save_new_version(game, *(name for name in CACHED if getattr(game, name) != stored[name]))
    now_final, now_proposed = _results(game)
    if now_final != final:
        kind = "game.reopened" if not now_final else "game.corrected" if final else "game.finished"
        log_change(change, game, kind, final, now_final, *game.side_names)
        _settle_disputes(change, game)
        result_changed.send(Game, game=game)
    elif now_proposed != proposed:
        how = "withdrawn" if not now_proposed else "changed" if proposed else "proposed"
        log_change(change, game, f"result.{how}", proposed, now_proposed, *game.side_names)
    if now_proposed != proposed:
        _start_agreement(change, game)
    return changed


def log_change(
    change: Change, game: Game, kind: str, old: object = None, new: object = None, *names: str
) -> None:
    record(change.actor, game, kind, *names, reason=change.reason, before=old, after=new)


def _results(game: Game) -> tuple[Result, Result]:
    """The game's final result, and the one that awaits confirmation. It has one at most."""
    result = {
        "scores": game.scores,
        "winner": game.winner,
        "drawn": game.drawn,
        "ended_by": game.ended_by,
    }
    return result if game.final else None, result if game.awaits_confirmation else None


def _start_agreement(change: Change, game: Game) -> None:
    """A new result has the agreement of the side that entered it, and of no other."""
    side = change.actor.side_in(game) if game.to_confirm is not None else None
    if (agreed := [] if side is None else [side]) != game.agreed_sides:
        game.agreed_sides = agreed
        game.save(update_fields=["agreed_sides"])
    if side is not None:
        record(change.actor, game, "result.agreed:entered", game.side_names[side])


def _settle_disputes(change: Change, game: Game) -> None:
    deleted, _ = game.disputes.delete()
    game.disputed = False
    if deleted:
        record(change.actor, game, "call.closed:settled")


def _set_up(game: Game) -> dict[str, object]:
    """Every option is spelt out, since rules stored by an earlier release lack the newer ones."""
    rules = stored_rules(game.rules).as_json()
    return {"rules": rules, "sides": game.sides, "first_dealer": game.first_dealer}


def _under_new_rules(stored: Scored, rules: object) -> Scored:
    with inside("rules"):
        parsed = parse_rules(rules)
    if parsed.layout != stored.rules.layout:
        raise InvalidError("The number of players cannot change during a game.", "rules", "layout")
    if stored.game.parent and parsed.level_game == "draw" != stored.rules.level_game:
        message = "This game needs a winner. Only the event’s own rules can allow a draw."
        raise InvalidError(message, "rules", "level_game")
    if stored.game.result and stored.game.drawn and parsed.level_game != "draw":
        message = "These rules have no draws. Take back the drawn result, or name its winner."
        raise InvalidError(message, "rules", "level_game")
    stored.game.rules = parsed.as_json()
    changed = stored.with_hands(())
    for number, hand in enumerate(stored.hands, start=1):
        try:
            changed = changed.with_hands([*changed.hands, parse_hand(parsed, hand.as_json())])
            changed.sheet_after(changed.hands)
        except RulesError as error:
            message = f"Hand {number} cannot stand under these rules. {error.message}"
            raise InvalidError(message, "rules") from error
    return changed


def _named(rules: Rules, sides: Sequence[SideNames]) -> list[SideNames]:
    """Names are optional: a side falls back on its players' names, then on a stock one."""
    if sides and len(sides) != rules.sides:
        raise InvalidError(f"These rules are for {rules.sides} sides, not {len(sides)}.", "sides")
    named: list[SideNames] = []
    for index in range(rules.sides):
        side = sides[index] if sides else SideNames()
        players = [tidy_name(name, "sides", index, "players") for name in side.get("players", [])]
        if len(players) > rules.partners:
            message = f"A side has at most {rules.partners} under these rules, not {len(players)}."
            raise InvalidError(message, "sides", index, "players")
        name = tidy_name(side.get("name", ""), "sides", index, "name") or name_from(players)
        stock = ("Us", "Them")[index] if rules.partners > 1 else f"Player {index + 1}"
        named.append({"name": name or stock, "players": players if any(players) else []})
    return named
