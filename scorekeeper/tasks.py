from datetime import timedelta

from scorekeeper.jobs import delete_older, sweeper
from scorekeeper.models import StoredAnswer

ANSWER_LIFE = timedelta(hours=24)


@sweeper
def forget_old_answers() -> None:
    delete_older(StoredAnswer.objects.all(), ANSWER_LIFE)
