"""The order of the seeds, which can change until the start."""

from collections.abc import Sequence
from random import Random

from scorekeeper.access import Actor
from scorekeeper.errors import ConflictError, InvalidError
from tournaments.models import Entry, Tournament
from tournaments.models.tournaments import new_seed
from tournaments.services.advancing import directing, note


def seed_entries(actor: Actor, tournament_id: str, by: str, order: Sequence[str] = ()) -> None:
    """`order` goes with "list": those it names come first, and the rest keep their order."""
    with directing(actor, tournament_id) as tournament:
        if not tournament.is_draft:
            raise ConflictError("The draw has been made, so the seeds cannot change.")
        entries = list(tournament.entries.all())
        if by == Tournament.SeededBy.DRAW:
            tournament.seed = new_seed()
            entries.sort(key=lambda entry: entry.created_at)
            Random(tournament.seed).shuffle(entries)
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
        summary = f"Seeded {tournament.get_seeded_by_display()}"
        after = {"seed": tournament.seed, "order": [entry.pk for entry in entries]}
        note(actor, tournament, "tournament.seeded", summary, after=after)


def move_seed(actor: Actor, tournament_id: str, entry_id: str, seed: int) -> None:
    with directing(actor, tournament_id) as tournament:
        stored = list(tournament.entries.values_list("pk", flat=True))
        order = [each for each in stored if each != entry_id]
        order.insert(seed - 1, entry_id)
        if order != stored:
            seed_entries(actor, tournament_id, Tournament.SeededBy.LIST, order)
