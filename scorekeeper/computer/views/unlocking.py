"""Keeping the page to the browsers that hold its key."""

from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache

from scorekeeper.computer import key
from scorekeeper.computer.forms import KeyForm
from scorekeeper.errors import NotFoundError
from scorekeeper.web.views.base import P, View, explaining_refusals, safe_next, secret_address, show


def needs_key(view: View[P]) -> View[P]:
    """Without the key, the page that asks for it is shown in the view's place."""

    @wraps(view)
    @cache_control(private=True, no_cache=True)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if key.holds_key(request):
            return view(request, *args, **kwargs)
        # The page names the key's file, so it had better be there.
        key.read_key()
        context = {"form": KeyForm(), "next": request.get_full_path()}
        return render(request, "computer/locked.html", context, status=403)

    return explaining_refusals(guarded)


@never_cache
def unlock_by_form(request: HttpRequest) -> HttpResponse:
    onward = safe_next(request, reverse("computer"))
    if (form := KeyForm(request.POST)).is_valid():
        return _unlocked(onward)
    return show(request, "computer/locked.html", form=form, next=onward)


@never_cache
@secret_address
@explaining_refusals
def unlock_by_link(request: HttpRequest, secret: str) -> HttpResponse:
    if not key.is_key(secret):
        raise NotFoundError("This link is out of date. Press Open in Scorekeeper’s window.")
    return _unlocked(safe_next(request, reverse("computer")))


def _unlocked(onward: str) -> HttpResponse:
    response = redirect(onward)
    key.give_key(response)
    return response
