"""Keeping the page to the browsers that hold its key."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from scorekeeper.computer import key
from scorekeeper.errors import NotFoundError
from scorekeeper.web.views.base import explaining_refusals, safe_next, secret_address


@never_cache
@secret_address
@explaining_refusals
def unlock_by_link(request: HttpRequest, secret: str) -> HttpResponse:
    if not key.is_key(secret):
        raise NotFoundError("This link is out of date. Press Open in Scorekeeper’s window.")
    response = redirect(safe_next(request, "/"))
    key.give_key(response)
    return response
