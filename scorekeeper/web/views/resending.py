"""Lets a page send its form again when no answer came, without anything being done twice.

The script in static/web/forms/sending.js sends each form with a random `Form-Key`. Unlike
the API's idempotency, this holds no transaction round the view: pages hash passwords, send mail
and read workbooks, and on SQLite every table's save would wait for them.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import IntegrityError, connection, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import resolve_url

from scorekeeper.access.sealing import seal, unseal
from scorekeeper.ids import digest
from scorekeeper.models import StoredAnswer
from scorekeeper.models.accounts import FailedSignIn
from scorekeeper.web.views.errors import error_page

Handler = Callable[[HttpRequest], HttpResponse]

# What became of the form: saved, unsaved, failed, unfinished, changed or signed-out.
OUTCOME = "Form-Outcome"
# In place of a redirect, which a script would follow and so use up the next page's messages.
NEXT = "Form-Next"


def answer_forms_once(get_response: Handler) -> Handler:
    """Goes outside the session's middleware, so that a repeated answer has the first's cookies."""

    def middleware(request: HttpRequest) -> HttpResponse:
        key = request.headers.get("Form-Key")
        if not key or request.method != "POST" or request.path.startswith("/api/"):
            return get_response(request)
        claim = StoredAnswer(
            key=digest(f"form {request.path} {key}"), request=_fingerprint(request, key)
        )
        try:
            with transaction.atomic():
                claim.save(force_insert=True)
        except IntegrityError:
            return _repeat(request, claim, key)

        with _committed_writes() as writes:
            response = get_response(request)
        response = _for_the_script(request, response, wrote=bool(writes))
        if response[OUTCOME] == "saved":
            claim.status, claim.sealed = response.status_code, seal(_as_text(response), key)
            # Whole, because a form that restores a backup takes the row away.
            claim.save()
        elif response[OUTCOME] != "unfinished":
            claim.delete()
        return response

    return middleware


@contextmanager
def _committed_writes() -> Iterator[list[str]]:
    """Collect the block's writes, leaving out any that are rolled back, as a preview's are."""
    writes: list[str] = []

    def note(execute: Callable[..., Any], sql: str, *details: Any) -> Any:
        result = execute(sql, *details)
        is_write = sql.startswith(("INSERT", "UPDATE", "DELETE"))
        # Counting a wrong password saves nothing that was typed.
        if is_write and FailedSignIn._meta.db_table not in sql:
            transaction.on_commit(lambda: writes.append(sql))
        return result

    with connection.execute_wrapper(note):
        yield writes


def _for_the_script(request: HttpRequest, response: HttpResponse, wrote: bool) -> HttpResponse:
    """Say what became of the form, and turn a redirect into a header."""
    status, onward = response.status_code, response.get("Location", "")
    to_sign_in = onward.startswith(f"{resolve_url(settings.LOGIN_URL)}?next=")
    # A private event is a 404 to somebody whose sign-in has ended.
    if to_sign_in or (status == 404 and not request.user.is_authenticated):
        response[OUTCOME] = "signed-out"
    elif status >= 500:
        response[OUTCOME] = "unfinished" if wrote else "failed"
    else:
        response[OUTCOME] = "saved" if wrote and status < 400 else "unsaved"
    if status in (301, 302, 303):
        response.status_code = 204
        del response["Location"]
        if not to_sign_in:
            response[NEXT] = onward
    return response


def _repeat(request: HttpRequest, again: StoredAnswer, key: str) -> HttpResponse:
    first = StoredAnswer.objects.filter(pk=again.key).first()
    if first is None or not first.status:
        return _conflict(request, "unfinished", "The server has not finished with this form.")
    if first.request != again.request:
        message = "Your first try did arrive. It was saved without the changes that you made since."
        return _conflict(request, "changed", message)
    kept = json.loads(unseal(first.sealed, key))
    response = HttpResponse(kept["content"], status=first.status, headers=kept["headers"])
    for cookie in kept["cookies"]:
        response.cookies.load(cookie)
    return response


def _conflict(request: HttpRequest, outcome: str, message: str) -> HttpResponse:
    response = error_page(request, 409, message)
    response[OUTCOME] = outcome
    return response


def _as_text(response: HttpResponse) -> str:
    cookies = [cookie.OutputString() for cookie in response.cookies.values()]
    return json.dumps(
        {"content": response.text, "headers": {**response.headers}, "cookies": cookies}
    )


def _fingerprint(request: HttpRequest, key: str) -> str:
    """Of what was typed. The key, which is not stored, keeps a password from being guessed."""
    typed = [pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken"]
    files = [(name, upload.name, upload.size) for name, upload in request.FILES.items()]  # type: ignore[union-attr]
    return digest(json.dumps([key, typed, files]))
