"""The same Idempotency-Key gets the same answer."""

import hashlib
import json
from collections.abc import Callable

from django.db import IntegrityError, transaction
from django.http import QueryDict
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from scorekeeper import sql
from scorekeeper.access.sealing import seal, unseal
from scorekeeper.errors import InvalidError
from scorekeeper.ids import digest
from scorekeeper.models import StoredAnswer
from scorekeeper.web.api import problems

MAX_KEY = 255
KEPT_HEADERS = ("ETag", "Location", "Cache-Control")
# A conflict is kept too, or a late retry could land once the way had cleared.
KEPT_REFUSALS = (409, 412)
# Fields that can hold a secret: `url` does for an invitation, a table and a webhook. The rest of an
# answer stays readable, so that anonymising a player can reach it.
SECRET_FIELDS = ("key", "secret", "sign_up_key", "sign_up_url", "url", "webhook_secrets")


def check_key(key: str) -> None:
    if not 1 <= len(key) <= MAX_KEY:
        raise InvalidError(f"An Idempotency-Key has 1 to {MAX_KEY} characters.")


def write_once(request: Request, key: str, caller: str, write: Callable[[], Response]) -> Response:
    """The answer is stored in the write's own transaction: both are kept, or neither.

    Retries are rare, so nothing looks for one first. It is written again, then rolled back.
    """
    secret = f"{caller} {key}"
    stored = StoredAnswer(key=digest(secret), request=_fingerprint(request))
    with transaction.atomic():
        response = write()
        if _keep(stored, response, secret):
            return response
        transaction.set_rollback(True)
    first = StoredAnswer.objects.filter(pk=stored.key).first()
    return _repeat(first, stored.request, secret) if first else response


def _keep(stored: StoredAnswer, response: Response, secret: str) -> bool:
    if response.status_code >= 300 and response.status_code not in KEPT_REFUSALS:
        return False
    stored.status = response.status_code
    stored.headers = {name: response[name] for name in KEPT_HEADERS if name in response}
    body = response.data
    if hidden := _secrets_in(body):
        # Blanked and not dropped, so that the fields come back in the same order.
        body, stored.sealed = body | dict.fromkeys(hidden), seal(json.dumps(hidden), secret)
    stored.body = JSONRenderer().render(body).decode() or "null"
    if body and not hidden and response.status_code < 300:
        # Or it would be rendered a second time.
        response.content, response["Content-Type"] = stored.body, JSONRenderer.media_type
    try:
        # A twin that is still running makes this wait, and then fail.
        sql.insert(stored)
    except IntegrityError:
        return False
    return True


def _secrets_in(body: object) -> dict[str, object]:
    if not isinstance(body, dict):
        return {}
    found = {name: body[name] for name in SECRET_FIELDS if name in body}
    # A game's address says no more than the id beside it, and a save is spared the sealing.
    if str(found.get("url")).endswith(f"/g/{body.get('id')}/"):
        del found["url"]
    return found


def _repeat(first: StoredAnswer, request: str, secret: str) -> Response:
    if first.request != request:
        detail = "That Idempotency-Key was already used for a different request."
        return problems.respond(422, "key_reused", detail)
    content_type = problems.CONTENT_TYPE if first.status >= 400 else None
    body = json.loads(first.body)
    if first.sealed:
        body |= json.loads(unseal(first.sealed, secret))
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
