"""The HTTP server, which can let other machines in, or shut them out, while it runs."""

import asyncio
import socket
import sys
from typing import Any

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from scorekeeper.server.right_of_way import give_way_to_front

EVERY_ADAPTER = "0.0.0.0"
THIS_COMPUTER = "127.0.0.1"
# On Windows, one of asyncio's loops stops listening for good when a client resets as it connects,
# and the other stops at 512 sockets.
LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "uvloop"


def open_port(port: int, everywhere: bool) -> socket.socket:
    host = EVERY_ADAPTER if everywhere else THIS_COMPUTER
    listener = socket.create_server((host, port), backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class ClosingProtocol(HttpToolsProtocol):
    """Closes a connection that falls silent before its request's headers are in.

    Uvicorn's own timer runs only from an answer to the next byte.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.cycle is None or self.cycle.response_complete:
            self._start_timer()

    def on_response_complete(self) -> None:
        """Let go of a request that is done with, or each of a hall's phones would hold one."""
        super().on_response_complete()
        done = self.cycle.response_complete and not self.cycle.more_body
        if done and self.scope is self.cycle.scope:
            self.cycle = self.scope = self.headers = None  # type: ignore[assignment]

    def _start_timer(self) -> None:
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )


class Server(uvicorn.Server):
    def __init__(self, application: Any, listener: socket.socket) -> None:
        config = uvicorn.Config(
            application,
            loop=LOOP,
            http=ClosingProtocol,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,
            # Paths can hold secret links.
            access_log=False,
            server_header=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self.listener = listener
        host, self.port = listener.getsockname()
        self.everywhere = host == EVERY_ADAPTER
        self.changing = asyncio.Lock()

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        self.loop = asyncio.get_running_loop()
        give_way_to_front(self.loop)
        await super().serve([self.listener])

    def listen(self, everywhere: bool) -> None:
        """Listen on every adapter, or on this computer only. Open connections stay open.

        Call it from a request's thread. After an OSError it listens as it did before.
        """
        asyncio.run_coroutine_threadsafe(self._change_listener(everywhere), self.loop).result()

    async def _change_listener(self, everywhere: bool) -> None:
        async with self.changing:
            if everywhere == self.everywhere:
                return
            for server in self.servers:
                server.close()
            try:
                self.listener = open_port(self.port, everywhere)
                self.everywhere = everywhere
            except OSError:
                self.listener = open_port(self.port, self.everywhere)
                raise
            finally:
                await self.startup([self.listener])
