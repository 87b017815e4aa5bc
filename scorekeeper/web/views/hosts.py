"""Which names this server answers to. Django's own list cannot say "any private address"."""

import re

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from scorekeeper.server import address
from scorekeeper.web.middleware import Handler

# With the dot that may end a name.
PORT = re.compile(r"\.?(:\d+)?$")


def check_host(get_response: Handler) -> Handler:
    """Goes first, so that nothing acts on a Host header that has not passed."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        host = PORT.sub("", request.get_host().lower())
        if host in settings.ALLOWED_HOSTS:
            return get_response(request)
        if address.is_lan_host(host.strip("[]")):
            if address.phones_allowed():
                return get_response(request)
            if address.was_switched():
                return _shut_out()
        raise DisallowedHost(f"Invalid HTTP_HOST header: {host!r}.")

    return middleware


def _shut_out() -> HttpResponse:
    """For a phone that was connected when the switch went off. After a 503 it keeps its hands."""
    message = "Phones are not let in just now. Ask at the desk."
    return HttpResponse(message, "text/plain", 503, headers={"Connection": "close"})
