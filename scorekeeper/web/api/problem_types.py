"""Every kind of problem. An answer's `type` leads to its entry here."""

from typing import NamedTuple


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
    "stale": ProblemType(
        412, "`If-Match` is not the current ETag. For a game, `game` holds the stored version."
    ),
    "too_large": ProblemType(413, "The body is over 6 MB."),
    "unsupported_media_type": ProblemType(
        415, "Send `Content-Type: application/json`, or a multipart form for a file."
    ),
    "key_reused": ProblemType(422, "The `Idempotency-Key` was first sent with another request."),
    "version_required": ProblemType(428, "Send the game’s ETag in `If-Match`."),
    "throttled": ProblemType(429, "Too many requests. Wait for the seconds in `Retry-After`."),
    "server_error": ProblemType(500, "The server failed. Retry with the same `Idempotency-Key`."),
}
# The first of each status, for the errors that DRF and Django raise themselves.
CODES = {kind.status: code for code, kind in reversed(TYPES.items())}
