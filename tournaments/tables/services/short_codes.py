"""Finding a table by the short code on its card, without letting anybody try them all."""

from scorekeeper.access.rate_limits import Limit
from scorekeeper.errors import InvalidError
from tournaments.models import TableCode

# Only wrong codes count. A hall may share one address, so a phone that has used up its own few
# is refused before it can spend the hall's.
FROM_A_PHONE = Limit("wrong codes", 10, 300)
FROM_AN_ADDRESS = Limit("wrong codes from this network", 200, 600)


def try_short_code(typed: str, tournament_id: str | None, phone: str, address: str) -> TableCode:
    """Among one tournament's tables, or with None among those of all that have not finished."""
    FROM_A_PHONE.check(phone)
    FROM_AN_ADDRESS.check(address)
    if tournament_id:
        cards = TableCode.objects.filter(tournament=tournament_id)
    else:
        cards = TableCode.objects.filter(tournament__finished_at=None)
    found = [card for card in cards if card.short_code == typed]
    if len(found) == 1:
        return found[0]
    FROM_A_PHONE.spend(phone)
    FROM_AN_ADDRESS.spend(address)
    # Very rarely two cards share a code, and a new one mends that too.
    raise InvalidError("That code opens no table. Check it, or ask the desk for a new one.", "code")
