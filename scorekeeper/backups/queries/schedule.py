"""When an automatic backup is owed. Every change writes an event, so the events tell."""

from datetime import timedelta
from pathlib import Path

from django.db.models import Exists, Max, OuterRef
from django.utils import timezone

from scorekeeper.backups.folder import backups_folder
from scorekeeper.backups.status import Status, read_status
from scorekeeper.models import Club, Event
from scorekeeper.models.events import Restore
from scorekeeper.server.data_files import CHOICES

EVERY = timedelta(minutes=15)
RETRY = timedelta(minutes=1)
RESULTS = ("game.finished", "result.proposed", "match.finished")


def highest_event_id() -> int:
    """The highest that this database is known to have given out."""
    event = Event.objects.aggregate(id=Max("pk", default=0))
    restore = Restore.objects.aggregate(id=Max("resumed_at", default=0))
    return int(max(event["id"], restore["id"]))


def second_folder() -> Path | None:
    chosen = CHOICES.read().get("second_folder")
    return Path(chosen) if chosen else None


def has_changed() -> bool:
    """Whether there is anything that the latest backup lacks."""
    return highest_event_id() != _latest().last_event


def backup_is_owed() -> bool:
    if (status := read_status()).failure:
        return _has_passed(RETRY, status.failed_at)
    if not has_changed():
        return False
    if (latest := _latest()).name:
        return _has_passed(EVERY, latest.made_at) or _has_first_result(latest.last_event)
    began = Event.objects.order_by("pk").values_list("created_at", flat=True).first()
    waited = began is None or _has_passed(EVERY, began.timestamp())
    return waited or Event.objects.filter(kind__in=RESULTS).exists()


def copy_is_owed() -> bool:
    status = read_status()
    return bool(status.copy_failure) and _has_passed(RETRY, status.copy_failed_at)


def _latest() -> Status:
    """A backup that has been deleted counts for nothing."""
    status = read_status()
    return status if (backups_folder() / status.name).is_file() else Status()


def _has_first_result(after: int) -> bool:
    results = Event.objects.filter(kind__in=RESULTS)
    playing = Club.objects.filter(pk__in=results.filter(pk__gt=after).values("club"))
    return playing.exclude(Exists(results.filter(club=OuterRef("pk"), pk__lte=after))).exists()


def _has_passed(wait: timedelta, since: float) -> bool:
    # Either way, or a clock that was put back would stop the backups.
    return abs(timezone.now().timestamp() - since) >= wait.total_seconds()
