"""A stored game, replayed."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property, lru_cache

from django.db.models import QuerySet

from rules.ending import declare
from rules.errors import inside
from rules.game import replay
from rules.hand import Hand
from rules.options import Rules
from rules.parsing import parse_hand, parse_start
from rules.seating import Seat
from rules.sheet import Sheet
from scorekeeper import sql
from scorekeeper.access.actors import Actor, require_visible
from scorekeeper.errors import or_not_found
from scorekeeper.models import Game
from scorekeeper.models.games import etag_of
from scorekeeper.recent import Recent
from scorekeeper.rulebook.stored import stored_rules
from scorekeeper.wording import bidi_safe, listed, number

# Each save needs its game's earlier hands again. This is eight for each of a full hall's tables.
HANDS_KEPT = 4096
# By game id, the latest sheet of a game in play, with the `start` that it began from.
_sheets: Recent[tuple[object, Sheet]] = Recent(HANDS_KEPT, idle_seconds=15 * 60)


@dataclass(frozen=True)
class Scored:
    """A game with its hands. Its sheet is worked out when first asked for."""

    game: Game
    hands: tuple[Hand, ...]
    # The sheet after its first few hands, where that is already known.
    so_far: Sheet | None = None

    @cached_property
    def rules(self) -> Rules:
        return stored_rules(self.game.rules)

    @cached_property
    def played(self) -> Sheet:
        """What the hands alone add up to."""
        return self._replay(self.so_far or self._known_part_of(self.hands), self.hands)

    @cached_property
    def sheet(self) -> Sheet:
        return declare(self.played, self.game.result) if self.game.result else self.played

    def sheet_after(self, hands: Sequence[Hand]) -> Sheet:
        return self._replay(self._known_part_of(hands), hands)

    def _replay(self, known: Sheet, hands: Sequence[Hand]) -> Sheet:
        sheet = replay(known, hands[len(known.rows) :])
        if sheet.finished or self.game.result:
            _sheets.forget(self.game.pk)
        elif sheet.rows and not sheet.awaits_tricks:
            _sheets.keep(self.game.pk, (self.game.start, sheet), len(sheet.rows))
        return sheet

    def _known_part_of(self, hands: Sequence[Hand]) -> Sheet:
        """The game's last sheet, if it came of the same rules, start and hands. Or a blank one."""
        start, sheet = _sheets.get(self.game.pk) or (None, None)
        alike = sheet and (sheet.rules, start) == (self.rules, self.game.start)
        if sheet and alike and [row.hand for row in sheet.rows] == [*hands[: len(sheet.rows)]]:
            return sheet
        with inside("start"):
            return Sheet(self.rules, parse_start(self.rules, self.game.start))

    def with_hands(self, hands: Sequence[Hand], so_far: Sheet | None = None) -> "Scored":
        return Scored(self.game, tuple(hands), so_far)


def public_etags(game_ids: Collection[str]) -> dict[str, str]:
    """Games' ETags by id. A private game is left out, so these are safe to tell anybody."""
    found = sql.values_by_id(Game, game_ids, "private", "version", "restore_mark")
    return {pk: etag_of(*marks) for pk, (private, *marks) in found.items() if not private}


def etags(games: QuerySet[Game]) -> dict[str, str]:
    """Each game's ETag, by its id."""
    found = games.values_list("pk", "version", "restore_mark")
    return {game_id: etag_of(version, mark) for game_id, version, mark in found}


def find_game(actor: Actor, game_id: str) -> Game:
    return if_visible(actor, or_not_found(sql.row_with(Game, "id", game_id)))


def if_visible(actor: Actor, game: Game) -> Game:
    require_visible(actor, game.club_id, game.private and not actor.holds_key(game))
    return game


def current_game(actor: Actor, game_id: str) -> Scored:
    """A game with its hands. Its version is read first, so at worst If-Match finds it too old."""
    return scored(find_game(actor, game_id))


def scored(game: Game) -> Scored:
    rules = stored_rules(game.rules)
    stored = "SELECT CAST(data AS text) FROM scorekeeper_hand WHERE game_id = %s ORDER BY number"
    return Scored(game, tuple(_stored_hand(rules, text) for text in sql.run(stored, game.pk)))


@lru_cache(maxsize=HANDS_KEPT)
def _stored_hand(rules: Rules, text: str) -> Hand:
    return parse_hand(rules, json.loads(text))


def player_name(game: Game, seat: Seat) -> str:
    side = game.sides[seat.side]
    if seat.player < len(side["players"]) and side["players"][seat.player]:
        return str(side["players"][seat.player])
    if stored_rules(game.rules).partners == 1:
        return str(side["name"])
    return f"{side['name']} {seat.player + 1}"


def clock(game: Game) -> dict[str, object] | None:
    """When time runs out or, during a pause, how much is left. It changes only with the game."""
    if game.finished or not (minutes := game.rules["time_limit_minutes"]):
        return None
    ends_at = game.clock_started_at + timedelta(minutes=minutes)
    if game.clock_paused_at is None:
        return {"ends_at": ends_at, "seconds_left": None}
    left = (ends_at - game.clock_paused_at).total_seconds()
    return {"ends_at": None, "seconds_left": max(0, round(left))}


def _draw_in_words(names: Sequence[str], scores: Sequence[int]) -> str:
    sides = [bidi_safe(name) for name in names]
    if len(set(scores)) == 1:
        return f"{listed(sides, 'and')} drew at {number(scores[0])}"
    totals = [f"{side} on {number(score)}" for side, score in zip(sides, scores, strict=True)]
    return f"A draw, with {listed(totals, 'and')}"


def result_in_words(names: Sequence[str], sheet: Sheet | Game) -> str:
    """Such as "Aces beat Kings 512 to −140". Empty while the game goes on."""
    if sheet.winner is None:
        return _draw_in_words(names, sheet.scores) if sheet.drawn else ""
    others = [side for side in range(len(names)) if side != sheet.winner]
    losers = listed([bidi_safe(names[side]) for side in others], "and")
    beat = f"{bidi_safe(names[sheet.winner])} beat {losers}"
    if sheet.ended_by == "forfeit":
        return f"{beat} by forfeit"
    theirs = listed([number(sheet.scores[side]) for side in others], "and")
    # Or "Team 33" would run into the score.
    comma = "," if beat.split()[-1].isdigit() else ""
    return f"{beat}{comma} {number(sheet.scores[sheet.winner])} to {theirs}"
