"""What an entry may do by its own link, until the start."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.access.rate_limits import Limit
from scorekeeper.errors import ConflictError, InvalidError
from tournaments.entries.services.entering import NewEntry
from tournaments.entries.services.entries import change_entry
from tournaments.entries.services.withdrawals import withdraw
from tournaments.models import Entry
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.services.advancing import directing
from tournaments.sign_up.queries.links import entry_opened_by
from tournaments.sign_up.services.signing_up import PLAYERS
from tournaments.waitlist.queries import Places

# Each new name adds a player to the club's records.
CHANGES = Limit("changes to this entry", 20, 3600)


def change_own_entry(secret: str, given: NewEntry) -> None:
    """A single who has half a place can name a partner only while another half is free."""
    with _changing(secret) as entry:
        if not (players := sum(map(bool, given["players"]))) and entry.players:
            raise InvalidError("Name at least one player.", "player")
        places = Places(read_snapshot(entry.tournament))
        more = places.halves_for(players) - places.halves_of(entry)
        if more > places.halves_left and not entry.waiting:
            message = "Every place is taken, so there is no room for a partner. Ask the organizer."
            raise ConflictError(message, "partner")
        change_entry(PLAYERS, entry.tournament_id, entry.pk, **given)


def pull_out(secret: str) -> None:
    """The entry stays listed as withdrawn, so that any money that it paid shows as a refund due."""
    if not entry_opened_by(secret).withdrawn:
        with _changing(secret) as entry:
            withdraw(PLAYERS, entry.tournament_id, entry.pk)


@contextmanager
def _changing(secret: str) -> Iterator[Entry]:
    with directing(PLAYERS, entry_opened_by(secret).tournament_id) as tournament:
        entry = entry_opened_by(secret)
        CHANGES.spend(entry.pk)
        if not tournament.is_draft:
            raise ConflictError("The tournament has started, so ask at the desk.")
        if entry.withdrawn:
            raise ConflictError("This entry has pulled out. Sign up again, or ask the organizer.")
        yield entry
