from datetime import timedelta

from django.utils import timezone

from scorekeeper.jobs import sweeper
from scorekeeper.models import StoredAnswer

ANSWER_LIFE = timedelta(hours=24)


@sweeper
def forget_old_answers() -> None:
    old = StoredAnswer.objects.filter(created_at__lt=timezone.now() - ANSWER_LIFE)
    # Looking first keeps an idle sweep from taking SQLite's write lock.
    if old.exists():
        old.delete()
