import re

import pytest

from tests.conftest import HALL_HOST
from tests.journeys.clipping import cut_text
from tests.journeys.conftest import Hall
from tests.journeys.phone import PASSWORD
from tests.servers import Installation, free_port
from tests.sign_up.mail_server import MailServer

EMAIL = "wilhelmina.featherstonehaugh-cholmondeley@east-tables.example.org"


@pytest.fixture(scope="module")
def inbox():
    server = MailServer()
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def hall(tmp_path_factory, inbox):
    port = free_port()
    installation = Installation(
        tmp_path_factory.mktemp("host"),
        SCOREKEEPER_URL=f"http://{HALL_HOST}:{port}",
        SCOREKEEPER_OPEN_SIGN_UP="1",
        SCOREKEEPER_SMTP_URL=f"smtp://127.0.0.1:{inbox.port}",
    )
    with installation.site(port=port) as site:
        yield Hall(installation, site)
        assert "Traceback" not in site.output, site.output


def test_from_the_front_page_to_a_club(inbox, phone, new_phone):
    phone.go("/")
    phone.screenshot("stranger-1-front")
    phone.tap("Start a club")
    phone.type({"Email": EMAIL})
    phone.screenshot("stranger-2-address")
    phone.double_tap(phone.control("Email me a link"))
    phone.sees("Check your email")
    phone.screenshot("stranger-3-sent")
    assert (cut_text(phone.page), len(inbox.received)) == ([], 1)

    phone.tap("Send it again")
    phone.sees("Another link is on its way")

    laptop = new_phone()
    laptop.go(re.search(r"http\S+", inbox.last_text())[0])
    laptop.type({"Your name": "Wilhelmina", "Password": PASSWORD})
    laptop.screenshot("stranger-4-account")
    laptop.tap("Make my account")
    laptop.type({"Club name": "East Tables"})
    laptop.tap("Make the club", "Quotas")

    laptop.sees("Clubs made by one account", "1 of 5", "0 of 2,000")
    laptop.screenshot("stranger-5-quotas", whole=True)
