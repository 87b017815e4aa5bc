"""Giving out an entry's own link. Only its digest is stored, so each time it is a new one."""

from django.urls import reverse

from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.access.rate_limits import Limit
from scorekeeper.ids import digest, new_id
from scorekeeper.writing import record
from tournaments.models import Entry, Letter, Tournament
from tournaments.quotas import EMAILS_A_DAY
from tournaments.running.queries.snapshot import find_entry
from tournaments.running.services.advancing import directing
from tournaments.sign_up.queries.addresses import addresses_of
from tournaments.sign_up.queries.links import link_holders
from tournaments.sign_up.services.outbox import owe_letters

REQUESTS_FROM_A_NETWORK = Limit("requests from this network", 100, 600)
REQUESTS_FOR_AN_INBOX = Limit("requests for that address", 3, 3600)


def new_link(entry: Entry) -> str:
    """The path of the entry's own page. Earlier ones keep working."""
    secret = new_id()
    entry.links.create(digest=digest(secret))
    return reverse("own-entry", args=[secret])


def give_link(actor: Actor, tournament_id: str, entry_id: str, replace: bool = False) -> str:
    """For the desk to pass on. With `replace`, the entry's earlier links stop working."""
    with directing(actor, tournament_id) as tournament:
        return _give(actor, tournament, find_entry(tournament, entry_id), replace)


def give_every_link(actor: Actor, tournament_id: str, replace: bool) -> list[tuple[str, str]]:
    """The name of each entry that has a place, with a new link."""
    with directing(actor, tournament_id) as tournament:
        holders = link_holders(tournament)
        return [(each.name, _give(actor, tournament, each.entry, replace)) for each in holders]


def email_every_link(actor: Actor, tournament_id: str, replace: bool) -> None:
    """An entry with no address is sent nothing, so it keeps the links that it has."""
    with directing(actor, tournament_id) as tournament:
        entries = [each.entry for each in link_holders(tournament) if each.has_address]
        if tournament.club.has_quotas:
            EMAILS_A_DAY.check(tournament.club.made_by, len(entries))
        for entry in entries if replace else ():
            entry.links.all().delete()
            record(actor, tournament, "entry.linked:replaced", entry.name, subject=entry.pk)
        owe_letters(Letter.Kind.LINK, entries)


def ask_for_link(tournament_id: str, address: str, caller: str) -> None:
    """Owe its link to each entry that has this address. Says nothing of whether there is one."""
    address = address.lower()
    REQUESTS_FROM_A_NETWORK.spend(caller)
    REQUESTS_FOR_AN_INBOX.spend(f"{tournament_id} {address}")
    with directing(SYSTEM, tournament_id) as tournament:
        theirs = [entry for entry in tournament.entries.all() if address in addresses_of(entry)]
        owe_letters(Letter.Kind.LINK, theirs)


def _give(actor: Actor, tournament: Tournament, entry: Entry, replace: bool) -> str:
    if replace:
        entry.links.all().delete()
    kind = "entry.linked:replaced" if replace else "entry.linked"
    record(actor, tournament, kind, entry.name, subject=entry.pk)
    return new_link(entry)
