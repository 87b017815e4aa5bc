"""Putting many entries in a division at once."""

from collections.abc import Collection
from copy import copy
from functools import partial

from scorekeeper import bulk
from scorekeeper.access.actors import Actor
from scorekeeper.names import tidy_name
from scorekeeper.writing import later
from tournaments.entries.services.entries import log_change
from tournaments.models import Entry, Tournament
from tournaments.running.services.advancing import directed, owe_work


@directed()
def fill_division(
    actor: Actor,
    tournament: Tournament,
    name: str,
    were_in: Collection[str],
    are_in: Collection[str],
) -> None:
    """`were_in` is who the caller's screen showed in it. Entries in neither stay as they are."""
    listed = tournament.entries.filter(pk__in={*were_in, *are_in})
    name, changes = tidy_name(name, "division"), {}
    for entry in listed.select_related("player", "partner"):
        old, entry.division = copy(entry), name if entry.pk in are_in else ""
        if log_change(actor, tournament, old, entry, {}):
            changes[entry.pk] = {"division": entry.division}
    if changes:
        later(partial(bulk.update, Entry, changes))
        later(partial(owe_work, tournament.pk))
