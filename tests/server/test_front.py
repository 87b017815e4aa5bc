"""The ASGI front, round a small WSGI application that counts what reaches it."""

import asyncio
import threading

import pytest

from scorekeeper.server.front import cache
from scorekeeper.server.front.application import Front
from scorekeeper.server.front.bridge import BufferedResponse
from scorekeeper.server.front.threads import THREADS
from scorekeeper.web.views.errors import refusal

PUBLIC = [("Cache-Control", "public, max-age=0"), ("ETag", '"1"')]
MAX_BODY = 2**20


class Site:
    def __init__(self, headers=PUBLIC, status="200 OK", **options):
        self.headers, self.status, self.seen, self.now = headers, status, [], 0
        self.etags, self.versions, self.looked_up = {}, {}, []
        self.others_may_finish = threading.Event()
        self.others_may_finish.set()
        self.front = Front(
            self.application, self.look_up, lambda _: self.versions, refusal, MAX_BODY, **options
        )
        self.front.cache.versions.clock = lambda: self.now

    def look_up(self, games):
        self.looked_up.append(sorted(games))
        return self.etags

    def application(self, environ, start_response):
        self.seen.append(environ)
        body = environ["wsgi.input"].read() or b"answer %d" % len(self.seen)
        if environ["REQUEST_METHOD"] != "PUT":
            assert self.others_may_finish.wait(30)
        start_response(self.status, self.headers)
        return [body]

    async def ask(self, path="/", query=b"", method="GET", messages=(), **headers):
        named = [(name.replace("_", "-").encode(), v.encode()) for name, v in headers.items()]
        scope = {"method": method, "path": path, "query_string": query, "headers": named}
        arriving, sent = asyncio.Queue(), asyncio.Queue()
        for message in messages:
            arriving.put_nowait(message)
        await self.front({**scope, "http_version": "1.1", "scheme": "http"}, arriving.get, sent.put)
        if sent.empty():
            return None
        start, body = sent.get_nowait(), sent.get_nowait()
        return BufferedResponse(start["status"], start["headers"], body["body"])

    def get(self, *arguments, **options):
        return asyncio.run(self.ask(*arguments, **options))

    def put(self, *messages, **headers):
        return self.get("/api/v1/score/", method="PUT", messages=messages, **headers)

    def crowd(self, count):
        async def together():
            return await asyncio.gather(*(self.ask() for _ in range(count)))

        return asyncio.run(together())


def part(body, more=False):
    return {"type": "http.request", "body": body, "more_body": more}


def test_a_public_answer_is_kept_for_a_second():
    site, bodies = Site(), []

    for site.now in (0, 0.99, 1):
        bodies.append(site.get().body)

    assert bodies == [b"answer 1", b"answer 1", b"answer 2"]


def test_an_answer_that_follows_a_tournament_is_kept_until_that_changes():
    site, bodies = Site(), []
    moments = [(0, "1"), (1, "1"), (9, "1"), (9.4, "2"), (9.5, "2"), (129, "2"), (130, "2")]

    for site.now, version in [*moments, (131, None), (132, None)]:
        site.versions = {"aa": version} if version else {}
        site.headers = [*PUBLIC, ("Follows", f"aa {version}")]
        bodies.append(site.get().body[-1:])

    # At 9.4 s the version from 9 s is still trusted. At 130 s the answer is two minutes old.
    assert b"".join(bodies) == b"111122345"


@pytest.mark.parametrize(
    "difference",
    [
        {"path": "/other"},
        {"query": b"page=2"},
        {"host": "other"},
        {"accept_encoding": "gzip"},
        {"accept_language": "fr"},
        {"x_forwarded_proto": "https"},
    ],
)
def test_requests_that_differ_get_answers_of_their_own(difference):
    site = Site()

    bodies = [site.get(**options).body for options in ({}, difference, {}, difference)]

    assert bodies == [b"answer 1", b"answer 2"] * 2


@pytest.mark.parametrize("credentials", [{"cookie": "a=b"}, {"authorization": "Bearer x"}])
def test_a_request_with_credentials_neither_fills_the_cache_nor_reads_it(credentials):
    site = Site()

    bodies = [site.get(**options).body for options in (credentials, {}, credentials)]

    assert bodies == [b"answer 1", b"answer 2", b"answer 3"]


