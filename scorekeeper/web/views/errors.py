"""Errors as pages, or as problems under /api/."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import resolve
from django.views.decorators.csrf import csrf_exempt

from scorekeeper.web.api import problems
from scorekeeper.web.middleware import POLICY

TITLES = {
    403: "That is not yours to do",
    404: "Nothing here",
    408: "That did not arrive",
    413: "That is too large",
    500: "That did not work",
}


def error_page(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problems.plain(status, message)
    return _page(status, message)


def refusal(status: int, for_api: bool) -> HttpResponse:
    """For a request that was too large, or that never arrived whole. No middleware has seen it."""
    most = settings.MAX_BODY_BYTES // 2**20
    if for_api:
        too_large = f"A request may be at most {most} MB."
        stalled = "The request never arrived whole. Nothing was saved."
        return problems.plain(status, too_large if status == 413 else stalled)
    messages = {
        408: "The connection was too slow, so nothing was saved. Send it again.",
        413: f"A file may be at most {most} MB, so nothing was saved. Choose a smaller one: "
        "saving only the sheet that you need, as CSV, is usually enough.",
    }
    response = _page(status, messages[status])
    response["Content-Security-Policy"] = POLICY
    return response


def _page(status: int, message: str) -> HttpResponse:
    # Without the request, because the database behind its session may be what has failed.
    context = {"title": TITLES.get(status, "That cannot be done"), "message": message}
    # The address may be a secret link, or one mistyped.
    discreet = {"Referrer-Policy": "strict-origin"}
    return HttpResponse(
        render_to_string("web/error.html", context), status=status, headers=discreet
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig) and not request.path.startswith("/api/"):
        return refusal(413, for_api=False)
    if "HTTP_HOST" in str(exception):
        message = "This server does not answer to that name. Its operator can set SCOREKEEPER_URL."
        return error_page(request, 400, message)
    return error_page(request, 400, "The request could not be read.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 404, "There is nothing at that address.")


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    """In place of Django's redirect to add a slash, on which a client would drop its body."""
    if resolve(f"{request.path_info}/").func is not no_such_route:
        return error_page(request, 404, f"Routes end with a slash: try {request.path}/")
    return error_page(request, 404, "There is no such route. They are listed at /api/v1/docs/.")


def server_error(request: HttpRequest) -> HttpResponse:
    message = "The server failed, so most likely nothing was saved. Check, then try again."
    return error_page(request, 500, message)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "The form had gone stale, or cookies are off. Go back, reload and send it again."
    return error_page(request, 403, message)
