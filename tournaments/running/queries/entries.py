from scorekeeper.errors import or_not_found
from tournaments.models import Entry, Tournament


def find_entry(tournament: Tournament, entry_id: str) -> Entry:
    entry = tournament.entries.select_related("player", "partner").filter(pk=entry_id).first()
    return or_not_found(entry, "The tournament has no such entry.")
