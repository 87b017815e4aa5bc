"""Keeps public answers for a second, so that a hall of phones costs Django one request a page.

A small event has too few phones to share a second. So an answer may name, in `Follows`, the
tournament that it shows and that one's version. It is then kept until the version changes.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

from scorekeeper.recent import Recent
from scorekeeper.server.front.bridge import BufferedResponse
from scorekeeper.server.front.gathering import GatheredVersions

SECONDS = 1.0
# In case something on a page changes with the time alone.
MOST_SECONDS = 120.0
IDLE_SECONDS = 10.0
MAX_BYTES = 16 * 1024 * 1024
# About what an answer's key and headers take.
HEAD_BYTES = 3000

Fetch = Callable[[], Awaitable[BufferedResponse]]


class _Kept(NamedTuple):
    answer: BufferedResponse
    made_at: float
    followed: str
    version: str


class BriefCache:
    def __init__(self, versions: GatheredVersions) -> None:
        self.versions = versions
        self.kept: Recent[_Kept] = Recent(MAX_BYTES, IDLE_SECONDS)
        self.refills: dict[Hashable, asyncio.Future[BufferedResponse]] = {}

    async def get(self, key: Hashable, fetch: Fetch) -> BufferedResponse:
        if kept := self.kept.get(key):
            if await self._holds(kept):
                return kept.answer
            # Another phone's request may have refilled it meanwhile.
            if (newer := self.kept.get(key)) and newer is not kept:
                return newer.answer
        if refill := self.refills.get(key):
            # Shielded, so that one phone going away does not cancel it for the rest.
            answer = await asyncio.shield(refill)
            return answer if _is_public(answer) else await fetch()

        self.refills[key] = refill = asyncio.ensure_future(self._refill(key, fetch))
        try:
            return await asyncio.shield(refill)
        finally:
            del self.refills[key]

    async def _holds(self, kept: _Kept) -> bool:
        age = self.versions.clock() - kept.made_at
        if kept.followed and SECONDS <= age < MOST_SECONDS:
            return await self.versions.of(kept.followed) == kept.version
        return age < SECONDS

    async def _refill(self, key: Hashable, fetch: Fetch) -> BufferedResponse:
        began = self.versions.clock()
        if _is_public(answer := await fetch()):
            followed, _, version = answer.header(b"follows").decode().partition(" ")
            size = HEAD_BYTES + len(answer.body)
            self.kept.keep(key, _Kept(answer, began, followed, version), size)
        return answer


def _is_public(answer: BufferedResponse) -> bool:
    marked = b"public" in answer.header(b"cache-control")
    return answer.status == 200 and marked and not answer.header(b"set-cookie")
