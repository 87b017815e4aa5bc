"""A game as a file that `scorekeeper score` reads back."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.ending import declare
from rules.parsing import parse_start
from rules.sheet import Row, Sheet, Tally
from scorekeeper.files.table import write_table
from scorekeeper.files.text import clean, words
from scorekeeper.sheets.notation import write_side
from scorekeeper.sheets.preamble import write_preamble
from scorekeeper.sheets.rulings import write_rulings
from scorekeeper.sheets.scored import Side, named, starting_point


def export_game(
    sheet: Sheet,
    start: Mapping[str, Any] | None,
    sides: Sequence[Mapping[str, Any]],
    kind: str,
    result: Mapping[str, Any] | None = None,
) -> bytes:
    """`kind` is csv, xlsx or json. `result` is what ended a game by totals or by forfeit."""
    blank = Sheet(sheet.rules, parse_start(sheet.rules, dict(start or {})))
    listed = named([Side(side.get("name", ""), tuple(side.get("players", ()))) for side in sides])
    if kind != "json":
        return write_table(_rows(sheet, blank.tallies, listed, result), kind)
    game = {
        "rules": sheet.rules.as_json(),
        "sides": [side.as_json() for side in listed],
        "start": starting_point(blank),
        "result": dict(result) if result else None,
        **(declare(sheet, dict(result)) if result else sheet).as_json(),
    }
    return json.dumps(game, ensure_ascii=False, indent=2).encode() + b"\n"


def _rows(
    sheet: Sheet, start: Sequence[Tally], sides: Sequence[Side], result: Mapping[str, Any] | None
) -> Iterator[Sequence[object]]:
    yield from write_preamble(sheet.rules, sides, result)
    yield []
    fields = ("bid", sheet.rules.trick_word, "points", "total", "bags")
    yield ["Hand", *(f"{name}: {field}" for name in _labels(sides) for field in fields), "Rulings"]
    if any(tally.score or tally.bags for tally in start):
        yield ["Start", *(cell for t in start for cell in (None, None, None, t.score, t.bags))]
    for row in sheet.rows:
        cells = [cell for side in range(len(sides)) for cell in side_cells(row, side)]
        yield [row.number, *cells, write_rulings(row.hand) or None]


def _labels(sides: Sequence[Side]) -> list[str]:
    """Columns are told apart by the words in a side's name, so those must differ."""
    names = [clean(side.name) for side in sides]
    distinct = {tuple(words(name)) for name in names} - {()}
    if len(distinct) == len(names):
        return names
    return [f"Side {number}" for number in range(1, len(sides) + 1)]


def side_cells(row: Row, side: int) -> list[object]:
    """A side's bid, tricks, points, total and bags in one hand."""
    hand, tally = row.hand, row.tallies[side]
    bid = write_side(hand.bids[side], side in hand.blind) if hand.bids else None
    tricks = write_side(hand.tricks[side]) if hand.tricks else None
    if not (hand.tricks and row.counted):
        return [bid, tricks, None, None, None]
    return [bid, tricks, row.points[side], tally.score, tally.bags]
