"""Score a game given as JSON: a request for the API, one of its games, or an export."""

import json
from collections.abc import Iterator
from typing import Any

from rules import values
from rules.ending import declare
from rules.errors import RulesError, inside
from rules.game import MAX_HANDS, blank_sheet, play, replay
from rules.parsing import parse_hand
from rules.sheet import Sheet
from scorekeeper.files.errors import FileError
from scorekeeper.sheets.notation import shown
from scorekeeper.sheets.scored import ScoredFile, Side, WrongTotal, named, starting_point

READ = ("rules", "start", "sides", "hands", "result")
WORKED_OUT = ("scores", "bags", "winner", "drawn", "ended_by", "warnings", "wrong_total")
OF_THE_SERVER = ("id", "url", "status", "key")
WORKED_OUT_FOR_A_HAND = ("number", "points", "lines", "scores", "bags", "counted")


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise FileError(
            f"This is not valid JSON at {where}: {error.msg}. "
            "JSON takes no comments, and no comma after the last item."
        ) from None
    except (ValueError, RecursionError):
        raise FileError("The JSON is nested too deeply, or holds a huge number.") from None


def score_document(document: object, rules: object = None) -> ScoredFile:
    """`rules` replaces the document's own."""
    game = {"hands": document} if isinstance(document, list) else document
    if not isinstance(game, dict) or "hands" not in game:
        raise FileError("The JSON must be a list of hands, or an object with one under “hands”.")
    blank = blank_sheet(game.get("rules") if rules is None else rules, game.get("start"))
    hands = values.items(game["hands"], MAX_HANDS, "hands")
    sheet = blank
    for number, hand in enumerate(hands, 1):
        try:
            sheet = _add(sheet, hand)
        except RulesError as error:
            raise FileError(f"Hand {number}: {error.message}") from None
    wrong = next(_wrong_totals(sheet, hands), None)
    if result := game.get("result") or _result_of_a_stored_game(game):
        sheet = declare(sheet, result)
    unread = [name for name in game if name not in READ + WORKED_OUT + OF_THE_SERVER]
    notes = tuple(f"{shown(name)} is not read." for name in unread[:20])
    return ScoredFile(sheet, _sides(game.get("sides"), sheet), starting_point(blank), wrong, notes)


def _add(sheet: Sheet, hand: object) -> Sheet:
    """A stored hand stands as it did on the server. A new one is held to every rule."""
    if not isinstance(hand, dict):
        return play(sheet, parse_hand(sheet.rules, hand))
    given = {name: value for name, value in hand.items() if name not in WORKED_OUT_FOR_A_HAND}
    parsed = parse_hand(sheet.rules, given)
    return replay(sheet, [parsed]) if "counted" in hand else play(sheet, parsed)


def _wrong_totals(sheet: Sheet, hands: list[Any]) -> Iterator[WrongTotal]:
    for row, hand in zip(sheet.rows, hands, strict=True):
        if hand.get("scores") is None:
            continue
        what = f"The scores after hand {row.number}"
        for side, score in enumerate(values.one_a_side(hand["scores"], len(row.tallies), what)):
            written = values.whole_number(score, -(10**12), 10**12, what)
            if written != row.tallies[side].score:
                yield WrongTotal(row.number, side, written, row.tallies[side].score)


def _result_of_a_stored_game(game: dict[str, Any]) -> dict[str, object] | None:
    if game.get("ended_by") == "totals":
        return {"scores": game.get("scores"), "winner": game.get("winner")}
    if game.get("ended_by") == "forfeit":
        # Which side forfeited is not kept, and only the winner shows on the sheet.
        return {"forfeit": 0 if game.get("winner") else 1, "winner": game.get("winner")}
    return None


def _sides(given: object, sheet: Sheet) -> tuple[Side, ...]:
    count = sheet.rules.sides
    with inside("sides"):
        return named(
            [_side(side) for side in values.one_a_side(given or [""] * count, count, "sides")]
        )


def _side(given: object) -> Side:
    side = given if isinstance(given, dict) else {"name": given}
    players = values.items(side.get("players") or [], 2, "A side's players")
    names = [player.get("name") if isinstance(player, dict) else player for player in players]
    return Side(
        values.text(side.get("name") or "", "A side's name"),
        tuple(values.text(name, "A player's name") for name in names),
    )
