"""One whole request through a WSGI application."""

import io
import sys
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication

Headers = list[tuple[bytes, bytes]]


class BufferedResponse(NamedTuple):
    status: int
    headers: Headers
    body: bytes

    def header(self, name: bytes) -> bytes:
        return next((value for key, value in self.headers if key == name), b"")


def call_wsgi(
    application: WSGIApplication, scope: Mapping[str, Any], headers: Headers, body: bytes
) -> BufferedResponse:
    started: list[Any] = []
    written: list[bytes] = []

    def start_response(
        status: str, sent: list[tuple[str, str]], exc_info: object = None
    ) -> Callable[[bytes], None]:
        encoded = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in sent]
        started[:] = int(status[:3]), encoded
        return written.append

    chunks = application(_environ(scope, headers, body), start_response)
    try:
        written.extend(chunks)
    finally:
        # Django gives back the thread's database connection here.
        if hasattr(chunks, "close"):
            chunks.close()
    answer = BufferedResponse(started[0], started[1], b"".join(written))
    # Django streams a compressed file, but here its length is known.
    if answer.body and not answer.header(b"content-length"):
        answer.headers.append((b"content-length", b"%d" % len(answer.body)))
    return answer


def _environ(scope: Mapping[str, Any], headers: Headers, body: bytes) -> dict[str, Any]:
    host, port = scope.get("server") or ("localhost", 80)
    environ: dict[str, Any] = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope.get("client") or ("",))[0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in headers:
        # X_Forwarded_Proto would pass for the proxy's own X-Forwarded-Proto.
        if b"_" in name:
            continue
        key = name.decode("latin-1").upper().replace("-", "_")
        key = key if key == "CONTENT_TYPE" else f"HTTP_{key}"
        joint = "; " if name == b"cookie" else ","
        environ[key] = (environ[key] + joint if key in environ else "") + value.decode("latin-1")
    environ["CONTENT_LENGTH"] = str(len(body))
    return environ
