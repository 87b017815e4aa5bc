"""Score a sheet kept in rows and columns, and check the totals written on it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.ending import declare
from rules.errors import RulesError
from rules.game import MAX_HANDS, replay
from rules.options import Rules, parse_rules
from rules.parsing import parse_hand, parse_start
from rules.sheet import Sheet
from scorekeeper.files.errors import FileError
from scorekeeper.files.table import Table
from scorekeeper.sheets.grid import NO_HANDS, Grid, Record, find_headings, read_grid
from scorekeeper.sheets.hands import read_cell, read_hand
from scorekeeper.sheets.headings import Field, key
from scorekeeper.sheets.notation import number_in, read_number, shown
from scorekeeper.sheets.preamble import read_preamble
from scorekeeper.sheets.scored import ScoredFile, Side, WrongTotal, starting_point
from scorekeeper.sheets.seats import Seat, find_sides

FOOTERS = ("total", "totals", "sum", "final", "final score", "final scores", "winner")

# By hand, then by side.
Figures = list[list[int]]


def score_tables(tables: Sequence[Table], rules: object = None) -> ScoredFile:
    """Score the first table that has bids and tricks. `rules` replaces the sheet's own."""
    found = [(table, at) for table in tables if (at := find_headings(table)) is not None]
    if not found:
        raise FileError(
            "No row has headings for both bids and tricks. Begin the table with a row such as: "
            "Hand, Us bid, Us tricks, Them bid, Them tricks."
        )
    table, position = found[0]
    scored = _score(read_grid(table, position), rules)
    skipped = [f"Sheet {shown(other.name)} is not scored: only the first is." for other, _ in found]
    return replace(scored, notes=(*skipped[1:], *scored.notes))


def _score(grid: Grid, given: object) -> ScoredFile:
    preamble = read_preamble(grid.above, with_rules=given is None)
    chosen = preamble.rules if given is None else given
    rules = parse_rules(chosen)
    stated = rules.layout != "partners" or (isinstance(chosen, dict) and "layout" in chosen)
    layout, seats, notes = find_sides(grid, preamble.sides, rules.layout if stated else None)
    if layout != rules.layout:
        whole = chosen if isinstance(chosen, dict) else {"preset": chosen}
        rules = parse_rules(whole | {"layout": layout})
    notes += [f"Column {shown(heading)} is not read." for heading in grid.unread]

    records = [record for record in grid.records if _label(grid, record) not in FOOTERS]
    hands = [(record, read_hand(record, grid.columns, seats)) for record in records]
    played = [record for record, hand in hands if hand]
    if not (played or preamble.sides):
        raise FileError(NO_HANDS, grid.heading_row)
    _check_order(grid, played)
    blank = _start(rules, [r for r in records if not played or r.row < played[0].row], seats)
    sheet = blank
    for record, hand in hands:
        if hand:
            sheet = _add(sheet, hand, record)
        elif sheet.rows and record.row < played[-1].row and record.cells:
            notes.append(f"Row {record.row} has no bids or tricks, and is passed over.")

    wrong = min(_wrong_totals(sheet, played, seats), key=lambda w: (w.hand, w.side), default=None)
    if preamble.result:
        sheet = declare(sheet, preamble.result)
    sides = tuple(Side(seat.name, seat.players) for seat in seats)
    return ScoredFile(sheet, sides, starting_point(blank), wrong, tuple(notes))


def _label(grid: Grid, record: Record) -> str:
    return next((key(cell.text) for cell in record.under(grid.columns, "hand")), "")


def _check_order(grid: Grid, played: Sequence[Record]) -> None:
    if len(played) > MAX_HANDS:
        raise FileError(f"A game holds at most {MAX_HANDS} hands.", played[MAX_HANDS].row)
    last = 0
    for record in played:
        for cell in record.under(grid.columns, "hand"):
            if (number := number_in(cell.text)) is None:
                continue
            if number < last:
                cause = f"Hand {number} comes after hand {last}. Keep one game a sheet, in order."
                raise FileError(cause, record.row)
            last = number


def _start(rules: Rules, before: Sequence[Record], seats: Sequence[Seat]) -> Sheet:
    """Figures above the first hand are where a game begun elsewhere stood."""
    for record in reversed(before):
        scores = [_figure(record, seat, "total", "points") for seat in seats]
        bags = [_figure(record, seat, "bags") for seat in seats]
        if any(scores) or any(bags):
            start = {"scores": [n or 0 for n in scores], "bags": [n or 0 for n in bags]}
            try:
                return Sheet(rules, parse_start(rules, start))
            except RulesError as error:
                raise FileError(error.message, record.row) from None
    return Sheet(rules, parse_start(rules, None))


def _figure(record: Record, seat: Seat, *fields: Field) -> int | None:
    cells = [cell for field in fields for cell in record.under(seat.columns, field)]
    return read_cell(cells[0], read_number) if cells else None


def _add(sheet: Sheet, hand: object, record: Record) -> Sheet:
    """The hands were really played, so a forbidden bid or a hand too many is only warned of."""
    try:
        return replay(sheet, [parse_hand(sheet.rules, hand)])
    except RulesError as error:
        raise FileError(error.message, record.row) from None


def _wrong_totals(
    sheet: Sheet, played: Sequence[Record], seats: Sequence[Seat]
) -> Iterator[WrongTotal]:
    """The first wrong figure in each kind of column."""
    running = [[tally.score for tally in row.tallies] for row in sheet.rows]
    by_hand = [row.points for row in sheet.rows]
    # Some people keep the running total under "Score", and some the hand's own points.
    meanings: dict[Field, list[Figures]] = {"total": [running], "points": [by_hand, running]}
    for field, readings in meanings.items():
        faults = [list(_faults(sheet, played, seats, field, correct)) for correct in readings]
        # The likelier meaning is the one that holds the longer, and then the more often.
        if all(faults):
            yield max(faults, key=lambda found: (found[0].hand, -len(found)))[0]


def _faults(
    sheet: Sheet, played: Sequence[Record], seats: Sequence[Seat], field: Field, correct: Figures
) -> Iterator[WrongTotal]:
    for row, record, figures in zip(sheet.rows, played, correct, strict=True):
        for side, seat in enumerate(seats):
            for cell in record.under(seat.columns, field):
                written = read_cell(cell, read_number)
                if row.counted and row.hand.tricks and written != figures[side]:
                    yield WrongTotal(row.number, side, written, figures[side], cell.row)
