"""Rate limits, which hold across processes. A whole hall shares one address."""

import time
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from math import ceil
from typing import NamedTuple

from django.http import HttpRequest

from scorekeeper.access.counters import count_of, count_one
from scorekeeper.errors import TooManyError
from scorekeeper.ids import digest


class Limit(NamedTuple):
    what: str
    most: int
    seconds: int
    # Other processes hear of this many at a time, so each may allow that many too many.
    batch: int = 1

    def spend(self, who: str) -> None:
        key, seconds_left = self._window(who)
        if count_one(key, self.seconds, self.batch) > self.most:
            raise too_many(self.what, seconds_left)

    def check(self, who: str, wanted: int = 1) -> None:
        """Refuse if less is left to spend than is `wanted`."""
        key, seconds_left = self._window(who)
        if count_of(key) + wanted > self.most:
            raise too_many(self.what, seconds_left)

    def spent(self, who: str) -> int:
        return min(count_of(self._window(who)[0]), self.most)

    def _window(self, who: str) -> tuple[str, float]:
        window, elapsed = divmod(time.time(), self.seconds)
        return digest(f"{self.what} {who} {window}"), self.seconds - elapsed


def network_of(request: HttpRequest) -> str:
    """The caller's address or, since one IPv6 line has endless addresses, its /64."""
    address: str = request.META["REMOTE_ADDR"]
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


def too_many(what: str, seconds_left: float) -> TooManyError:
    wait = ceil(seconds_left)
    when = f"{wait} seconds" if wait < 90 else f"{ceil(wait / 60)} minutes"
    if wait > 2 * 3600:
        when = f"{ceil(wait / 3600)} hours"
    return TooManyError(f"Too many {what}. Try again in {when}.", wait)


# By address.
PASSWORD_RESETS = Limit("requests for a link", 10, 3600)
NEW_ACCOUNTS = Limit("new accounts from this network", 30, 3600)
CLUBLESS_GAMES = Limit("new games", 2000, 3600)
# By account. Each is read or written whole.
CLUB_FILES = Limit("club files", 60, 3600)
# By token, scoring key or session. With none of them, by address. No table saves a whole
# batch in a minute, so none waits for Redis.
API_WRITES = Limit("writes", 30_000, 60, batch=100)
