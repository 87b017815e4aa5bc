"""A match's state as database columns, and back."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from tournaments.engine.fixtures import Feed, Fixture, Side, Source
from tournaments.engine.formats.registry import section_named
from tournaments.engine.results import MatchState, Outcome
from tournaments.engine.timing import UNDATED, Timing
from tournaments.running.queries.dates import from_seconds

# Each has a column of its own name, which holds it unchanged.
PLAIN = ("best_of", "aggregate", "status", "table", "neither_came", "ruling", "published", "venue")


def to_columns(match: MatchState) -> dict[str, Any]:
    fixture = match.fixture
    return {
        **{name: getattr(match, name) for name in PLAIN},
        "section": fixture.section.name,
        "round": fixture.round,
        "position": fixture.position,
        "group": fixture.group,
        "sources": [asdict(each) if isinstance(each, Feed) else each for each in fixture.sources],
        "preferred_table": fixture.table,
        "sides": match.sides,
        "absent": match.absent,
        "accepted": asdict(match.accepted) if match.accepted else None,
        "buy_back": match.buy_back or "",
        "affected": match.affected,
        "scheduled_at": from_seconds(match.timing.at),
        "moved": match.timing.moved,
        "opened_at": from_seconds(match.timing.opened_at),
        "left_over": match.timing.left_over,
    }


def from_columns(row: Mapping[str, Any]) -> MatchState:
    sources = (_source(row["sources"][0]), _source(row["sources"][1]))
    accepted = row["accepted"]
    return MatchState(
        fixture=Fixture(
            row["round"],
            row["position"],
            sources,
            section_named(row["section"]),
            row["group"],
            row["preferred_table"],
        ),
        sides=(_side(row["sides"][0]), _side(row["sides"][1])),
        absent=tuple(row["absent"]),
        accepted=Outcome(**{**accepted, "points": tuple(accepted["points"])}) if accepted else None,
        buy_back=row["buy_back"] or None,
        affected=tuple((stage, key) for stage, key in row["affected"]),
        timing=_timing(row) if row["scheduled_at"] else UNDATED,
        id=row["id"],
        walked_over_at=row["walked_over_at"] and row["walked_over_at"].timestamp(),
        **{name: row[name] for name in PLAIN},
    )


def _timing(row: Mapping[str, Any]) -> Timing:
    opened_at = row["opened_at"] and row["opened_at"].timestamp()
    return Timing(row["scheduled_at"].timestamp(), row["moved"], opened_at, row["left_over"])


def _source(stored: Any) -> Source:
    return Feed(**stored) if isinstance(stored, dict) else tuple(stored)


def _side(stored: list[str] | None) -> Side | None:
    return None if stored is None else tuple(stored)
