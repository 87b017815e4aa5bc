from scorekeeper.server.jobs import sweeper
from scorekeeper.travel.services import uploads


@sweeper
def forget_old_uploads() -> None:
    uploads.forget_old_uploads()
