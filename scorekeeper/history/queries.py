"""Events as History, the change feed and webhooks give them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from scorekeeper.access.actors import SYSTEM
from scorekeeper.games.queries.change_words import RULES, Labels, game_changes, setting_changes
from scorekeeper.games.queries.entry_words import entry_in_words
from scorekeeper.models import Club, Event, Game
from scorekeeper.sentences import sentence


class HistoryRow(NamedTuple):
    event: Event
    game: Game | None
    heading: str
    lines: list[str]


def history_rows(events: Iterable[Event], labels: Labels) -> list[HistoryRow]:
    """`labels` names the settings whose changes are spelled out."""
    events = list(events)
    games = Game.objects.in_bulk([event.subject for event in events])
    return [_row(event, games.get(event.subject), labels) for event in events]


def _row(event: Event, game: Game | None, labels: Labels) -> HistoryRow:
    heading, lines = sentence(event), []
    if game:
        lines = _about_game(event, game)
    elif event.before and event.after:
        heading = _without_field_names(heading, labels)
        lines = list(setting_changes(event.before, event.after, labels))
    return HistoryRow(event, game, heading, lines)


def _about_game(event: Event, game: Game) -> list[str]:
    before, after = event.before, event.after
    if event.kind == "game.changed":
        return list(game_changes(before, after))
    if event.kind.startswith("call."):
        return [_sent(sent, game) for sent in (before, after) if sent]
    if event.kind == "hand.recorded":
        return [entry_in_words(after, game)]
    # With nothing before it, a result is all in its heading.
    entries = {"Before": before, "After": after} if before else {}
    return [f"{when}: {entry_in_words(entry, game)}" for when, entry in entries.items() if entry]


def _sent(sent: dict[str, Any], game: Game) -> str:
    what = f"Hand {sent['hand']}" if sent["hand"] else "Result"
    return f"{what}: {entry_in_words(sent['entry'], game)}"


def _without_field_names(summary: str, labels: Labels) -> str:
    """Drop the names in "Settings changed: results by" that its lines give in better words."""
    heading, found, names = summary.partition(" changed: ")
    if not found:
        return summary
    told = {name.replace("_", " ") for name in (*labels, *RULES)}
    left = [name for name in names.split(", ") if name not in told]
    return f"{heading} changed: {', '.join(left)}" if left else f"{heading} changed"


def event_json(event: Event) -> dict[str, object]:
    return {
        "id": str(event.pk),
        "type": event.kind,
        "created_at": _iso_8601(event.created_at),
        "subject": event.subject,
        "tournament": event.parent or None,
        "summary": sentence(event),
        "actor": event.actor,
        "reason": event.reason,
        "before": event.before,
        "after": event.after,
    }


def restore_notices(club: Club, cursor: int) -> list[Event]:
    """One unsaved event if a restore discarded the event that `cursor` names, or else none."""
    gaps = club.restores.filter(last_kept__lt=cursor, resumed_at__gt=cursor)
    if (restore := gaps.order_by("resumed_at").last()) is None:
        return []
    notice = Event(pk=restore.resumed_at, kind="club.restored", subject=club.pk)
    notice.actor, notice.created_at = SYSTEM.name, restore.created_at
    notice.after = {
        "last_kept": str(restore.last_kept),
        "backup_made_at": _iso_8601(restore.backup_made_at),
    }
    return [notice]


def _iso_8601(moment: datetime) -> str:
    return moment.isoformat().replace("+00:00", "Z")
