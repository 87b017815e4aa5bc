"""One record of a score sheet as the hand that the engine takes."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from scorekeeper.files.errors import FileError
from scorekeeper.sheets.grid import Cell, Column, Record
from scorekeeper.sheets.headings import key
from scorekeeper.sheets.notation import read_bids, read_number, read_tricks, shown
from scorekeeper.sheets.rulings import read_rulings
from scorekeeper.sheets.seats import Seat

YES = ("yes", "y", "x", "true", "1", "✓", "✔", "blind", "renege", "reneged")
NO = ("no", "n", "false", "0")
MISDEAL = ("misdeal", "mis deal", "redeal", "re deal")

T = TypeVar("T")


def read_cell(cell: Cell, read: Callable[[str], T]) -> T:
    try:
        return read(cell.text)
    except FileError as error:
        raise FileError(f"Under {shown(cell.heading)}, {error.message}", cell.row) from None


def read_hand(record: Record, columns: Sequence[Column], sides: Sequence[Seat]) -> dict[str, Any]:
    """Empty where the record holds no hand, as in a row of totals."""
    hand: dict[str, Any] = {"blind": [], "reneges": [], "adjustments": []}
    for cell in record.under(columns, "rulings"):
        for name, value in read_cell(cell, read_rulings).items():
            hand[name] = hand[name] + value if isinstance(value, list) else value
    played = {
        column: cell for column, cell in record.cells.items() if key(cell.text) not in MISDEAL
    }
    if len(played) < len(record.cells):
        hand["misdeal"], record = True, Record(record.row, played)

    bids, tricks = [], []
    for side, seat in enumerate(sides):
        read = [read_cell(cell, read_bids) for cell in record.under(seat.columns, "bid")]
        bids.append([bid for some, _ in read for bid in some])
        cells = record.under(seat.columns, "tricks")
        tricks.append([count for cell in cells for count in read_cell(cell, read_tricks)])
        marked = [read_cell(cell, _is_marked) for cell in record.under(seat.columns, "blind")]
        if any(marked) or any(blind for _, blind in read):
            hand["blind"].append(side)
        hand["reneges"] += _reneges(record, seat, side)
        for cell in record.under(seat.columns, "adjustment"):
            if points := read_cell(cell, read_number):
                hand["adjustments"].append({"side": side, "points": points})
    hand["bids"] = _one_a_side(record, sides, "bid", bids)
    hand["tricks"] = _one_a_side(record, sides, "tricks", tricks)
    return {name: value for name, value in hand.items() if value}


def _one_a_side(
    record: Record, sides: Sequence[Seat], field: str, values: Sequence[Sequence[object]]
) -> list[object]:
    if not any(values):
        return []
    for seat in sides:
        for column in seat.columns:
            # An empty cell is never taken as 0: it may be a nil, or just forgotten.
            if column.field == field and column not in record.cells:
                whose = column.owner or seat.name
                raise FileError(f"The {field} cell of {shown(whose)} is empty.", record.row)
    return [side[0] if len(side) == 1 else side for side in values]


def _reneges(record: Record, seat: Seat, side: int) -> list[dict[str, int | None]]:
    """A mark in a player's own column says which partner it was."""
    players = [key(player) for player in seat.players]
    return [
        {"side": side, "player": players.index(owner) if owner in players else None}
        for column in seat.columns
        for owner in [key(column.owner)]
        for cell in record.under([column], "renege")
        if read_cell(cell, _is_marked)
    ]


def _is_marked(cell: str) -> bool:
    if cell.lower() not in YES + NO:
        raise FileError(f"{shown(cell)} is neither yes nor no.")
    return cell.lower() in YES
