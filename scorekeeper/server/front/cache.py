"""Keeps public answers for a second, so that a hall of phones costs Django one request a page."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable

from scorekeeper.server.front.bridge import BufferedResponse

SECONDS = 1.0
MAX_BYTES = 32 * 1024 * 1024
MAX_ANSWERS = 4096


class BriefCache:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.kept: dict[Hashable, tuple[float, BufferedResponse]] = {}
        self.size = 0
        self.refills: dict[Hashable, asyncio.Future[BufferedResponse]] = {}

    async def get(
        self, key: Hashable, fetch: Callable[[], Awaitable[BufferedResponse]]
    ) -> BufferedResponse:
        now = self.clock()
        if (kept := self.kept.get(key)) and now < kept[0]:
            return kept[1]
        if refill := self.refills.get(key):
            # Shielded, so that one phone going away does not cancel it for the rest.
            answer = await asyncio.shield(refill)
            return answer if _is_public(answer) else await fetch()

        self.refills[key] = refill = asyncio.ensure_future(fetch())
        try:
            answer = await asyncio.shield(refill)
        finally:
            del self.refills[key]
        if _is_public(answer):
            self._keep(key, now + SECONDS, answer)
        return answer

    def _keep(self, key: Hashable, until: float, answer: BufferedResponse) -> None:
        self._drop(key)
        self.kept[key] = (until, answer)
        self.size += len(answer.body)
        while self.size > MAX_BYTES or len(self.kept) > MAX_ANSWERS:
            self._drop(next(iter(self.kept)))

    def _drop(self, key: Hashable) -> None:
        if kept := self.kept.pop(key, None):
            self.size -= len(kept[1].body)


def _is_public(answer: BufferedResponse) -> bool:
    marked = b"public" in answer.header(b"cache-control")
    return answer.status == 200 and marked and not answer.header(b"set-cookie")
