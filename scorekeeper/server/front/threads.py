"""The threads that run Django. They share one interpreter, and saves have the right of way."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from scorekeeper.server.front.bridge import BufferedResponse
from scorekeeper.server.right_of_way import give_way_to, giving_way

THREADS = 4
# Drawing pages only takes turns on the interpreter, so more would just slow the saves down.
POLL_THREADS = 1
ANONYMOUS_THREADS = 2
# Bounded, so that a save which is stuck cannot keep the watchers out.
GIVE_WAY_SECONDS = 0.25

T = TypeVar("T")
Request = Callable[[], BufferedResponse]


class Threads:
    def __init__(self, savers: int) -> None:
        # Apart, so that watchers can never take the last thread from a save or from the desk.
        self.savers = ThreadPoolExecutor(savers, "save")
        self.writers = ThreadPoolExecutor(THREADS, "write")
        self.readers = ThreadPoolExecutor(THREADS, "read")
        self.anonymous = ThreadPoolExecutor(ANONYMOUS_THREADS, "anonymous")
        self.pollers = ThreadPoolExecutor(POLL_THREADS, "poll")
        self.checker = ThreadPoolExecutor(1, "health")
        self.latest_save: Future[BufferedResponse] | None = None

    async def save(self, request: Request) -> BufferedResponse:
        """A hand or a result, which never queues behind a sign-in or an import."""
        self.latest_save = self.savers.submit(request)
        give_way_to(self.latest_save)
        return await asyncio.wrap_future(self.latest_save)

    async def write(self, request: Request) -> BufferedResponse:
        return await asyncio.wrap_future(self.writers.submit(request))

    async def read(self, request: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self.readers.submit(self._after_saves, request))

    async def read_anonymously(self, request: Request) -> BufferedResponse:
        return await asyncio.wrap_future(self.anonymous.submit(self._after_saves, request))

    async def poll(self, request: Request) -> BufferedResponse:
        """What the hall's screens share, which never queues behind somebody's export."""
        return await asyncio.wrap_future(self.pollers.submit(self._between_saves, request))

    async def check_health(self, request: Request) -> BufferedResponse:
        """On a thread of its own, so that a busy server is not taken for a dead one."""
        return await asyncio.wrap_future(self.checker.submit(request))

    def _between_saves(self, request: Request) -> BufferedResponse:
        with giving_way():
            return self._after_saves(request)

    def _after_saves(self, request: Callable[[], T]) -> T:
        """Only those that have already come, so a stream of them starves nobody."""
        if self.latest_save:
            wait([self.latest_save], GIVE_WAY_SECONDS)
        return request()
