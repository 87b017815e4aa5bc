"""Finding a table by the short code on its card, without letting anybody try them all."""

from django.db.models import Q

from scorekeeper.access.rate_limits import Limit
from scorekeeper.errors import InvalidError
from tournaments.models import RoomCode, TableCode
from tournaments.tables.queries import Card

# Only wrong codes count. A hall may share one address, so a phone that has used up its own few
# is refused before it can spend the hall's.
FROM_A_PHONE = Limit("wrong codes", 10, 300)
FROM_AN_ADDRESS = Limit("wrong codes from this network", 200, 600)


def try_short_code(typed: str, id: str | None, phone: str, address: str) -> Card:
    """Among the tables of one tournament or room, or with None among all that are in use."""
    FROM_A_PHONE.check(phone)
    FROM_AN_ADDRESS.check(address)
    own, shared = Q(tournament__finished_at=None), Q()
    if id:
        own = Q(tournament=id) | Q(own, tournament__room=id)
        shared = Q(room=id) | Q(room__tournaments=id)
    cards: list[Card] = [
        *TableCode.objects.filter(own),
        *RoomCode.objects.filter(shared).distinct(),
    ]
    found = [card for card in cards if card.short_code == typed]
    if len(found) == 1:
        return found[0]
    FROM_A_PHONE.spend(phone)
    FROM_AN_ADDRESS.spend(address)
    # Very rarely two cards share a code, and a new one mends that too.
    raise InvalidError("That code opens no table. Check it, or ask the desk for a new one.", "code")