@pytest.mark.parametrize(
    "answer",
    [
        {"headers": [*PUBLIC, ("Set-Cookie", "a=b")]},
        {"headers": [("Cache-Control", "private")]},
        {"headers": []},
        {"status": "404 Not Found"},
    ],
)
def test_other_answers_are_never_shared_even_with_those_who_waited(answer):
    site = Site(**answer)

    site.crowd(3)
    site.get()

    assert len(site.seen) == 4


def test_one_request_refills_for_a_crowd():
    assert [answer.body for answer in Site().crowd(200)] == [b"answer 1"] * 200


def test_one_query_answers_the_polls_of_many_tables():
    site = Site()
    site.etags = {"aa": '"1"', "bb": '"2"'}

    async def polls():
        paths = (f"/api/v1/games/{game}/" for game in ("aa", "bb", "cc"))
        return await asyncio.gather(*(site.ask(path, if_none_match='"1"') for path in paths))

    site.headers = []
    assert [answer.status for answer in asyncio.run(polls())] == [304, 200, 200]
    assert (site.looked_up, len(site.seen)) == ([["aa", "bb", "cc"]], 2)


def test_a_poll_is_never_answered_from_an_earlier_query():
    site, statuses = Site(headers=[]), []

    for site.etags["aa"] in ('"1"', '"2"'):
        statuses.append(site.get("/api/v1/games/aa/", if_none_match='"1"').status)

    assert statuses == [304, 200]


def test_a_phone_that_is_up_to_date_gets_304_and_the_next_the_whole_answer():
    site = Site()

    answers = [site.get(if_none_match=tag) for tag in ('W/"1"', '"0"')]

    assert [(each.status, each.body) for each in answers] == [(304, b""), (200, b"answer 1")]
    assert "HTTP_IF_NONE_MATCH" not in site.seen[0]


def test_the_oldest_answers_make_room(monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 2 * cache.HEAD_BYTES + 20)
    site = Site()

    bodies = [site.get(f"/{path}").body[-1:] for path in "abccba"]

    assert b"".join(bodies) == b"123324"


def test_a_body_reaches_the_application_whole():
    assert Site().put(part(b"one ", more=True), part(b"two")).body == b"one two"


def test_a_body_over_the_cap_is_refused_whether_or_not_it_says_so():
    site = Site()

    declared = site.put(content_length=str(MAX_BODY + 1))
    streamed = site.put(part(b"x" * MAX_BODY, more=True), part(b"x", more=True))

    assert (declared.status, streamed.status, site.seen) == (413, 413, [])
    assert site.put(part(b"x" * MAX_BODY)).status == 200


def test_a_stalled_body_is_given_up_on():
    site = Site(body_seconds=0.01)

    answer = site.put(part(b"half", more=True))

    assert (answer.status, answer.header(b"connection"), site.seen) == (408, b"close", [])


def test_a_form_that_is_refused_gets_a_page_and_the_api_a_problem():
    site = Site(body_seconds=0.01)
    large, stalled = [part(b"x" * MAX_BODY, more=True), part(b"x")], [part(b"half", more=True)]

    answers = [
        site.get(path, method="POST", messages=messages)
        for path in ("/new/", "/api/v1/games/")
        for messages in (large, stalled)
    ]

    assert [(each.status, each.header(b"content-type")) for each in answers] == [
        (413, b"text/html; charset=utf-8"),
        (408, b"text/html; charset=utf-8"),
        (413, b"application/problem+json"),
        (408, b"application/problem+json"),
    ]
    assert site.seen == []


def test_half_a_request_is_never_acted_on():
    site = Site()

    assert (site.put(part(b"half", more=True), {"type": "http.disconnect"}), site.seen) == (
        None,
        [],
    )


@pytest.mark.parametrize(
    "slow", [{}, {"cookie": "a=b"}, {"method": "POST", "messages": [part(b"")]}]
)
def test_slow_requests_leave_a_thread_for_a_save(slow):
    site = Site()
    site.others_may_finish.clear()

    async def save_meanwhile():
        others = asyncio.gather(*(site.ask(f"/{n}", **slow) for n in range(4 * THREADS)))
        await asyncio.sleep(0)
        saved = await site.ask(method="PUT", messages=[part(b"hand")])
        site.others_may_finish.set()
        await others
        return saved

    assert asyncio.run(save_meanwhile()).body == b"hand"
