"""Changing where a running server listens."""

import asyncio
import socket
import sys
import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from scorekeeper.server.listening import Server, open_port
from tests.servers import eventually

# On loopback too, but a server that listens on 127.0.0.1 alone does not hear it.
OTHER_ADDRESS = "127.0.0.2"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "darwin", reason="has one loopback address"),
]


async def no_content(scope, receive, send):
    await asyncio.sleep(float(scope["query_string"] or 0))
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


@pytest.fixture
def server():
    server = Server(no_content, open_port(0, everywhere=False))
    thread = threading.Thread(target=server.run)
    thread.start()
    eventually(lambda: server.started)
    yield server
    server.should_exit = True
    thread.join()


def status(connection):
    try:
        connection.request("GET", "/")
    except ConnectionRefusedError:
        return None
    with connection.getresponse() as response:
        return response.status


def heard_at(server):
    heard = []
    for host in ("127.0.0.1", OTHER_ADDRESS):
        with closing(HTTPConnection(host, server.port, timeout=10)) as connection:
            heard += [host] if status(connection) == 204 else []
    return heard


def test_it_lets_others_in_and_shuts_them_out_without_dropping_a_connection(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=10)) as kept:
        assert (status(kept), heard_at(server)) == (204, ["127.0.0.1"])
        server.listen(True)
        assert (status(kept), heard_at(server)) == (204, ["127.0.0.1", OTHER_ADDRESS])
        server.listen(False)
        assert (status(kept), heard_at(server)) == (204, ["127.0.0.1"])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems let the two share a port")
def test_it_listens_as_before_when_another_program_has_the_port_on_another_adapter(server):
    with socket.create_server((OTHER_ADDRESS, server.port)), pytest.raises(OSError, match="in use"):
        server.listen(True)

    assert heard_at(server) == ["127.0.0.1"]


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHo"])
def test_a_connection_that_falls_silent_is_closed(server, sent):
    server.config.timeout_keep_alive = 0.2

    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as phone:
        phone.sendall(sent)

        assert phone.recv(1) == b""


def test_a_slow_answer_is_not_cut_off_but_half_of_the_next_request_is(server):
    server.config.timeout_keep_alive = 0.5

    with closing(HTTPConnection("127.0.0.1", server.port, timeout=10)) as phone:
        phone.request("GET", "/?0.6")
        assert phone.getresponse().status == 204
        phone.sock.sendall(b"GET / HT")

        assert phone.sock.recv(1) == b""
