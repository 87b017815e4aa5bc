"""A cookie that marks a browser as having signed in to an account before.

Such a browser has its own count of wrong passwords, so a stranger who shares the hall's address
cannot shut it out.
"""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from scorekeeper.access.rate_limits import network_of
from scorekeeper.ids import new_id
from scorekeeper.organizers.services.sign_ins import keyed_digest

LIFE = timedelta(days=365)


def mark_browser(response: HttpResponse, email: str) -> HttpResponse:
    response.set_signed_cookie(
        _cookie_name(email),
        new_id(),
        max_age=LIFE,
        path=reverse("sign-in"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def source_of(request: HttpRequest, email: str) -> str:
    """The browser's mark if it has one for this account, or else its address."""
    mark = request.get_signed_cookie(_cookie_name(email), "", max_age=LIFE)
    return mark or network_of(request)


def _cookie_name(email: str) -> str:
    # Django signs the name with the value, so one account's mark is no use for another.
    return f"known_{keyed_digest(email.strip().lower())[:16]}"
