"""Many phones ask whether something has changed. One query answers all who asked together."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Mapping

# The longest that a question waits for others to join it.
GATHER_SECONDS = 0.1

# By id.
Versions = Mapping[str, str]


class GatheredVersions:
    """Nothing is kept: each query begins after the questions that it answers came in."""

    def __init__(self, look_up: Callable[[Collection[str]], Awaitable[Versions]]) -> None:
        self.look_up = look_up
        self.wanted: set[str] = set()
        self.next_query: asyncio.Future[Versions] | None = None
        self.last_query_at = float("-inf")

    async def of(self, id: str) -> str | None:
        self.wanted.add(id)
        self.next_query = self.next_query or asyncio.ensure_future(self._query())
        return (await asyncio.shield(self.next_query)).get(id)

    async def _query(self) -> Versions:
        await asyncio.sleep(max(0, self.last_query_at + GATHER_SECONDS - time.monotonic()))
        wanted, self.wanted, self.next_query = self.wanted, set(), None
        self.last_query_at = time.monotonic()
        return await self.look_up(wanted)
