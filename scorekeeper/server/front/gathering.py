"""Many phones ask whether something has changed. One query answers all who asked together."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Mapping

# The longest that a question waits for others to join it.
GATHER_SECONDS = 0.1

# By id.
Versions = Mapping[str, str]


class GatheredVersions:
    """No version is from a query that began more than `keep_seconds` before the question."""

    def __init__(
        self, look_up: Callable[[Collection[str]], Awaitable[Versions]], keep_seconds: float = 0
    ) -> None:
        self.look_up, self.keep_seconds, self.clock = look_up, keep_seconds, time.monotonic
        self.wanted: set[str] = set()
        self.next_query: asyncio.Future[Versions] | None = None
        self.last_query_at = self.kept_until = float("-inf")
        self.kept: Versions = {}

    async def of(self, id: str) -> str | None:
        self.wanted.add(id)
        if id in self.kept and self.clock() < self.kept_until:
            return self.kept[id]
        self.next_query = self.next_query or asyncio.ensure_future(self._query())
        return (await asyncio.shield(self.next_query)).get(id)

    async def _query(self) -> Versions:
        await asyncio.sleep(max(0, self.last_query_at + GATHER_SECONDS - self.clock()))
        wanted, self.wanted, self.next_query = self.wanted, set(), None
        self.last_query_at = began = self.clock()
        self.kept, self.kept_until = await self.look_up(wanted), began + self.keep_seconds
        return self.kept
