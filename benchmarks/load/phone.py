"""A minimal HTTP client, because it shares the cores with the server that it measures."""

import asyncio
import gzip
import json
import time
from typing import NamedTuple


class Reply(NamedTuple):
    status: int
    head: str
    body: bytes
    seconds: float

    def header(self, name):
        return self.head.partition(f"\r\n{name}: ")[2].partition("\r\n")[0]

    @property
    def text(self):
        packed = self.header("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if packed else self.body).decode()


class Phone:
    """One kept-alive connection to loopback, used by one request at a time."""

    def __init__(self, port, headers=None):
        self.port, self.streams, self.turn = port, None, asyncio.Lock()
        self.headers = {"Host": f"127.0.0.1:{port}", "Accept-Encoding": "gzip", **(headers or {})}

    async def send(self, method, path, body=None, headers=None):
        content = b"" if body is None else json.dumps(body).encode()
        headers = {**self.headers, **(headers or {})}
        if method != "GET":
            headers |= {"Content-Type": "application/json", "Content-Length": len(content)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        async with self.turn:
            if self.streams is None or self.streams[0].at_eof():
                self.streams = await asyncio.open_connection("127.0.0.1", self.port)
            (reader, writer), began = self.streams, time.perf_counter()
            writer.write(f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode() + content)
            reply = Reply(0, (await reader.readuntil(b"\r\n\r\n")).decode("latin-1"), b"", 0)
            status = int(reply.head[9:12])
            length = 0 if status == 304 else int(reply.header("content-length") or 0)
            received = await reader.readexactly(length)
            return Reply(status, reply.head, received, time.perf_counter() - began)

    async def ok(self, method, path, body=None, headers=None):
        reply = await self.send(method, path, body, headers)
        assert reply.status < 400, f"{method} {path}: {reply.status} {reply.text[:300]}"
        return reply

    def close(self):
        if self.streams:
            self.streams[1].close()
