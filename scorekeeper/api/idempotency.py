"""The same Idempotency-Key gets the same answer."""

import hashlib
import json
from collections.abc import Callable

from django.db import IntegrityError, transaction
from django.http import QueryDict
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.encoders import JSONEncoder

from scorekeeper.api import problems
from scorekeeper.errors import InvalidError
from scorekeeper.ids import digest
from scorekeeper.models import StoredAnswer

MAX_KEY = 255
KEPT_HEADERS = ("ETag", "Location", "Cache-Control")
# A conflict is kept too, or a late retry could land once the way had cleared.
KEPT_REFUSALS = (409, 412)


def once(request: Request, key: str, caller: str, write: Callable[[], Response]) -> Response:
    """The answer is stored in the write's own transaction: both are kept, or neither.

    Retries are rare, so nothing looks for one first. It is written again, then rolled back.
    """
    if not 1 <= len(key) <= MAX_KEY:
        raise InvalidError(f"An Idempotency-Key has 1 to {MAX_KEY} characters.")
    stored = StoredAnswer(key=digest(f"{caller} {key}"), request=_fingerprint(request))
    with transaction.atomic():
        response = write()
        if _keep(stored, response):
            return response
        transaction.set_rollback(True)
    first = StoredAnswer.objects.filter(pk=stored.key).first()
    return _repeat(first, stored.request) if first else response


def _keep(stored: StoredAnswer, response: Response) -> bool:
    if response.status_code >= 300 and response.status_code not in KEPT_REFUSALS:
        return False
    stored.status = response.status_code
    stored.headers = {name: response[name] for name in KEPT_HEADERS if name in response}
    stored.body = json.dumps(response.data, cls=JSONEncoder)
    try:
        # A twin that is still running makes this wait, and then fail.
        stored.save(force_insert=True)
    except IntegrityError:
        return False
    return True


def _repeat(first: StoredAnswer, request: str) -> Response:
    if first.request != request:
        detail = "That Idempotency-Key was already used for a different request."
        return problems.respond(422, "key_reused", detail)
    content_type = problems.CONTENT_TYPE if first.status >= 400 else None
    body = json.loads(first.body)
    return Response(body, first.status, headers=first.headers, content_type=content_type)


def _fingerprint(request: Request) -> str:
    """Of what was parsed, since a retry may order its keys or bound its form differently."""

    def contents(upload: object) -> str:
        assert hasattr(upload, "chunks")
        return hashlib.sha256(b"".join(upload.chunks())).hexdigest()

    data = dict(request.data.lists()) if isinstance(request.data, QueryDict) else request.data
    parts = [request.method, request.get_full_path(), data]
    fingerprint = digest(json.dumps(parts, sort_keys=True, default=contents))
    for upload in request.FILES.values():
        upload.seek(0)
    return fingerprint
