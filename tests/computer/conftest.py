import pytest
from django.test import Client

from scorekeeper.computer.key import unlock_url


@pytest.fixture
def keyholder(laptop):
    """The browser that the launcher opened."""
    client = Client()
    client.get(unlock_url())
    return client
