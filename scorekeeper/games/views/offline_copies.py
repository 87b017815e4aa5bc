"""Pages that a browser may show again without asking, since plain HTTP has no service worker.

The phone's half is static/games/pad/offline-copies.js.
"""

import re
from functools import wraps

from django.contrib.messages import get_messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control, patch_vary_headers

from scorekeeper.web.middleware import POLICY
from scorekeeper.web.views.base import P, View

# The longest day of play.
LIFE_SECONDS = 14 * 3600
A_PAD = re.compile(r"/g/\w+/$")


def let_the_browser_keep(request: HttpRequest, response: HttpResponse) -> None:
    """For as long as its cookies stay the same, so that signing out ends it."""
    # A message is to be seen once.
    if not get_messages(request):
        patch_cache_control(response, private=True, max_age=LIFE_SECONDS)
        patch_vary_headers(response, ["Cookie"])


def kept_for_a_second_scan(card: View[P]) -> View[P]:
    """Answer a pad that asks for its table's card with a page that can stand in for it offline.

    The card's own redirect cannot be kept, because it would lead to the same game all night.
    """

    @wraps(card)
    def card_or_copy(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        # The pad asks from a frame too, which can send no header of its own.
        if request.GET or not A_PAD.search(request.headers.get("Referer", "")):
            # If the pad had to set this cookie, the browser would not use the pad that it kept.
            get_token(request)
            return card(request, *args, **kwargs)
        framed = POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
        headers = {"Content-Security-Policy": framed, "X-Frame-Options": "SAMEORIGIN"}
        response = HttpResponse(render_to_string("games/card_copy.html"), headers=headers)
        patch_cache_control(response, private=True, max_age=LIFE_SECONDS)
        return response

    return card_or_copy
