"""The Wi-Fi between one phone and the hall's server: a proxy on loopback that a test can drop.

It relays the hall's made-up host name and no other. A browser's own cache sees a real failure,
which Playwright's routes would hide by switching that cache off.
"""

import re
from contextlib import suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from tests.conftest import HALL_HOST

NOT_PASSED_ON = {"accept-encoding", "connection", "content-length", "proxy-connection"}


class WiFi(ThreadingHTTPServer):
    def __init__(self, rewrite=lambda path, body: body):
        super().__init__(("127.0.0.1", 0), Relay)
        self.port, self.rewrite = self.server_address[1], rewrite
        self.restore()
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def restore(self):
        self.dropped = self.unanswered = None
        self.etag_suffix = ""

    def drop(self, paths=""):
        """No request arrives, or none whose path has `paths` in it."""
        self.dropped = paths

    def lose_replies(self, paths):
        """These requests arrive, and the phone never hears that they did."""
        self.unanswered = paths

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        wifi, url = self.server, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if url.hostname != HALL_HOST or _among(wifi.dropped, url.path):
            return
        server = HTTPConnection("127.0.0.1", url.port, timeout=60)
        # The server may be restarting, or the browser may have moved on.
        with suppress(OSError):
            target = url._replace(scheme="", netloc="").geturl()
            server.request(self.command, target, body or None, dict(_passed_on(self.headers)))
            answer = server.getresponse()
            content = wifi.rewrite(url.path, answer.read())
            if not _among(wifi.unanswered, url.path):
                self.reply(answer, content)
        server.close()

    do_GET = do_POST = do_PUT = do_DELETE = relay  # noqa: N815

    def reply(self, answer, content):
        self.send_response_only(answer.status)
        for name, value in _passed_on(answer.headers):
            marked = re.sub('"$', f'{self.server.etag_suffix}"', value)
            self.send_header(name, marked if name.lower() == "etag" else value)
        if answer.status not in (204, 304):
            self.send_header("Content-Length", len(content))
        self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


def _among(paths, path):
    return paths is not None and paths in path


def _passed_on(headers):
    return [pair for pair in headers.items() if pair[0].lower() not in NOT_PASSED_ON]
