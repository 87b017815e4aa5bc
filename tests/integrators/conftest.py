"""Outside clients, against the real command on loopback."""

from typing import NamedTuple

import pytest

from tests.clients import LiveApi
from tests.servers import Installation
from tests.webhooks.receiver import Receiver


class Server(NamedTuple):
    url: str
    token: str

    @property
    def api(self):
        return LiveApi(self.url, self.token)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    installation = Installation(folder, SCOREKEEPER_WEBHOOKS_ALLOW_PRIVATE="1")
    _, token = installation.create_club()
    with installation.site() as site:
        yield Server(site.url, token)
        assert "Traceback" not in site.output, site.output


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running
