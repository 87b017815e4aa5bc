"""The threads that run Django. They share one interpreter, and saves have the right of way."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from scorekeeper.server.front.bridge import BufferedResponse
from scorekeeper.server.right_of_way import give_way_to, giving_way

THREADS = 4
# Drawing pages only takes turns on the interpreter, so more would just slow the saves down.
POLL_THREADS = 1
ANONYMOUS_THREADS = 2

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

    async def save(self, request: Request) -> BufferedResponse:
        """A hand or a result, which never queues behind a sign-in or an import."""
        give_way_to(save := self.savers.submit(request))
        return await asyncio.wrap_future(save)

    async def write(self, request: Request) -> BufferedResponse:
        return await _giving_way(self.writers, request)

    async def read(self, request: Callable[[], T]) -> T:
        return await _giving_way(self.readers, request)

    async def read_anonymously(self, request: Request) -> BufferedResponse:
        return await _giving_way(self.anonymous, request)

    async def poll(self, request: Request) -> BufferedResponse:
        """What the hall's screens share, which never queues behind somebody's export."""
        return await _giving_way(self.pollers, request)

    async def check_health(self, request: Request) -> BufferedResponse:
        """On a thread of its own, so that a busy server is not taken for a dead one."""
        return await asyncio.wrap_future(self.checker.submit(request))


def _giving_way(threads: ThreadPoolExecutor, request: Callable[[], T]) -> asyncio.Future[T]:
    return asyncio.wrap_future(threads.submit(giving_way()(request)))
