"""Changing where a running server listens."""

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

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="has one loopback address")


async def no_content(scope, receive, send):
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
