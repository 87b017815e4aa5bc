"""Where a trend's points and labels go. The SVG itself is `players/_chart.html`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tournaments.players.queries.profiles import TrendPoint

LEFT, RIGHT, TOP, BOTTOM = 44, 328, 10, 96


class Dot(NamedTuple):
    x: int
    y: int
    text: str
    event: TrendPoint


class Chart(NamedTuple):
    title: str
    dots: list[Dot]
    # The height and label of each rule across it.
    levels: list[tuple[int, str]]
    games: int


def trend_charts(trend: Sequence[TrendPoint]) -> list[Chart]:
    charts = [
        _chart("Rating", trend, lambda event: event.rating, "{:.1f}", 2),
        _chart("Bid accuracy", trend, lambda event: event.bid_accuracy, "{:.0%}", 0.1),
        _chart("Bags a hand", trend, lambda event: event.bags_a_hand, "{:.1f}", 0.4),
    ]
    return [chart for chart in charts if chart]


def _chart(
    title: str,
    trend: Sequence[TrendPoint],
    value_of: Callable[[TrendPoint], float | None],
    pattern: str,
    least_span: float,
) -> Chart | None:
    """`least_span` keeps a wobble from filling the chart as if it were a slump."""
    points = [(event, value) for event in trend if (value := value_of(event)) is not None]
    if len(points) < 2:
        return None
    values = [value for _, value in points]
    span = max(least_span, max(values) - min(values))
    low = max(max(values) - span, min(0, *values))

    def height(value: float) -> int:
        return round(BOTTOM - (value - low) / span * (BOTTOM - TOP))

    step = (RIGHT - LEFT) / (len(points) - 1)
    dots = [
        Dot(round(LEFT + at * step), height(value), pattern.format(value), event)
        for at, (event, value) in enumerate(points)
    ]
    levels = [(height(value), pattern.format(value)) for value in (low, low + span / 2, low + span)]
    return Chart(title, dots, levels, sum(event.games for event, _ in points))
