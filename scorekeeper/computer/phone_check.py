"""Whether a phone has got through at the address that links now carry."""

from urllib.parse import urlsplit

from django.core.cache import cache
from django.http import HttpRequest

from scorekeeper.server.address import LOOPBACK, lan_addresses, public_url

# So that last week's check does not vouch for tonight's Wi-Fi.
LASTS_SECONDS = 6 * 3600


def note_visit(request: HttpRequest) -> bool:
    """Count the visit, unless it is this computer's own browser, which proves nothing."""
    own = {LOOPBACK, "::1", *(each.ip for each in lan_addresses())}
    # A proxy on this computer makes a phone look local too.
    if request.META["REMOTE_ADDR"] in own and "Mobi" not in request.headers.get("User-Agent", ""):
        return False
    cache.set(_key(f"//{request.get_host()}"), True, LASTS_SECONDS)
    return True


def has_passed() -> bool:
    return bool(cache.get(_key(public_url())))


def start_again() -> None:
    cache.delete(_key(public_url()))


def _key(url: str) -> str:
    return f"phone-check:{urlsplit(url).hostname}"
