"""Journeys start the real command, and reach it as a hall's phones do: by name, over plain HTTP."""

import pytest

from tests.clients import LiveApi
from tests.conftest import HALL_HOST
from tests.journeys.phone import PHONE, Phone
from tests.servers import Installation, free_port


class Hall:
    def __init__(self, installation, site):
        self.installation, self.site = installation, site
        self.url = installation.env["SCOREKEEPER_URL"]
        self.clubs = 0

    def new_club(self, organizer, name="Eastside Spades"):
        """Signs `organizer` in as the owner of a new club, and gives the club's API."""
        link, token = self.installation.create_club(name)
        self.clubs += 1
        organizer.join(link, "Olive Owner", f"owner{self.clubs}@example.org")
        return LiveApi(self.site.url, token)


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    port = free_port()
    installation = Installation(
        tmp_path_factory.mktemp("hall"), SCOREKEEPER_URL=f"http://{HALL_HOST}:{port}"
    )
    with installation.site(port=port) as site:
        yield Hall(installation, site)
        assert "Traceback" not in site.output, site.output


@pytest.fixture
def new_phone(browser, hall):
    phones = []

    def switched_on(**options):
        phones.append(Phone(browser.new_context(**{**PHONE, "base_url": hall.url, **options})))
        return phones[-1]

    yield switched_on
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
