import pytest

from scorekeeper.access import SYSTEM
from scorekeeper.services.clubs import create_club, create_token
from tests.clients import Api
from tests.scorekeeper.api.tables import Table


@pytest.fixture
def reader(club):
    return Api(create_token(SYSTEM, club, "Website", can_write=False))


@pytest.fixture
def rival(db):
    return Api(create_token(SYSTEM, create_club(SYSTEM, "Rivals"), "Theirs", can_write=True))


@pytest.fixture
def table(api):
    return Table.started(api)
