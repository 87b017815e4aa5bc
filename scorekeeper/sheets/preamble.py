"""The labelled rows above a sheet's headings: its rules, its sides and a declared result."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.errors import RulesError
from rules.lists import BidValue, Penalty
from rules.options import OPTIONS, Rules, parse_rules
from rules.presets import PRESETS
from rules.values import choice, record
from scorekeeper.files.errors import FileError
from scorekeeper.files.table import Row
from scorekeeper.files.text import words
from scorekeeper.sheets.notation import read_number
from scorekeeper.sheets.rulings import quote, unquote
from scorekeeper.sheets.scored import Side

RESULT_LABELS = {"scores": "Final scores", "forfeit": "Forfeit by side", "winner": "Won by side"}
RESULT_FIELDS = {label.lower(): name for name, label in RESULT_LABELS.items()}
YES_NO = {"yes": True, "true": True, "no": False, "false": False}
ITEM_CELLS = {
    "bid_values": "the bid, its score if made, its score if set, and perhaps “blind”",
    "penalties": "the name, the amount, and “points” or “tricks”",
}


@dataclass
class Preamble:
    rules: dict[str, Any] = field(default_factory=dict)
    sides: list[Side] = field(default_factory=list)
    result: dict[str, object] = field(default_factory=dict)


def write_preamble(
    rules: Rules, sides: Sequence[Side], result: Mapping[str, Any] | None
) -> Iterator[list[object]]:
    yield ["Rules", rules.preset]
    if rules.layout != parse_rules(rules.preset).layout:
        yield ["Rule", "layout", rules.layout]
    usual = parse_rules({"preset": rules.preset, "layout": rules.layout})
    for name in OPTIONS:
        if isinstance(value := getattr(rules, name), tuple):
            yield from (["Rule", name, *cells] for cells in _write_list(name, value))
        elif value != getattr(usual, name):
            yield ["Rule", name, _write_value(name, value)]
    for side in sides:
        yield ["Side", side.name, *side.players]
    for name, label in RESULT_LABELS.items():
        if result and (value := result.get(name)) is not None:
            yield [label, *value] if name == "scores" else [label, value + 1]


def is_labelled(row: Row) -> bool:
    return _split(row)[0] in ("rules", "rule", "side", *RESULT_FIELDS)


def read_preamble(rows: Sequence[Row], *, with_rules: bool) -> Preamble:
    """Any other row is a title, and is passed over."""
    preamble = Preamble()
    for row in rows:
        label, values = _split(row)
        try:
            if not values:
                continue
            if label == "rules" and with_rules:
                name = "_".join(words(values[0])).removesuffix("_rules")
                preamble.rules["preset"] = choice(name, PRESETS, "The rules")
            elif label == "rule" and with_rules:
                name = "_".join(words(values[0]))
                record({name: None}, OPTIONS, "The rules")
                if OPTIONS[name].items:
                    preamble.rules.setdefault(name, []).extend(_read_items(name, values[1:]))
                else:
                    preamble.rules[name] = _read_value(name, " ".join(values[1:]))
                OPTIONS[name].read(preamble.rules[name])
            elif label == "side":
                preamble.sides.append(Side(values[0], tuple(values[1:])))
            elif RESULT_FIELDS.get(label) == "scores":
                preamble.result["scores"] = [read_number(value) for value in values]
            elif label in RESULT_FIELDS:
                preamble.result[RESULT_FIELDS[label]] = read_number(values[0]) - 1
        except (FileError, RulesError) as error:
            raise FileError(error.message, row.number) from None
    return preamble


def _split(row: Row) -> tuple[str, list[str]]:
    first, *others = filter(None, row.cells)
    label, _, rest = first.partition(":")
    return " ".join(words(label)), [value for value in (rest.strip(), *others) if value]


def _write_value(name: str, value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str) and not OPTIONS[name].choices:
        return quote(value)
    return "none" if value is None else value


def _write_list(name: str, items: tuple[Any, ...]) -> Iterator[Sequence[object]]:
    """Cards and bids share a row. Any other item has one to itself."""
    if items and name in ("top_trumps", "cards_removed", "forbidden_bids"):
        yield items
        return
    for item in items:
        if isinstance(item, BidValue):
            yield [item.bid, item.made, item.set, *["blind"] * item.blind]
        elif isinstance(item, Penalty):
            unit = "points" if item.points else "tricks"
            yield [quote(item.name), getattr(item, unit), unit]
        else:
            yield [quote(item)]


def _read_items(name: str, cells: list[str]) -> Sequence[object]:
    match name, cells:
        case "top_trumps" | "cards_removed", _:
            return cells
        case "forbidden_bids", _:
            return [read_number(cell) for cell in cells]
        case "own_rules", _:
            return [unquote(" ".join(cells))]
        case "bid_values", [bid, made, lost, *mark] if mark in ([], ["blind"]):
            numbers = {"bid": read_number(bid), "made": read_number(made), "set": read_number(lost)}
            return [numbers | {"blind": bool(mark)}]
        case "penalties", [called, amount, "points" | "tricks" as unit]:
            return [{"name": unquote(called), unit: read_number(amount)}]
    raise FileError(f"A row of {name} has a cell for each of these: {ITEM_CELLS[name]}.")


def _read_value(name: str, cell: str) -> object:
    option = OPTIONS[name]
    if option.choices:
        return "_".join(words(cell))
    if option.kind is bool:
        return YES_NO.get(cell.lower(), cell)
    if option.kind is int:
        return None if cell.lower() in ("none", "null") else read_number(cell)
    return unquote(cell)
