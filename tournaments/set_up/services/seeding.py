"""The order of the seeds, which can change until the start."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from scorekeeper.access.actors import Actor
from scorekeeper.errors import ConflictError, InvalidError
from scorekeeper.models import Role
from scorekeeper.writing import record
from tournaments.engine.careers import Career
from tournaments.models import Entry, StoredCareer, Tournament
from tournaments.models.tournaments import new_seed
from tournaments.players.services.statistics import update_statistics
from tournaments.running.queries.snapshot import find_tournament
from tournaments.running.services.advancing import directing


def seed_entries(actor: Actor, tournament_id: str, by: str, order: Sequence[str] = ()) -> None:
    """`order` goes with "list": those it names come first, and the rest keep their order."""
    ratings = _ratings(actor, tournament_id) if by == Tournament.SeededBy.RATING else {}
    with directing(actor, tournament_id) as tournament:
        if not tournament.is_draft:
            raise ConflictError("The draw has been made, so the seeds cannot change.")
        entries = list(tournament.entries.all())
        if by == Tournament.SeededBy.DRAW:
            tournament.seed = new_seed()
            entries.sort(key=lambda entry: entry.created_at)
            Random(tournament.seed).shuffle(entries)
        elif by == Tournament.SeededBy.RATING:
            entries.sort(key=lambda entry: (-_strength(entry, ratings), entry.created_at))
        else:
            place = {entry_id: index for index, entry_id in enumerate(order)}
            if len(place) != len(order) or place.keys() - {entry.pk for entry in entries}:
                raise InvalidError("Name each entry at most once, and no others.", "order")
            entries.sort(key=lambda entry: place.get(entry.pk, len(place)))
        for seed, entry in enumerate(entries, start=1):
            entry.seed = seed
        Entry.objects.bulk_update(entries, ["seed"], batch_size=200)
        tournament.seeded_by = by
        tournament.save(update_fields=["seed", "seeded_by"])
        after = {"seed": tournament.seed, "order": [entry.pk for entry in entries]}
        record(actor, tournament, f"tournament.seeded:{by}", after=after)


def move_seed(actor: Actor, tournament_id: str, entry_id: str, seed: int) -> None:
    with directing(actor, tournament_id) as tournament:
        stored = list(tournament.entries.values_list("pk", flat=True))
        order = [each for each in stored if each != entry_id]
        order.insert(seed - 1, entry_id)
        if order != stored:
            seed_entries(actor, tournament_id, Tournament.SeededBy.LIST, order)


def _ratings(actor: Actor, tournament_id: str) -> dict[str, float]:
    """By player id, with every game so far. Catching up can be slow, so call it unlocked."""
    club_id = find_tournament(actor, tournament_id, Role.DIRECTOR).club_id
    update_statistics(club_id)
    careers = StoredCareer.objects.filter(player__club_id=club_id, public=False)
    return dict(careers.values_list("player", "rating"))


def _strength(entry: Entry, ratings: dict[str, float]) -> float:
    players = [player for player in (entry.player_id, entry.partner_id) if player]
    return fmean([ratings.get(player, Career.rating) for player in players] or [Career.rating])
