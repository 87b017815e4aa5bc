"""Where an entry can be e-mailed."""

import re

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from tournaments.models import Entry

# One for each partner, so that nobody can have a whole list of strangers written to.
MOST_ADDRESSES = 2


def addresses_of(entry: Entry) -> list[str]:
    """Those in its contact details, which are free text. None where the server sends no e-mail."""
    words = re.split(r"[\s,;/<>()]+", entry.contact) if settings.SENDS_EMAIL else []
    found = filter(_is_address, (word.strip(".").lower() for word in words if "@" in word))
    return list(dict.fromkeys(found))[:MOST_ADDRESSES]


def _is_address(word: str) -> bool:
    try:
        validate_email(word)
    except ValidationError:
        return False
    return True
