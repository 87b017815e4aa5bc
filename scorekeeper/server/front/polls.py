"""Every table polls its game, which has seldom changed. One query answers many of them."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Collection, Mapping

from scorekeeper.server.front.bridge import BufferedResponse

GAME_PATH = re.compile(r"/api/v1/games/([a-z2-7]{1,32})/")
# The longest that a poll waits for others to join it.
GATHER_SECONDS = 0.1
# As the API itself would answer.
HEADERS = [
    (b"cache-control", b"private, no-cache, no-transform"),
    (b"vary", b"Authorization"),
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"ETag"),
]

# By game id.
ETags = Mapping[str, str]


class GamePolls:
    """Nothing is kept: each query begins after the polls that it answers came in."""

    def __init__(self, look_up: Callable[[Collection[str]], Awaitable[ETags]]) -> None:
        self.look_up = look_up
        self.wanted: set[str] = set()
        self.next_query: asyncio.Future[ETags] | None = None
        self.last_query_at = float("-inf")

    async def unchanged(self, path: str, held: bytes) -> BufferedResponse | None:
        """None leaves the request to Django."""
        if not (game := GAME_PATH.fullmatch(path)):
            return None
        self.wanted.add(game[1])
        self.next_query = self.next_query or asyncio.ensure_future(self._query())
        current = (await asyncio.shield(self.next_query)).get(game[1], "")
        return (
            BufferedResponse(304, [(b"etag", held), *HEADERS], b"")
            if held == current.encode()
            else None
        )

    async def _query(self) -> ETags:
        await asyncio.sleep(max(0, self.last_query_at + GATHER_SECONDS - time.monotonic()))
        wanted, self.wanted, self.next_query = self.wanted, set(), None
        self.last_query_at = time.monotonic()
        return await self.look_up(wanted)
