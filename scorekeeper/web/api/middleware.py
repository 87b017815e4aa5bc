"""What must also hold for the answers that Django makes itself, such as a 304."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from scorekeeper.web.api import problems
from scorekeeper.web.middleware import Handler

# Browsers never show an answer marked "*" to a page that sent cookies.
ANY_SITE = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "ETag, Content-Disposition",
}
PREFLIGHT = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Methods": "GET, HEAD",
    "Access-Control-Allow-Headers": "Cache-Control, Content-Type, If-None-Match",
    "Access-Control-Max-Age": "86400",
}


def api_conventions(get_response: Handler) -> Handler:
    """Any site may make anonymous reads, and a failed precondition is a problem too."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path.startswith("/api/"):
            return get_response(request)
        if request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers:
            return HttpResponse(status=204, headers=PREFLIGHT)
        response = get_response(request)
        if response.status_code == 412 and response["Content-Type"] != problems.CONTENT_TYPE:
            response = problems.plain(412, "It has changed since you last saw it.")
        if request.method in ("GET", "HEAD") and "Authorization" not in request.headers:
            for name, value in ANY_SITE.items():
                response[name] = value
        return response

    return middleware
