"""What a secret link opens."""

from hmac import compare_digest

from scorekeeper.errors import NotFoundError, or_not_found
from scorekeeper.ids import digest
from tournaments.models import Entry, Tournament

NO_SUCH_LINK = "This link opens no entry. Ask the organizer for a new one."


def check_sign_up_link(tournament: Tournament, key: str | None) -> None:
    """With no `key`, the visitor came by the button on the event's page."""
    stored = tournament.sign_up_key
    opens = tournament.anybody_signs_up if key is None else compare_digest(stored, key)
    if not (tournament.is_draft and stored and opens):
        raise NotFoundError("Sign-up is closed. Ask at the desk.")


def entry_opened_by(secret: str) -> Entry:
    entries = Entry.objects.select_related("player", "partner", "tournament")
    return or_not_found(entries.filter(links__digest=digest(secret)).first(), NO_SUCH_LINK)
