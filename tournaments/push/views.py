from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control


@cache_control(no_cache=True)
def push_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file: a service worker keeps one address, above the pages that it serves."""
    return render(request, "push/worker.js", content_type="text/javascript")
