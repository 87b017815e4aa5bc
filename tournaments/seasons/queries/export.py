"""A season's table as rows for a file."""

from scorekeeper.files.downloads import Rows
from tournaments.seasons.queries.seasons import SeasonTable


def season_rows(table: SeasonTable) -> Rows:
    """Each event's points, dropped ones included, and then all else that placed each row."""
    events = [f"{number}. {event}" for number, event in enumerate(table.counted, start=1)]
    numbers = range(1, len(events) + 1)
    of_each = [f"{name}_{n}" for n in numbers for name in ("place", "counted", "played")]
    rows: Rows = [
        ["rank", "name", "points", "events", *events, *of_each, "tie_break", "why", "known_as"]
    ]
    for row in table.rows:
        results = [night.result for night in row.nights]
        cells: list[object] = [row.rank, row.name, row.points, len(row.results)]
        cells += [result and result.points for result in results]
        for night in row.nights:
            result = night.result
            cells += [result and result.place, result and result.counted, night.played or None]
        rows.append([*cells, row.tie_break_figure, row.why, ", ".join(filter(None, row.label))])
    return rows
