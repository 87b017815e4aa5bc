"""The front page, and what browsers and monitors ask for."""

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.cache import cache_control, never_cache

from scorekeeper.access.actors import Actor
from scorekeeper.access.callers import recent_games
from scorekeeper.models import Club
from scorekeeper.server.health import NO_ANSWER, can_save
from scorekeeper.server.jobs import owed_work
from scorekeeper.web.views.base import page, show


@page
def home(request: HttpRequest, actor: Actor) -> HttpResponse:
    clubs = Club.objects.filter(pk__in=list(actor.roles)).order_by("name")
    context = {"games": recent_games(actor), "clubs": clubs, "is_open": settings.OPEN_SIGN_UP}
    return show(request, "home/home.html", **context)


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """Counts that stay above 0 for more than a few seconds mean that no worker is running."""
    try:
        owed = owed_work()
    except DatabaseError:
        return JsonResponse(NO_ANSWER, status=503)
    if not can_save():
        return JsonResponse({"status": "the disk is full or read-only", "owed": owed}, status=503)
    return JsonResponse({"status": "ok", "owed": owed})


@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    folder = settings.PACKAGE / "static"
    files = sorted(static(path.relative_to(folder).as_posix()) for path in folder.rglob("*.*"))
    context = {"version": settings.STATIC_URL, "files": files}
    return render(request, "home/service-worker.js", context, "text/javascript")


@cache_control(public=True, max_age=3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icon = {"src": static("web/icon.svg"), "sizes": "any", "type": "image/svg+xml"}
    # An iPhone takes pushes only from the Home Screen, whose icon must then open the page that
    # asks for them. With no `start_url`, it opens the page that it was added from.
    start = {"scope": "/"} if "this-page" in request.GET else {"start_url": "/"}
    # With no corners of its own, for a phone to cut to its shape.
    tile = {"src": static("web/tile.png"), "sizes": "512x512", "purpose": "any maskable"}
    app = {"name": "Scorekeeper", **start, "display": "standalone", "icons": [icon, tile]}
    colours = {"theme_color": "#123f31", "background_color": "#f6f2e9"}
    return JsonResponse(app | colours, content_type="application/manifest+json")
