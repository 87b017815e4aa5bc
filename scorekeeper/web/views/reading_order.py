"""Keeping what users typed from reordering a page's own words."""

import re

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from scorekeeper.names import in_reading_order
from scorekeeper.web.middleware import Handler

# `names.DIRECTION_CONTROLS` in UTF-8, so that a page with none is never decoded.
ANY_CONTROL = re.compile(rb"\xe2(?:\x80[\xaa-\xae]|\x81[\xa6-\xa9])")


def keep_reading_order(get_response: Handler) -> Handler:
    """Drop loose direction controls from every page, since users' text can reach any of them."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page and isinstance(response, HttpResponse) and ANY_CONTROL.search(response.content):
            response.content = in_reading_order(response.text)
        return response

    return middleware
