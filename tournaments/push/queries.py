"""What is owed to phones, what it says, and which subscriptions have ended."""

from collections.abc import Iterable
from datetime import timedelta
from typing import TypedDict

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from scorekeeper.names import in_reading_order, joined
from tournaments.models import Entry, Match, Push, PushSubscription, Tournament

# A call that is older than this is no longer news.
LIFE = timedelta(minutes=5)


class Message(TypedDict):
    """What the service worker shows."""

    title: str
    body: str
    # The same for every copy of one call.
    id: str
    # When the call was made, in milliseconds.
    timestamp: int


def due() -> QuerySet[Push]:
    return Push.objects.filter(due_at__lte=timezone.now()).order_by("due_at")


def ended_subscriptions() -> QuerySet[PushSubscription]:
    """Those of a finished event, and those made on a public page that has since become private."""
    finished = Q(entry__tournament__status=Tournament.Status.FINISHED)
    return PushSubscription.objects.filter(finished | Q(entry__tournament__private=True, link=None))


def seconds_left(push: Push) -> int:
    return int((push.created_at + LIFE - timezone.now()).total_seconds())


def hand_counts(match_ids: Iterable[str]) -> dict[str, int]:
    matches = Match.objects.filter(pk__in=match_ids)
    return dict(matches.values_list("pk").annotate(Count("game_links__game__hands")))


def message_for(push: Push) -> Message | None:
    """None once the call is old, the match has moved on, or the subscription has ended."""
    entry = push.subscription.entry
    match = Match.objects.filter(pk=push.match_id, status="playing", table=push.table).first()
    if match is None or hand_counts([match.pk])[match.pk] > push.hands or seconds_left(push) <= 0:
        return None
    mine, theirs = sorted(match.sides, key=lambda side: entry.pk not in side)
    if entry.pk not in mine or ended_subscriptions().filter(pk=push.subscription_id).exists():
        return None
    entries = Entry.objects.in_bulk([*mine, *theirs])
    pairing = " v ".join(joined(str(entries[each]) for each in side) for side in (mine, theirs))
    return Message(
        title=f"Table {push.table}, now",
        body=in_reading_order(f"{pairing}\n{entry.tournament.name}"),
        id=push.pk,
        timestamp=int(push.created_at.timestamp() * 1000),
    )
