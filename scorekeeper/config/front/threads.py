"""The threads that run Django. They share one interpreter, and saves have the right of way."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from scorekeeper.config.front.bridge import Answer

THREADS = 4
# Drawing pages only takes turns on the interpreter, so more would just slow the saves down.
ANONYMOUS_THREADS = 2
# Bounded, so that a stream of saves cannot keep the watchers out.
GIVE_WAY_SECONDS = 0.05

Request = Callable[[], Answer]


class Threads:
    def __init__(self) -> None:
        # Apart, so that watchers can never take the last thread from a save or from the desk.
        self.writers = ThreadPoolExecutor(THREADS, "write")
        self.readers = ThreadPoolExecutor(THREADS, "read")
        self.anonymous = ThreadPoolExecutor(ANONYMOUS_THREADS, "anonymous")
        self.writes = 0
        self.no_writes = threading.Event()
        self.no_writes.set()

    async def write(self, request: Request) -> Answer:
        self.writes += 1
        self.no_writes.clear()
        try:
            return await asyncio.wrap_future(self.writers.submit(request))
        finally:
            self.writes -= 1
            if not self.writes:
                self.no_writes.set()

    async def read(self, request: Request) -> Answer:
        return await asyncio.wrap_future(self.readers.submit(request))

    async def read_anonymously(self, request: Request) -> Answer:
        def after_saves() -> Answer:
            self.no_writes.wait(GIVE_WAY_SECONDS)
            return request()

        return await asyncio.wrap_future(self.anonymous.submit(after_saves))
