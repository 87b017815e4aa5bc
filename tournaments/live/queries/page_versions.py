"""Whether what a tournament's public pages show may have changed."""

from collections.abc import Collection

from scorekeeper import sql
from tournaments.models import Tournament

# After a tournament's id, for a page that shows no running score. Most news is a hand.
BUT_HANDS = "-but-hands"
# Any event of its club counts, since its pages show the club's settings too.
LATEST = "(SELECT MAX(id) FROM scorekeeper_event WHERE club_id = own.club_id{})"
# Worded as the index `club_news` is, or SQLite would not use that.
NO_HAND = " AND NOT (kind = 'hand.recorded')"


def page_versions(followed: Collection[str]) -> dict[str, str]:
    """For each tournament that is followed: by its id, and by its id with `BUT_HANDS`."""
    ids = {each.removesuffix(BUT_HANDS) for each in followed}
    columns = "planned_revision", LATEST.format(""), LATEST.format(NO_HAND)
    versions: dict[str, str] = {}
    for pk, (planned, event, other) in sql.values_by_id(Tournament, ids, *columns).items():
        versions |= {pk: f"{planned} {event}", pk + BUT_HANDS: f"{planned} {other}"}
    return versions
