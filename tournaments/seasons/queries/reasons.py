"""Why each row of a season's table is where it is, in words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from django.contrib.humanize.templatetags.humanize import ordinal

from scorekeeper.wording import bidi_safe, counted
from tournaments.engine.season_table import Result, Results, Row
from tournaments.players.queries.directory import Label


def tie_break_figure(tie_break: str, results: Results) -> str:
    """What the tie-break reads of one row."""
    if tie_break == "all_points":
        return f"{counted(_all_points(results), 'point')} with none dropped"
    if tie_break == "latest_event":
        return f"{', '.join(map(_place, reversed(results)))} (latest first)"
    places = sorted(_places(results).items())
    return ", ".join(f"{count} × {ordinal(place)}" for place, count in places)


def why_above(
    tie_break: str, row: Row, below: Row | None, labels: Mapping[str, Label], events: Sequence[str]
) -> str:
    """One sentence. `below` is None for the last row, and `events` names each result's event."""
    points = counted(row.points, "point")
    if below is None:
        return f"Nobody is lower, with {points}."
    name = bidi_safe(labels[below.who].name)
    if row.points != below.points:
        return f"Above {name} with {points} to {below.points}."
    if row.rank == below.rank:
        return f"Level with {name} on {points} and on the tie-break, so they share the place."
    return f"Level with {name} on {points}, and ahead {_decider(tie_break, row, below, events)}."


def _decider(tie_break: str, row: Row, below: Row, events: Sequence[str]) -> str:
    ours, theirs = row.results, below.results
    if tie_break == "all_points":
        return f"with dropped results included, {_all_points(ours)} to {_all_points(theirs)}"
    if tie_break == "latest_event":
        at = max(at for at in range(len(events)) if _place(ours[at]) != _place(theirs[at]))
        return f"at {events[at]}, {_place(ours[at])} to {_place(theirs[at])}"
    mine, other = _places(ours), _places(theirs)
    place = min(place for place in mine | other if mine[place] != other[place])
    return f"with more {ordinal(place)} places, {mine[place]} to {other[place]}"


def _all_points(results: Results) -> int:
    return sum(each.points for each in results if each)


def _places(results: Results) -> Counter[int]:
    return Counter(each.place for each in results if each)


def _place(result: Result | None) -> str:
    return str(ordinal(result.place)) if result else "absent"
