"""Taking a club away, taking it back, writing its file, and deleting it."""

from io import BytesIO
from pathlib import Path
from typing import IO

from django.utils import timezone

from scorekeeper import bulk
from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.access.rate_limits import CLUB_FILES
from scorekeeper.backups.folder import replacing
from scorekeeper.backups.services.backups import one_moment
from scorekeeper.clubs.queries import find_club
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.models import Club, Role
from scorekeeper.names import folded
from scorekeeper.signals import going_away
from scorekeeper.travel.club_file import is_club_file, write_club_file
from scorekeeper.writing import changing, record


def take_away(actor: Actor, club: Club) -> None:
    """Make the club read-only here, so that a file made from now on misses nothing."""
    with changing(actor, club.pk, Role.OWNER, even_away=True) as actor:
        if (at_home := Club.objects.filter(pk=club.pk, away_since=None)).exists():
            going_away.send(Club, club=club)
            at_home.update(away_since=timezone.now())
            record(actor, club, "travel.left")


def take_back(actor: Actor, club: Club) -> None:
    """Open the club here again, as it was when it left."""
    with changing(actor, club.pk, Role.OWNER, even_away=True) as actor:
        if Club.objects.filter(pk=club.pk).exclude(away_since=None).update(away_since=None):
            record(actor, club, "travel.taken_back")


def club_as_file(actor: Actor, club_id: str) -> bytes:
    CLUB_FILES.spend(actor.maker_id)
    _write(file := BytesIO(), actor, club_id)
    return file.getvalue()


def back_up_club(path: Path, club_id: str, leaving: bool) -> int:
    """Returns how many rows it wrote. An earlier file is replaced only by a whole one."""
    if not (club := Club.objects.filter(pk=club_id).first()):
        raise InvalidError(
            f"There is no club with the id {club_id}. It follows /c/ in its address."
        )
    if path.exists() and path.stat().st_size and not is_club_file(path):
        raise ConflictError(f"{path} exists and is not a club’s file, so it is left alone.")
    with replacing(path) as file:
        if leaving:
            take_away(SYSTEM, club)
        return _write(file, SYSTEM, club_id)


def delete_club(actor: Actor, club: Club, typed_name: str) -> None:
    """With all that it holds. Its organizers keep their accounts."""
    with changing(actor, club.pk, Role.OWNER, even_away=True):
        if folded(typed_name) != folded(club.name):
            raise InvalidError("That is not the club’s name, so nothing is deleted.", "name")
        bulk.delete(Club, "id = %s", club.pk)


def _write(file: IO[bytes], actor: Actor, club_id: str) -> int:
    going_away.send(Club, club=find_club(actor, club_id, Role.OWNER))
    with one_moment():
        return write_club_file(file, find_club(actor, club_id, Role.OWNER))
