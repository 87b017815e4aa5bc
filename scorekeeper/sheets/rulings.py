"""The Rulings cell: all that a hand holds beside its bids and tricks.

renege side 2 player 1; side 1 -30 points "table talk"; time called
"""

import json
import re
from typing import Any

from rules.hand import Hand
from scorekeeper.files.errors import FileError
from scorekeeper.files.text import clean
from scorekeeper.sheets.notation import DASHES, shown

FLAGS = {"misdeal": "misdeal", "time called": "time_called", "override": "override"}
QUOTED = r'"(?:[^"\\]|\\.)*"'
ITEM = re.compile(rf"(?:{QUOTED}?|[^;\n])+")
RENEGE = re.compile(r"renege:? side (\d)(?:,? player (\d))?", re.IGNORECASE)
ADJUSTMENT = re.compile(r"side (\d):? ([+-]?\d{1,9}) (point|trick|book)s?\b[:,]? ?", re.IGNORECASE)
LONGEST = 30_000


def write_rulings(hand: Hand) -> str:
    items = []
    for renege in hand.reneges:
        player = "" if renege.player is None else f" player {renege.player + 1}"
        items.append(f"renege side {renege.side + 1}{player}")
    for ruling in hand.adjustments:
        amount = f"{ruling.points} points" if ruling.tricks is None else f"{ruling.tricks} tricks"
        reason = f" {quote(ruling.reason)}" if ruling.reason else ""
        items.append(f"side {ruling.side + 1} {amount}{reason}")
    return "; ".join(items + [word for word, field in FLAGS.items() if getattr(hand, field)])


def read_rulings(cell: str) -> dict[str, Any]:
    """The fields of a hand that the cell gives."""
    if len(cell) > LONGEST:
        raise FileError("The cell is too long to be a list of rulings.")
    fields: dict[str, Any] = {"reneges": [], "adjustments": []}
    for item in filter(None, map(str.strip, ITEM.findall(cell))):
        if flag := FLAGS.get(item.lower()):
            fields[flag] = True
        elif found := RENEGE.fullmatch(item):
            player = int(found[2]) - 1 if found[2] else None
            fields["reneges"].append({"side": int(found[1]) - 1, "player": player})
        elif found := ADJUSTMENT.match(item.translate(DASHES)):
            unit = "points" if found[3].lower() == "point" else "tricks"
            reason = unquote(item[found.end() :])
            fields["adjustments"].append(
                {"side": int(found[1]) - 1, unit: int(found[2]), "reason": reason}
            )
        else:
            raise FileError(
                f"{shown(item)} is not a ruling. Write “renege side 1”, “side 2 -30 points”, "
                "“side 2 -3 tricks”, “misdeal”, “time called” or “override”."
            )
    return fields


def quote(text: str) -> str:
    """In JSON's quotes, escaped enough to come through the cleaning of a cell unchanged."""
    quoted = json.dumps(text, ensure_ascii=False)
    return quoted if clean(quoted) == quoted else json.dumps(text).replace("  ", " \\u0020")


def unquote(text: str) -> str:
    """Text that a person typed needs no quotes."""
    try:
        return str(json.loads(text)) if re.fullmatch(QUOTED, text) else text
    except ValueError:
        return text[1:-1]
