"""Every error as an RFC 9457 problem, and the kinds that an answer's `type` leads to."""

from collections.abc import Iterator, Mapping
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import quote

from django.core.exceptions import RequestDataTooBig
from django.http import HttpResponse, JsonResponse
from rest_framework import exceptions
from rest_framework.response import Response

from rules.errors import Path, RulesError
from scorekeeper import errors


class ProblemType(NamedTuple):
    status: int
    description: str


TYPES = {
    "invalid": ProblemType(400, "Bad input. `errors` points at each value and gives the cause."),
    "restriction": ProblemType(
        400, "The rules forbid this bid. Send the hand with `override` to let it stand."
    ),
    "not_authenticated": ProblemType(401, "The token or key is missing, unknown or revoked."),
    "forbidden": ProblemType(403, "The token or key is known, but may not do this."),
    "not_found": ProblemType(404, "There is no such route or id, or it is private."),
    "method_not_allowed": ProblemType(405, "The route takes only the methods in `Allow`."),
    "timeout": ProblemType(408, "The request never arrived whole. Send it again."),
    "conflict": ProblemType(
        409, "At odds with what is stored. For a game, `game` holds the stored version."
    ),
    "over_quota": ProblemType(409, "The club has no room for it. See `GET club/quotas/`."),
    "stale": ProblemType(
        412, "`If-Match` is not the current ETag. For a game, `game` holds the stored version."
    ),
    "too_large": ProblemType(413, "The body is over 6 MB."),
    "unsupported_media_type": ProblemType(
        415, "Send `Content-Type: application/json`, or a multipart form for a file."
    ),
    "key_reused": ProblemType(422, "The `Idempotency-Key` was first sent with another request."),
    "away": ProblemType(423, "The club is on another computer for now, and is read-only here."),
    "version_required": ProblemType(428, "Send the game’s ETag in `If-Match`."),
    "throttled": ProblemType(429, "Too many requests. Wait for the seconds in `Retry-After`."),
    "server_error": ProblemType(500, "The server failed. Retry with the same `Idempotency-Key`."),
}
# The first of each status, for the errors that DRF and Django raise themselves.
CODES = {kind.status: code for code, kind in reversed(TYPES.items())}


CONTENT_TYPE = "application/problem+json"


def status_of(error: RulesError | errors.RefusedError) -> int:
    return TYPES[error.code].status


def problem(status: int, code: str, detail: str, **more: object) -> dict[str, object]:
    heading = {"type": f"/api/v1/problems/{code}", "title": HTTPStatus(status).phrase}
    return {**heading, "status": status, "code": code, "detail": detail, **more}


def plain(status: int, detail: str) -> HttpResponse:
    """A problem as a plain Django response, for an error that no route was there to handle."""
    body = problem(status, CODES[status], detail)
    return JsonResponse(body, status=status, content_type=CONTENT_TYPE)


def respond(status: int, code: str, detail: str, **more: object) -> Response:
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    body = problem(status, code, detail, **more)
    return Response(body, status, headers=headers, content_type=CONTENT_TYPE)


def handle(error: Exception, context: Mapping[str, Any]) -> Response | None:
    if isinstance(error, RulesError | errors.RefusedError):
        status = status_of(error)
        faults = [(error.path, error.message)] if status == 400 else []
        response = _with_faults(status, error.code, faults, error.message)
        if isinstance(error, errors.TooManyError):
            response["Retry-After"] = str(error.wait)
        return response
    if isinstance(error, exceptions.ValidationError | exceptions.ParseError):
        return _with_faults(400, "invalid", list(_flattened(error.detail, ())), "")
    if isinstance(error, RequestDataTooBig):
        return respond(413, "too_large", "The request is too large.")
    if isinstance(error, exceptions.APIException):
        return respond(error.status_code, CODES[error.status_code], _printable(str(error.detail)))
    return None


def _with_faults(status: int, code: str, faults: list[tuple[Path, str]], detail: str) -> Response:
    if not faults:
        return respond(status, code, detail)
    path, message = faults[0]
    detail = f"{'.'.join(map(str, path))}: {message}" if path else message
    listed = [{"pointer": _pointer(path), "detail": message} for path, message in faults[:50]]
    return respond(status, code, _printable(detail), errors=listed)


def _pointer(path: Path) -> str:
    steps = (str(step).replace("~", "~0").replace("/", "~1") for step in path)
    return "#" + "".join(f"/{quote(step, errors='replace')}" for step in steps)


def _printable(text: str) -> str:
    """The text without any half of a surrogate pair, which a caller may put in a field's name."""
    return text.encode(errors="replace").decode()


def _flattened(detail: object, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _flattened(inner, path if name == "non_field_errors" else (*path, name))
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _flattened(inner, path if isinstance(inner, str) else (*path, index))
    else:
        yield path, _printable(str(detail))
