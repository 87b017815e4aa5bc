"""Rate limits, counted in each web process's memory. A whole hall shares one address."""

import time
from math import ceil
from typing import NamedTuple

from django.core.cache import cache

from scorekeeper.errors import TooManyError
from scorekeeper.ids import digest


class Limit(NamedTuple):
    what: str
    most: int
    seconds: int

    def spend(self, who: str) -> None:
        key, seconds_left = self._window(who)
        if not cache.add(key, 1, self.seconds) and cache.incr(key) > self.most:
            raise too_many(self.what, seconds_left)

    def check(self, who: str) -> None:
        """Refuse if nothing is left to spend."""
        key, seconds_left = self._window(who)
        if cache.get(key, 0) >= self.most:
            raise too_many(self.what, seconds_left)

    def _window(self, who: str) -> tuple[str, float]:
        window, elapsed = divmod(time.time(), self.seconds)
        return digest(f"{self.what} {who} {window}"), self.seconds - elapsed


def too_many(what: str, seconds_left: float) -> TooManyError:
    wait = ceil(seconds_left)
    when = f"{wait} seconds" if wait < 90 else f"{ceil(wait / 60)} minutes"
    return TooManyError(f"Too many {what}. Try again in {when}.", wait)


# By address.
PASSWORD_RESETS = Limit("requests for a link", 10, 3600)
CLUBLESS_GAMES = Limit("new games", 2000, 3600)
# By account. Each is read or written whole.
CLUB_FILES = Limit("club files", 60, 3600)
# By token, scoring key or session. With none of them, by address.
API_WRITES = Limit("writes", 30_000, 60)
