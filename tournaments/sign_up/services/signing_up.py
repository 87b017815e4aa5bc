"""Taking a sign-up."""

from functools import partial
from typing import NamedTuple

from scorekeeper.access.actors import Actor
from scorekeeper.access.rate_limits import Limit
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.ids import digest
from scorekeeper.writing import later, record
from tournaments.entries.services.entering import NewEntry, enter, typed_team
from tournaments.models import Entry, Letter, Tournament
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.services.advancing import directed
from tournaments.sign_up.queries.links import check_sign_up_link
from tournaments.sign_up.queries.repeats import repeated_entry
from tournaments.sign_up.services.links import new_link
from tournaments.sign_up.services.outbox import owe_letters
from tournaments.waitlist.queries import Places

# For each event and address: enough for a full hall on one Wi-Fi to sign up at the door.
SIGN_UPS = Limit("sign-ups from this network", 300, 600)


class _Players(Actor):
    name = "The players"


# Whoever holds a sign-up link or an entry's own link, once a service has checked it.
PLAYERS = _Players(trusted=True)


class SignedUp(NamedTuple):
    entry: Entry
    # The path of its own page. Empty for a repeat, because anybody can type a team's names.
    link: str = ""


def sign_up(
    tournament_id: str,
    key: str | None,
    given: NewEntry,
    caller: str,
    accept_terms: bool = False,
    terms_seen: str = "",
) -> SignedUp:
    """Enter a team, or put it on the waitlist. A repeat changes nothing, and is answered as typed.

    `caller` is the sender's network address, and `terms_seen` a digest of the terms as shown.
    """
    SIGN_UPS.spend(f"{tournament_id} {caller}")
    return _sign_up(PLAYERS, tournament_id, key, given, accept_terms, terms_seen)


@directed()
def _sign_up(
    actor: Actor,
    tournament: Tournament,
    key: str | None,
    given: NewEntry,
    accept_terms: bool,
    terms_seen: str,
) -> SignedUp:
    """It is stored only if nobody has signed up meanwhile, so two never get the last place."""
    check_sign_up_link(tournament, key)
    places = Places(read_snapshot(tournament))
    team = typed_team(given, places.individuals, 0)
    if entry := repeated_entry(tournament, team):
        return SignedUp(entry)
    _check_dates(tournament)
    fits = places.halves_for(len(team.players)) <= places.halves_left
    if not (fits or tournament.waitlist):
        raise ConflictError("Sorry, every place is taken.")
    _check_terms(tournament, accept_terms, terms_seen)
    (entry,) = enter(actor, tournament, [given], waiting=not fits)
    if tournament.terms:
        later(partial(entry.acceptances.create, terms=tournament.terms))
        record(actor, tournament, "entry.accepted_terms", entry.name, subject=entry.pk)
    later(partial(owe_letters, Letter.Kind.LINK, [entry]))
    return SignedUp(entry, new_link(entry))


def _check_dates(tournament: Tournament) -> None:
    if not tournament.offers_sign_up:
        raise ConflictError("Sorry, sign-up has closed. Ask the organizer.")
    if not tournament.takes_sign_ups:
        raise ConflictError("Sorry, sign-up has not opened yet.")


def _check_terms(tournament: Tournament, accepted: bool, seen: str) -> None:
    if not tournament.terms:
        return
    # The 0 is as for every other refusal here: the entry is the first of a list of one.
    if not accepted:
        raise InvalidError("To sign up, accept the terms.", 0, "accept_terms")
    if seen and seen != digest(tournament.terms):
        message = "The terms have just been changed. Read them again, and sign up if you agree."
        raise InvalidError(message, 0, "accept_terms")
