"""Numbers, bids and tricks as people write them in a cell."""

import re
import unicodedata
from decimal import Decimal

from rules.hand import Bid
from scorekeeper.files.errors import FileError

DASHES = str.maketrans("−–—\u2010\u2011", "-----")
THOUSANDS = re.compile(r"[1-9]\d{0,2}([,.' ]\d{3})+")
DECIMAL = re.compile(r"\d{1,9}([.,]\d{1,16})?(e[+-]?\d{1,2})?")
NEGATIVE = re.compile(r"-\s*(.+)|(.+?)\s*-|\((.+)\)")
MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
DATE = re.compile(rf"\d+([-/.])\d+\1\d+|\d+[- ]({MONTH})\w*|({MONTH})\w*[- ]\d+")
BETWEEN_PARTNERS = re.compile(r"[+/&,;|\n]| and ")
NIL = re.compile(r"n|nill?o?")
BLIND_NIL = re.compile(r"(b|blind)[\s_.-]*(n|nill?o?)\.?")
BLIND = re.compile(r"(?:b|blind)\s*(\d{1,2})|(\d{1,2})\s*\(?(?:b|blind)\)?")
LONGEST = 40


def is_blank(cell: str) -> bool:
    """People strike out a cell that has nothing to go in it."""
    return not cell.translate(DASHES).strip("-")


def read_number(cell: str) -> int:
    if (number := number_in(cell)) is None:
        raise FileError(f"{shown(cell)} is not a whole number.")
    return number


def number_in(cell: str) -> int | None:
    """Also 12.0, 1,020, and a minus written as −60, 60- or (60)."""
    text, sign = _plain(cell).removeprefix("+"), 1
    if len(text) > LONGEST:
        return None
    if negative := NEGATIVE.fullmatch(text):
        text, sign = next(filter(None, negative.groups())), -1
    if THOUSANDS.fullmatch(text):
        text = re.sub(r"\D", "", text)
    if not DECIMAL.fullmatch(text):
        return None
    value = Decimal(text.replace(",", "."))
    return sign * int(value) if value == value.to_integral_value() else None


def read_bids(cell: str) -> tuple[list[Bid], bool]:
    """One bid or each partner's, and whether a number among them was bid blind."""
    parts = [
        part
        for written in _parts(cell)
        for part in ([written] if _bid(written) else written.split(maxsplit=1))
    ]
    bids = [bid for part in parts if (bid := _bid(part))]
    if not bids or len(bids) < len(parts):
        raise FileError(f"{shown(cell)} is not a bid. Write 4, nil, blind nil, 6 blind or 4 + nil.")
    return [bid for bid, _ in bids], any(blind for _, blind in bids)


def read_tricks(cell: str) -> list[int]:
    """One count or each partner's."""
    parts = [part for written in _parts(cell) for part in written.split()]
    counts = [0 if NIL.fullmatch(part) else number_in(part) for part in parts]
    if not counts or None in counts:
        raise FileError(f"{shown(cell)} is not a count. Write 7, or 5 + 2 for two partners.")
    return [count for count in counts if count is not None]


def write_side(values: tuple[Bid, ...], blind: bool = False) -> int | str:
    """Partners are joined by a plus, because a spreadsheet would turn 4/3 into a date."""
    if len(values) == 1 and isinstance(values[0], int) and not blind:
        return values[0]
    return " + ".join(
        f"{value} blind" if blind and isinstance(value, int) else str(value).replace("_", " ")
        for value in values
    )


def shown(cell: str) -> str:
    text = " ".join(cell.split())
    return f"“{text[:LONGEST]}…”" if len(text) > LONGEST else f"“{text}”"


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).translate(DASHES).casefold().strip()


def _parts(cell: str) -> list[str]:
    text = _plain(cell)
    if DATE.fullmatch(text):
        raise FileError(
            f"{shown(cell)} is a date. A spreadsheet makes one of 4/3, so write 4 + 3 instead."
        )
    if re.fullmatch(r"\d+,0", text):
        raise FileError(f"{shown(cell)} could be one number or two. Write 4, or 4 + 0.")
    if number_in(text) is not None:
        return [text]
    return [part.strip() for part in BETWEEN_PARTNERS.split(text) if part.strip()]


def _bid(text: str) -> tuple[Bid, bool] | None:
    if NIL.fullmatch(text):
        return "nil", False
    if BLIND_NIL.fullmatch(text):
        return "blind_nil", False
    if blind := BLIND.fullmatch(text):
        return int(blind[1] or blind[2]), True
    # Some tables write 00 for a double nil and others for a blind one.
    number = None if text == "00" else number_in(text)
    return None if number is None else (number, False)
