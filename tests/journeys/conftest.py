"""Journeys start the real command, and reach it as a hall's phones do: by name, over plain HTTP."""

import shutil
from contextlib import ExitStack

import pytest

from tests.clients import LiveApi
from tests.conftest import HALL_HOST
from tests.journeys.engines.phones import DRIVEN, DrivenPhones
from tests.journeys.engines.wifi import WiFi
from tests.journeys.phone import PHONE, Phone
from tests.servers import Installation, free_port


class Hall:
    def __init__(self, installation, site):
        self.installation, self.site = installation, site
        self.url = installation.env["SCOREKEEPER_URL"]
        self.clubs = 0

    def new_club(self, organizer, name="Eastside Spades"):
        """Signs `organizer` in as the owner of a new club, and gives the club's API."""
        # The server ran Django's checks as it started.
        link, token = self.installation.create_club(name, "--skip-checks")
        self.clubs += 1
        organizer.join(link, "Olive Owner", f"owner{self.clubs}@example.org")
        return LiveApi(self.site.url, token)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, for every hall to copy."""
    installation = Installation(tmp_path_factory.mktemp("empty"))
    installation.run("migrate", "--skip-checks")
    return installation.folder / "scorekeeper.sqlite3"


@pytest.fixture(scope="module")
def hall(tmp_path_factory, empty_database):
    folder, port = tmp_path_factory.mktemp("hall"), free_port()
    shutil.copy(empty_database, folder)
    installation = Installation(folder, SCOREKEEPER_URL=f"http://{HALL_HOST}:{port}")
    with installation.site(port=port) as site:
        yield Hall(installation, site)
        assert "Traceback" not in site.output, site.output


@pytest.fixture
def engine():
    """A journey marked `in_every_engine` has its own, and its phones have a `wifi`."""


@pytest.fixture(scope="session")
def driven_phones(tmp_path_factory):
    with DrivenPhones(tmp_path_factory.mktemp) as phones:
        yield phones


@pytest.fixture
def new_phone(browser, driven_phones, hall, engine):
    phones, switched_off_later = [], ExitStack()

    def in_chromium(**options):
        wifi = engine and switched_off_later.enter_context(WiFi())
        proxy = wifi and {"server": f"http://127.0.0.1:{wifi.port}"}
        context = browser.new_context(**{**PHONE, "base_url": hall.url, "proxy": proxy, **options})
        switched_off_later.callback(context.close)
        return Phone(context, wifi)

    def switched_on(**options):
        if engine in DRIVEN:
            phones.append(switched_off_later.enter_context(driven_phones.lend(engine, hall.url)))
        else:
            phones.append(in_chromium(**options))
        return phones[-1]

    with switched_off_later:
        yield switched_on
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
