"""A scored file as plain text, line by line."""

from collections.abc import Iterator

from rules.sheet import EndedBy, Row
from scorekeeper.files.text import clean
from scorekeeper.rulebook.summary import summary
from scorekeeper.sheets.scored import ScoredFile
from scorekeeper.wording import counted

ENDINGS: dict[EndedBy, str] = {
    "renege": "a renege",
    "boston": "a Boston",
    "first_hand": "the first hand's minimum",
    "sets": "too many sets",
    "floor": "a fall to the floor",
    "target": "reaching the target",
    "hand_limit": "the hand limit",
    "time": "time",
    "totals": "the totals given",
    "forfeit": "a forfeit",
}


def report(scored: ScoredFile) -> Iterator[str]:
    sheet = scored.sheet
    names = [_one_line(side.name) for side in scored.sides]
    yield summary(sheet.rules).replace(" · ", ", ")
    if any(map(any, scored.start.values())):
        yield f"Start: {_standing(names, scored.start['scores'], scored.start['bags'])}"
    for row in sheet.rows:
        yield ""
        yield from _hand(row, names)
        yield from (f"  Warning: {n.message}" for n in sheet.warnings if n.hand == row.number)

    yield ""
    yield f"Score: {_standing(names, sheet.scores, sheet.bags)}"
    if sheet.winner is not None and sheet.ended_by:
        yield f"Winner: {names[sheet.winner]}. The game ended by {ENDINGS[sheet.ended_by]}."
    elif sheet.ended_by:
        yield f"The game is drawn. It ended by {ENDINGS[sheet.ended_by]}."
    else:
        yield "The game is not over."
    if wrong := scored.wrong_total:
        yield (
            f"The sheet first goes wrong at hand {wrong.hand}"
            + (f" (row {wrong.row})" if wrong.row else "")
            + f": it has {wrong.written} for {names[wrong.side]}, which should be {wrong.correct}."
        )


def _hand(row: Row, names: list[str]) -> Iterator[str]:
    remarks = {
        "misdeal": row.hand.misdeal,
        "still in play": row.hand.in_play,
        "time called": row.hand.time_called,
    }
    yield ", ".join([f"Hand {row.number}", *(text for text, holds in remarks.items() if holds)])
    if not (row.hand.tricks and row.counted):
        return
    for name, lines, points, tally in zip(names, row.lines, row.points, row.tallies, strict=True):
        yield f"  {name}: {points:+}, total {tally.score}"
        yield from (f"    {line.points:+5}  {_one_line(line.text)}" for line in lines)


def _standing(names: list[str], scores: list[int], bags: list[int]) -> str:
    return ", ".join(
        f"{name} {score}" + (f" ({counted(held, 'bag')})" if held else "")
        for name, score, held in zip(names, scores, bags, strict=True)
    )


def _one_line(text: str) -> str:
    """Names and reasons come from the file, and must not steer the terminal."""
    return " ".join(clean(text).split())
