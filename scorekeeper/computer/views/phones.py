"""The page itself: letting phones in, and checking that one gets through."""

import sys
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from scorekeeper.computer import phone_check
from scorekeeper.computer.views.unlocking import needs_key
from scorekeeper.models import User
from scorekeeper.server import address
from scorekeeper.web.views.base import fragment, safe_next, show


@needs_key
def computer(request: HttpRequest) -> HttpResponse:
    return show(
        request,
        "computer/computer.html",
        has_accounts=User.objects.exists(),
        data_folder=settings.DATA_DIR,
        **_phones(request),
    )


@needs_key
def live_phones(request: HttpRequest) -> HttpResponse:
    return fragment("computer/phones.html", _phones(request))


@needs_key
@require_POST
def change_phones(request: HttpRequest) -> HttpResponse:
    """Any change starts the phone check again, and so does none."""
    if "phones" in request.POST:
        address.allow_phones(request.POST["phones"] == "in")
    if "address" in request.POST:
        address.choose_address(request.POST["address"])
    phone_check.start_again()
    return redirect(reverse("computer", query=request.GET))


@never_cache
def checked_phone(request: HttpRequest) -> HttpResponse:
    """What the page's QR code opens."""
    return show(request, "computer/checked_phone.html", counted=phone_check.note_visit(request))


def _phones(request: HttpRequest) -> dict[str, Any]:
    return {
        "url": address.public_url(),
        "allowed": address.phones_allowed(),
        "has_switch": address.has_switch(),
        "is_fixed": bool(settings.PUBLIC_URL),
        "addresses": [] if settings.PUBLIC_URL else address.lan_addresses(),
        "passed": phone_check.has_passed(),
        "system": sys.platform,
        "onward": safe_next(request, ""),
    }
