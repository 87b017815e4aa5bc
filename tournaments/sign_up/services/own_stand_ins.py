"""An entry's stand-ins, by its own link. Whatever has been played is the desk's to change."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.errors import ConflictError, NotFoundError
from tournaments.running.queries.matches import MatchCard
from tournaments.running.queries.snapshot import read_snapshot
from tournaments.running.services.advancing import directing
from tournaments.sign_up.queries.links import entry_opened_by
from tournaments.sign_up.services.own_entry import CHANGES
from tournaments.sign_up.services.signing_up import PLAYERS
from tournaments.stand_ins.queries import find_card, has_played, names_its_own
from tournaments.stand_ins.services import add_stand_in, remove_stand_in


def add_own_stand_in(secret: str, match_id: str, out: str, name: str) -> None:
    with _changing(secret, match_id) as (entry_id, _):
        add_stand_in(PLAYERS, match_id, entry_id, out, name)


def remove_own_stand_in(secret: str, match_id: str, stand_in_id: str) -> None:
    with _changing(secret, match_id) as (entry_id, card):
        ours = {each.id: each for each in card.stand_ins if each.entry == entry_id}
        if stand_in_id not in ours:
            raise NotFoundError("Your entry has no such stand-in.")
        if has_played(card, ours[stand_in_id].first_game):
            raise ConflictError("That stand-in has played, so ask the organizer.")
        remove_stand_in(PLAYERS, match_id, stand_in_id)


@contextmanager
def _changing(secret: str, match_id: str) -> Iterator[tuple[str, MatchCard]]:
    with directing(PLAYERS, entry_opened_by(secret).tournament_id) as tournament:
        entry, snapshot = entry_opened_by(secret), read_snapshot(tournament)
        CHANGES.spend(entry.pk)
        card = find_card(snapshot, match_id)
        if not names_its_own(snapshot, card):
            raise ConflictError("For a stand-in in that match, ask the organizer.")
        yield entry.pk, card
