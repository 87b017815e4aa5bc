"""A phone on a host that was set up as docs/hosting.md says, over HTTPS."""

import os
import re
from base64 import b64encode
from hashlib import sha256

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import sync_playwright

from tests.conftest import CHROMIUM_FLAGS
from tests.journeys.phone import PHONE, Phone
from tests.server.compose import HostWithDomain, example
from tests.servers import eventually, program


@pytest.fixture
def host(tmp_path):
    with HostWithDomain(tmp_path) as host:
        yield host.up()


@pytest.fixture
def phone(host, tmp_path):
    """It trusts this one certificate, and has a profile, without which nothing is installed."""
    (path,) = host.caddy.store.glob("certificates/local/*/*.crt")
    key = x509.load_pem_x509_certificate(path.read_bytes()).public_key()
    digest = sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)).digest()
    trust = f"--ignore-certificate-errors-spki-list={b64encode(digest).decode()}"
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            tmp_path / "profile",
            executable_path=program("chromium", "chromium-browser", "google-chrome"),
            args=[*CHROMIUM_FLAGS, trust],
            # The installed app's shortcut goes there.
            env={"PATH": os.environ["PATH"], "HOME": str(tmp_path)},
            base_url=host.url,
            **PHONE,
        )
        yield (phone := Phone(context))
        context.close()
    assert phone.faults == []


def test_from_the_first_sign_in_to_a_reload_with_no_network(host, phone):
    phone.join(re.search(r"https://\S+/join/\S+", host.web.output)[0], "Ann", "ann@example.org")
    phone.go("/computer/")
    phone.fill("[name=key]", host.run(example("computer-key.txt")).decode())
    phone.tap("Open the page")
    phone.sees("Backups")
    phone.screenshot("hosted-computer", whole=True)

    phone.go("/")
    chromium = phone.context.new_cdp_session(phone.page)
    assert chromium.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    app = {"manifestId": f"{host.url}/"}
    chromium.send("PWA.install", app)
    assert chromium.send("PWA.getOsAppState", app) == {"badgeCount": 0, "fileHandlers": []}
    # An iPhone takes its icon from here, and not as an SVG.
    icon = phone.element("[rel=apple-touch-icon]").get_attribute("href")
    assert host.visitor().get(host.at(icon)).headers["Content-Type"] == "image/png"

    phone.start_game()
    game = f"/api/v1/games/{phone.game_id}/"
    kept = "caches.match(location.href, {ignoreVary: true}).then(Boolean)"
    eventually(lambda: phone.evaluate(kept), what="Keeping the pad")
    phone.tap("Bid by team")
    host.caddy.stop()
    phone.hand([5, 5], [6])
    assert phone.page.reload().from_service_worker
    phone.totals_are(52, 51)
    phone.sees("1 hand not sent yet")
    phone.screenshot("hosted-offline")

    host.caddy.start()
    phone.is_saved()
    assert host.visitor().get(host.at(game)).json()["scores"] == [52, 51]
