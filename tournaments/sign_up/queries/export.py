"""Who has signed up, as rows for the director."""

from django.utils import timezone

from scorekeeper.files.downloads import Rows
from tournaments.models import Acceptance, Entry, Tournament
from tournaments.running.queries.origins import origins_in_words

HEADINGS = ("team", "player", "partner", "contact", "status", "entered_at", "accepted_at", "terms")


def sign_up_rows(tournament: Tournament) -> Rows:
    """In order of entry. An entry has a row for each time that the terms were accepted for it."""
    entries = tournament.entries.select_related("player", "partner").order_by("created_at")
    origins = origins_in_words(tournament, for_club=True)
    rows: Rows = [[*HEADINGS, *["qualified"] * bool(origins)]]
    for entry in entries.prefetch_related("acceptances"):
        player, partner, *_ = *entry.player_names, None, None
        about = [entry.name, player, partner, entry.contact or None, _status(entry), _time(entry)]
        accepted: Rows = [[_time(each), each.terms] for each in entry.acceptances.all()]
        qualified = [origins.get(entry.pk)] * bool(origins)
        rows += ([*about, *each, *qualified] for each in accepted or [[None, None]])
    return rows


def _status(entry: Entry) -> str:
    return "withdrawn" if entry.withdrawn else "waitlist" if entry.waiting else "in"


def _time(row: Entry | Acceptance) -> str:
    return timezone.localtime(row.created_at).isoformat(timespec="seconds")
