"""The picture on a tournament's page."""

from scorekeeper.access.actors import Actor
from scorekeeper.models import Role
from scorekeeper.writing import record
from tournaments import quotas
from tournaments.flyer.pictures import as_jpeg
from tournaments.models import Picture
from tournaments.running.queries.snapshot import find_tournament
from tournaments.running.services.advancing import directing


def set_picture(actor: Actor, tournament_id: str, upload: bytes) -> Picture:
    """It is re-encoded before the lock is taken, so that no table's save waits for that."""
    find_tournament(actor, tournament_id, Role.DIRECTOR)
    jpeg = as_jpeg(upload)
    with directing(actor, tournament_id) as tournament:
        Picture.objects.filter(tournament=tournament).delete()
        record(actor, tournament, "tournament.changed:picture")
        picture = Picture.objects.create(tournament=tournament, **jpeg._asdict())
        quotas.PICTURES.check(tournament.club, adding=0)
        return picture


def remove_picture(actor: Actor, tournament_id: str) -> None:
    with directing(actor, tournament_id) as tournament:
        removed, _ = Picture.objects.filter(tournament=tournament).delete()
        if removed:
            record(actor, tournament, "tournament.changed:no_picture")
