"""What every page shares."""

import re
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, Concatenate, ParamSpec
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Page, Paginator
from django.forms import Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.utils.text import slugify

from rules.errors import RulesError
from scorekeeper.access.actors import Actor
from scorekeeper.access.callers import SESSION_KEYS, actor_for_session
from scorekeeper.access.scoring_keys import member_key
from scorekeeper.access.side_keys import speaks_for
from scorekeeper.errors import ForbiddenError, NotFoundError, NotSignedInError, RefusedError
from scorekeeper.files.table import CONTENT_TYPES
from scorekeeper.ids import IdConverter
from scorekeeper.models import Game
from scorekeeper.web.api.problems import status_of
from scorekeeper.web.views.errors import error_page

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]
GAMES_REMEMBERED = 40


def page(view: Callable[Concatenate[HttpRequest, Actor, P], HttpResponse]) -> View[P]:
    """Tell the view who is asking. What it gives them is for their eyes only."""

    def personal(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        response = view(request, actor_for_session(request), *args, **kwargs)
        if "Cache-Control" not in response:
            patch_cache_control(response, private=True, no_cache=True)
        return response

    return explaining_refusals(wraps(view)(personal))


def explaining_refusals(view: View[P]) -> View[P]:
    @wraps(view)
    def explained(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except (RefusedError, RulesError) as error:
            refused = isinstance(error, NotSignedInError | ForbiddenError)
            if refused and not request.user.is_authenticated:
                return redirect_to_login(request.get_full_path())
            # A button that came too late: say so on the page that it was on.
            # A form that a script sent is still there, and shows the refusal itself.
            left_the_page = request.method == "POST" and "Form-Key" not in request.headers
            if left_the_page and not refused and (back := _referer(request)):
                messages.error(request, error.message)
                return redirect(back)
            return error_page(request, status_of(error), error.message)
        finally:
            # A view may choose its club's zone, and this thread will serve others next.
            timezone.deactivate()

    return explained


def secret_address(view: Callable[P, HttpResponse]) -> Callable[P, HttpResponse]:
    """Keep the page's address out of the Referer. With none at all, CSRF checks would fail."""

    @wraps(view)
    def discreet(*args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        response = view(*args, **kwargs)
        response["Referrer-Policy"] = "strict-origin"
        return response

    return discreet


def posted_id(request: HttpRequest, name: str) -> str:
    return _an_id(request.POST.get(name, ""))


def asked_id(request: HttpRequest, name: str) -> str:
    """The id after `?name=`. Empty if there is none."""
    return _an_id(text) if (text := request.GET.get(name)) else ""


def _an_id(text: str) -> str:
    """Checked before any query, since PostgreSQL raises an error for a NUL."""
    if not re.fullmatch(IdConverter.regex, text):
        raise NotFoundError
    return text


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def show(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    """Render a page, as a 400 if one of its forms has errors."""
    faulty = any(getattr(each, "is_bound", False) and each.errors for each in context.values())
    return render(request, template, context, status=400 if faulty else 200)


def show_form(request: HttpRequest, form: Form, title: str, action: str, back: Any) -> HttpResponse:
    """A page that is one form, with `action` on its button."""
    return show(request, "web/form.html", form=form, title=title, action=action, back=back)


def page_of(items: Any, size: int, query: QueryDict) -> Page[Any]:
    """The part of a list that `?page=` asks for, or else the nearest."""
    return Paginator(items, size).get_page(query.get("page"))


def fragment(template: str, context: Mapping[str, Any], public: bool = False) -> HttpResponse:
    """Part of a page, for a script to swap in. A public one must not depend on who asked."""
    response = HttpResponse(render_to_string(template, context), headers={"Fragment": "1"})
    if public:
        patch_cache_control(response, public=True, max_age=0, s_maxage=1)
    return response


def download(content: bytes, name: str, kind: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{slugify(name, True) or 'scores'}.{kind}")
    return HttpResponse(content, CONTENT_TYPES[kind], headers={"Content-Disposition": disposition})


def remember_key(request: HttpRequest, game: Game, key: str = "") -> None:
    """Let this phone score the game, by the `key` that it brought or else by the game's own.

    A side's key comes first, so its phone still speaks for the side after scanning a table's card.
    Next is an organizer's own, which ends when they leave the club.
    """
    actor = actor_for_session(request)
    if speaks_for(key, game) is None:
        for_a_side = actor.side_in(game) is not None and actor.keys[game.pk]
        key = for_a_side or member_key(actor.user, game) or key or game.key
    others = [pair for pair in request.session.get(SESSION_KEYS, []) if pair[0] != game.pk]
    request.session[SESSION_KEYS] = [[game.pk, key], *others][:GAMES_REMEMBERED]


def exchange_keys(request: HttpRequest) -> None:
    """Make the keys that this phone already holds its organizer's, once they sign in or join."""
    actor = actor_for_session(request)
    games = Game.objects.filter(pk__in=actor.keys, club__in=actor.roles)
    if theirs := {game.pk: actor.key_for(game) for game in games}:
        request.session[SESSION_KEYS] = list({**actor.keys, **theirs}.items())


def safe_next(request: HttpRequest, default: str) -> str:
    wanted = request.GET.get("next", "")
    return wanted if wanted.startswith("/") and _is_ours(request, wanted) else default


def _referer(request: HttpRequest) -> str:
    referer = request.headers.get("Referer", "")
    return referer if _is_ours(request, referer) else ""


def _is_ours(request: HttpRequest, url: str) -> bool:
    hosts = {request.get_host(), urlsplit(settings.PUBLIC_URL).netloc}
    return url_has_allowed_host_and_scheme(url, hosts)
