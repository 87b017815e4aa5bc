"""Reads the whole request, then lets Django's WSGI handler answer it on a thread."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

from django.http import HttpResponse, JsonResponse

from scorekeeper.server.front.bridge import BufferedResponse, Headers, call_wsgi
from scorekeeper.server.front.cache import BriefCache
from scorekeeper.server.front.gathering import GatheredVersions, Versions
from scorekeeper.server.front.polls import unchanged_game
from scorekeeper.server.front.threads import Request, Threads
from scorekeeper.server.health import NO_ANSWER
from scorekeeper.server.right_of_way import stand_still

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
# Answers a request that was refused before Django saw it, given the status and if it is the API's.
Refusal = Callable[[int, bool], HttpResponse]
LookUp = Callable[[Collection[str]], Versions]

BODY_SECONDS = 60.0
HEALTH_SECONDS = 5.0
# How old a tournament's version may be. A game's is always new, as If-Match relies on it.
VERSION_SECONDS = 0.5
# Requests with any of these get an answer of their own.
PERSONAL = {b"authorization", b"cookie", b"range", b"if-match", b"if-modified-since"}
VARIES_BY = (b"host", b"accept-encoding", b"accept-language", b"x-forwarded-proto")
# The phone keeps the rest from the answer that it holds, and each header costs time to send.
IN_A_304 = {
    b"etag",
    b"cache-control",
    b"vary",
    b"set-cookie",
    b"access-control-allow-origin",
    b"access-control-expose-headers",
}


class Front:
    def __init__(
        self,
        application: WSGIApplication,
        game_etags: LookUp,
        tournament_versions: LookUp,
        refusal: Refusal,
        max_body: int,
        body_seconds: float = BODY_SECONDS,
        savers: int = 1,
    ) -> None:
        self.application = application
        self.max_body = max_body
        self.body_seconds = body_seconds
        self.refusal = refusal
        self.threads = Threads(savers)
        self.etags = self._gathered(game_etags)
        self.cache = BriefCache(self._gathered(tournament_versions, VERSION_SECONDS))

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["method"] in ("GET", "HEAD"):
            answer: BufferedResponse | None = await self._read(scope)
        else:
            answer = await self._write(scope, receive)
        if answer:
            start = {"status": answer.status, "headers": answer.headers}
            await send({"type": "http.response.start", **start})
            await send({"type": "http.response.body", "body": answer.body})

    async def _read(self, scope: Message) -> BufferedResponse:
        if scope["path"] == "/healthz":
            return await self._check_health(scope)
        sent = dict(scope["headers"])
        if is_poll := b"if-none-match" in sent:
            # It does block the loop. A hall's polls would otherwise interrupt each save many times.
            stand_still()
        held = sent.get(b"if-none-match", b"")
        # A token may have been revoked, which only Django can say.
        may_skip = held and b"authorization" not in sent
        if may_skip and (unchanged := await unchanged_game(self.etags, scope["path"], held)):
            return unchanged
        if scope["method"] != "GET" or not PERSONAL.isdisjoint(sent):
            return await self.threads.read(self._request(scope, scope["headers"]))

        def fetch() -> Awaitable[BufferedResponse]:
            # The whole answer, which serves the next phone whichever version that one has.
            headers = [pair for pair in scope["headers"] if pair[0] != b"if-none-match"]
            run = self.threads.poll if is_poll else self.threads.read_anonymously
            return run(self._request(scope, headers))

        key = (scope["path"], scope["query_string"], *map(sent.get, VARIES_BY))
        answer = await self.cache.get(key, fetch)
        if answer.status == 200 and held and _matches(answer.header(b"etag"), held):
            return BufferedResponse(
                304, [pair for pair in answer.headers if pair[0] in IN_A_304], b""
            )
        return answer

    async def _check_health(self, scope: Message) -> BufferedResponse:
        """A frozen database raises no error: it holds the thread that asked it."""
        try:
            async with asyncio.timeout(HEALTH_SECONDS):
                return await self.threads.check_health(self._request(scope, scope["headers"]))
        except TimeoutError:
            return _closing(JsonResponse(NO_ANSWER, status=503))

    async def _write(self, scope: Message, receive: Receive) -> BufferedResponse | None:
        """A phone that loses its Wi-Fi mid-request stalls here, where it holds no thread."""
        for_api = scope["path"].startswith("/api/")
        size = int(dict(scope["headers"]).get(b"content-length", 0))
        body, more = bytearray(), True
        with suppress(TimeoutError):
            async with asyncio.timeout(self.body_seconds):
                # A page's excess is read and dropped: a browser that is cut off shows no answer.
                while more and (size <= self.max_body or not for_api):
                    if (message := await receive())["type"] != "http.request":
                        return None
                    if size <= self.max_body:
                        body += message.get("body", b"")
                        size = max(size, len(body))
                    more = message.get("more_body", False)
        if size > self.max_body:
            return _closing(self.refusal(413, for_api))
        if more:
            return _closing(self.refusal(408, for_api))
        run = self.threads.save if scope["method"] == "PUT" else self.threads.write
        return await run(self._request(scope, scope["headers"], bytes(body)))

    def _gathered(self, look_up: LookUp, keep_seconds: float = 0) -> GatheredVersions:
        return GatheredVersions(lambda ids: self.threads.read(partial(look_up, ids)), keep_seconds)

    def _request(self, scope: Message, headers: Headers, body: bytes = b"") -> Request:
        return partial(call_wsgi, self.application, scope, headers, body)


def _matches(etag: bytes, held: bytes) -> bool:
    tags = {tag.strip().removeprefix(b"W/") for tag in held.split(b",")}
    return bool(etag) and not tags.isdisjoint({b"*", etag.removeprefix(b"W/")})


def _closing(response: HttpResponse) -> BufferedResponse:
    headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    # The rest of the request may still be on its way.
    framing = [(b"content-length", b"%d" % len(response.content)), (b"connection", b"close")]
    return BufferedResponse(response.status_code, headers + framing, response.content)
