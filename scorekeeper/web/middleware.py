"""What is done to every answer: its security policy, its compression and its reading order."""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

from scorekeeper.names import in_reading_order

Handler = Callable[[HttpRequest], HttpResponseBase]

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
# `names.DIRECTION_CONTROLS` in UTF-8, so that a page with none is never decoded.
ANY_CONTROL = re.compile(rb"\xe2(?:\x80[\xaa-\xae]|\x81[\xa6-\xa9])")


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


class Compression(GZipMiddleware):
    """Leaves `no-transform` answers alone: gzip weakens an ETag, and If-Match needs it strong."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if "no-transform" in response.get("Cache-Control", "") or response.status_code == 206:
            return response
        return super().process_response(request, response)


def keep_reading_order(get_response: Handler) -> Handler:
    """Drop loose direction controls from every page, since users' text can reach any of them."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and isinstance(response, HttpResponse) and ANY_CONTROL.search(response.content):
            response.content = in_reading_order(response.text)
        return response

    return middleware
