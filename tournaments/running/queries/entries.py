from scorekeeper.errors import NotFoundError
from tournaments.models import Entry, Tournament


def find_entry(tournament: Tournament, entry_id: str) -> Entry:
    if entry := tournament.entries.select_related("player", "partner").filter(pk=entry_id).first():
        return entry
    raise NotFoundError("The tournament has no such entry.")
