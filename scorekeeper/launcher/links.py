"""Where the browser is opened: at the first owner's set-up, and after that at the desk."""

from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.db import connection
from django.urls import reverse

from scorekeeper.access.actors import SYSTEM
from scorekeeper.computer.key import unlock_url
from scorekeeper.errors import NotFoundError
from scorekeeper.models import Role, User
from scorekeeper.organizers.services.members import find_invitation, invite


def desk_link() -> str:
    try:
        return unlock_url(reverse("my-desk") if User.objects.exists() else _set_up_path())
    finally:
        # Each caller is a thread that ends, or never asks again.
        connection.close()


def _set_up_path() -> str:
    """The same link while it works: a new one would spoil the form that is being filled in."""
    kept = Path(settings.DATA_DIR, "set-up-secret")
    kept.touch(mode=0o600)
    try:
        find_invitation(kept.read_text())
    except NotFoundError:
        kept.write_text(Path(urlsplit(invite(SYSTEM, None, Role.OWNER)).path).name)
    return reverse("join", args=[kept.read_text()])
