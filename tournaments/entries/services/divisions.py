"""Putting many entries in a division at once."""

from collections.abc import Collection

from scorekeeper.access.actors import Actor
from tournaments.entries.services.entries import change_entry
from tournaments.running.services.advancing import directing


def fill_division(
    actor: Actor, tournament_id: str, name: str, were_in: Collection[str], are_in: Collection[str]
) -> None:
    """`were_in` is who the caller's screen showed in it. Entries in neither stay as they are."""
    with directing(actor, tournament_id) as tournament:
        for entry in tournament.entries.filter(pk__in={*were_in, *are_in}):
            division = name if entry.pk in are_in else ""
            change_entry(actor, tournament_id, entry.pk, division=division)
