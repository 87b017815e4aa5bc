"""The key to the "This computer" page. Where a request comes from counts for nothing, since
behind a proxy everyone is local."""

from pathlib import Path
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from scorekeeper.config.environment import kept_secret
from scorekeeper.server.address import local_url

COOKIE = "computer"


def key_file() -> Path:
    return Path(settings.DATA_DIR, "computer-key.txt")


def read_key() -> str:
    """It is made when first asked for, so deleting its file locks every browser out."""
    return kept_secret(key_file())


def unlock_url(next_path: str = "/computer/") -> str:
    """A secret link that gives this computer's browser the key, and goes on to `next_path`."""
    path = reverse("computer-unlock", args=[read_key()])
    return local_url(f"{path}?{urlencode({'next': next_path})}")


def is_key(typed: str) -> bool:
    return bool(typed) and constant_time_compare(typed, read_key())


def give_key(response: HttpResponse) -> None:
    """In a cookie of its own, which outlasts signing out and restoring a backup."""
    response.set_cookie(
        COOKIE,
        _proof(),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def holds_key(request: HttpRequest) -> bool:
    return COOKIE in request.COOKIES and constant_time_compare(request.COOKIES[COOKIE], _proof())


def _proof() -> str:
    return salted_hmac("scorekeeper.computer.key", read_key(), algorithm="sha256").hexdigest()
