"""Giving out an entry's own link. Only its digest is stored, so each time it is a new one."""

from functools import partial

from django.urls import reverse

from scorekeeper import sql
from scorekeeper.access.actors import SYSTEM, Actor
from scorekeeper.access.rate_limits import Limit
from scorekeeper.ids import digest, new_id
from scorekeeper.writing import later, record
from tournaments.models import Entry, EntryLink, Letter, Tournament
from tournaments.quotas import EMAILS_A_DAY
from tournaments.running.queries.snapshot import find_entry
from tournaments.running.services.advancing import directed, directing
from tournaments.sign_up.queries.addresses import addresses_of
from tournaments.sign_up.queries.links import link_holders
from tournaments.sign_up.services.outbox import owe_letters

REQUESTS_FROM_A_NETWORK = Limit("requests from this network", 100, 600)
REQUESTS_FOR_AN_INBOX = Limit("requests for that address", 3, 3600)


def new_link(entry: Entry) -> str:
    """The path of the entry's own page. Earlier ones keep working."""
    return _new_links([entry])[0]


@directed()
def give_link(actor: Actor, tournament: Tournament, entry_id: str, replace: bool = False) -> str:
    """For the desk to pass on. With `replace`, the entry's earlier links stop working."""
    _note_links(actor, tournament, [entry := find_entry(tournament, entry_id)], replace)
    return new_link(entry)


@directed()
def give_every_link(actor: Actor, tournament: Tournament, replace: bool) -> list[tuple[str, str]]:
    """The name of each entry that has a place, with a new link."""
    holders = link_holders(tournament)
    _note_links(actor, tournament, entries := [each.entry for each in holders], replace)
    return list(zip((each.name for each in holders), _new_links(entries), strict=True))


@directed()
def email_every_link(actor: Actor, tournament: Tournament, replace: bool) -> None:
    """An entry with no address is sent nothing, so it keeps the links that it has."""
    entries = [each.entry for each in link_holders(tournament) if each.has_address]
    if tournament.club.has_quotas:
        later(partial(EMAILS_A_DAY.check, tournament.club.made_by, len(entries)))
    if replace:
        _note_links(actor, tournament, entries, replace)
    later(partial(owe_letters, Letter.Kind.LINK, entries))


def ask_for_link(tournament_id: str, address: str, caller: str) -> None:
    """Owe its link to each entry that has this address. Says nothing of whether there is one."""
    address = address.lower()
    REQUESTS_FROM_A_NETWORK.spend(caller)
    REQUESTS_FOR_AN_INBOX.spend(f"{tournament_id} {address}")
    with directing(SYSTEM, tournament_id) as tournament:
        theirs = [entry for entry in tournament.entries.all() if address in addresses_of(entry)]
        owe_letters(Letter.Kind.LINK, theirs)


def _note_links(actor: Actor, tournament: Tournament, entries: list[Entry], replace: bool) -> None:
    if replace:
        later(EntryLink.objects.filter(entry__in=entries).delete)
    kind = "entry.linked:replaced" if replace else "entry.linked"
    for entry in entries:
        record(actor, tournament, kind, entry.name, subject=entry.pk)


def _new_links(entries: list[Entry]) -> list[str]:
    secrets = {entry.pk: new_id() for entry in entries}
    links = [EntryLink(entry_id=pk, digest=digest(secret)) for pk, secret in secrets.items()]
    later(sql.Insertion(EntryLink, links).run)
    return [reverse("own-entry", args=[secret]) for secret in secrets.values()]
