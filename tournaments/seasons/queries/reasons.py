"""Why each row of a season's table is where it is, in words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.defaultfilters import pluralize

from scorekeeper.wording import bidi_safe, number
from tournaments.engine.season_table import Result, Results, Row, Scheme
from tournaments.players.queries.directory import Label


def tie_break_figure(scheme: Scheme, results: Results) -> str:
    """What the tie-break reads of one row."""
    if scheme.tie_break == "all_points":
        return f"{_points(scheme, _all_points(results))} with none dropped"
    if scheme.tie_break == "latest_event":
        return f"{', '.join(map(_place, reversed(results)))} (latest first)"
    places = sorted(_places(results).items())
    return ", ".join(f"{count} × {ordinal(place)}" for place, count in places)


def why_above(
    scheme: Scheme, row: Row, below: Row | None, labels: Mapping[str, Label], events: Sequence[str]
) -> str:
    """One sentence. `below` is None for the last row, and `events` names each result's event."""
    points = _points(scheme, row.points)
    if below is None:
        return f"Nobody is lower, with {points}."
    name = bidi_safe(labels[below.who].name)
    if row.points != below.points:
        return f"Above {name} with {points} to {number(below.points)}."
    if row.rank == below.rank:
        return f"Level with {name} on {points} and on the tie-break, so they share the place."
    decider = _decider(scheme.tie_break, row, below, events)
    return f"Level with {name} on {points}, and ahead {decider}."


def _points(scheme: Scheme, points: int) -> str:
    noun = "game point" if scheme.game_points else "point"
    return f"{number(points)} {noun}{pluralize(abs(points))}"


def _decider(tie_break: str, row: Row, below: Row, events: Sequence[str]) -> str:
    ours, theirs = row.results, below.results
    if tie_break == "all_points":
        totals = (number(_all_points(results)) for results in (ours, theirs))
        return f"with dropped results included, {' to '.join(totals)}"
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
