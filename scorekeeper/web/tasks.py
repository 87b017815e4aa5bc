from datetime import timedelta

from scorekeeper.models import StoredAnswer
from scorekeeper.server.jobs import delete_older, sweeper

ANSWER_LIFE = timedelta(hours=24)


@sweeper
def forget_old_answers() -> None:
    delete_older(StoredAnswer.objects.all(), ANSWER_LIFE)
