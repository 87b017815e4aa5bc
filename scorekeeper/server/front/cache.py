"""Keeps public answers for a second, so that a hall of phones costs Django one request a page.

A small event has too few phones to share a second. So an answer may name, in `Follows`, the
tournament that it shows, and is then kept for a further second whenever that has not changed.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass

from scorekeeper.recent import Recent
from scorekeeper.server.front.bridge import BufferedResponse
from scorekeeper.server.front.gathering import GatheredVersions

SECONDS = 1.0
# For whatever on a page changes with the time alone.
MOST_SECONDS = 30.0
IDLE_SECONDS = 10.0
MAX_BYTES = 16 * 1024 * 1024
# About what an answer's key and headers take.
HEAD_BYTES = 3000

Fetch = Callable[[], Awaitable[BufferedResponse]]


@dataclass(slots=True)
class _Kept:
    answer: BufferedResponse
    made_at: float
    checked_at: float
    follows: str
    # Of what it follows, read before the answer was made.
    version: str | None


class BriefCache:
    def __init__(
        self, versions: GatheredVersions, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.versions, self.clock = versions, clock
        self.kept: Recent[_Kept] = Recent(MAX_BYTES, IDLE_SECONDS)
        self.refills: dict[Hashable, asyncio.Future[BufferedResponse]] = {}

    async def get(self, key: Hashable, fetch: Fetch) -> BufferedResponse:
        now, version = self.clock(), None
        if kept := self.kept.get(key):
            if now < kept.checked_at + SECONDS:
                return kept.answer
            version = await self.versions.of(kept.follows) if kept.follows else None
            # Another phone's request may have refilled it meanwhile.
            kept = self.kept.get(key) or kept
            if version and version == kept.version and now < kept.made_at + MOST_SECONDS:
                kept.checked_at = now
                return kept.answer
        if refill := self.refills.get(key):
            # Shielded, so that one phone going away does not cancel it for the rest.
            answer = await asyncio.shield(refill)
            return answer if _is_public(answer) else await fetch()

        self.refills[key] = refill = asyncio.ensure_future(self._refill(key, fetch, now, version))
        try:
            return await asyncio.shield(refill)
        finally:
            del self.refills[key]

    async def _refill(
        self, key: Hashable, fetch: Fetch, now: float, version: str | None
    ) -> BufferedResponse:
        if _is_public(answer := await fetch()):
            kept = _Kept(answer, now, now, answer.header(b"follows").decode(), version)
            self.kept.keep(key, kept, HEAD_BYTES + len(answer.body))
        return answer


def _is_public(answer: BufferedResponse) -> bool:
    marked = b"public" in answer.header(b"cache-control")
    return answer.status == 200 and marked and not answer.header(b"set-cookie")
