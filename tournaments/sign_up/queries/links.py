"""What a secret link opens."""

from hmac import compare_digest
from typing import NamedTuple

from scorekeeper.errors import NotFoundError, or_not_found
from scorekeeper.ids import digest
from scorekeeper.names import a_to_z
from tournaments.models import Entry, EntryLink, Tournament
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.sign_up.queries.addresses import addresses_of

NO_SUCH_LINK = "This link opens no entry. Ask the organizer for a new one."


class Holder(NamedTuple):
    """An entry that has a place, and so should have a link."""

    entry: Entry
    name: str
    has_link: bool

    @property
    def has_address(self) -> bool:
        return bool(addresses_of(self.entry))


def check_sign_up_link(tournament: Tournament, key: str | None) -> None:
    """With no `key`, the visitor came by the button on the event's page."""
    stored = tournament.sign_up_key
    opens = tournament.anybody_signs_up if key is None else compare_digest(stored, key)
    if not (tournament.is_draft and stored and opens):
        raise NotFoundError("Sign-up is closed. Ask at the desk.")


def entry_opened_by(secret: str) -> Entry:
    entries = Entry.objects.select_related("player", "partner", "tournament")
    return or_not_found(entries.filter(links__digest=digest(secret)).first(), NO_SUCH_LINK)


def find_link(secret: str) -> EntryLink:
    return or_not_found(EntryLink.objects.filter(digest=digest(secret)).first(), NO_SUCH_LINK)


def link_holders(tournament: Tournament) -> list[Holder]:
    """A to Z."""
    snapshot = read_snapshot(tournament)
    linked = set(tournament.entries.exclude(links=None).values_list("pk", flat=True))
    holders = (
        Holder(entry, snapshot.names[pk], pk in linked)
        for pk, entry in snapshot.entries.items()
        if not (entry.withdrawn or entry.waiting)
    )
    return sorted(holders, key=lambda holder: a_to_z(holder.name))
