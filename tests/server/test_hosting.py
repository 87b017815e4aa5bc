"""docs/hosting.md, followed as it is written."""

import io
import tarfile

import pytest

from tests.clients import Event, LiveApi
from tests.server.compose import Host, HostWithDomain, configuration, example
from tests.servers import direct_session, eventually

pytestmark = pytest.mark.slow

# As the first release's manual gave it.
RELEASED_ENV = """\
POSTGRES_PASSWORD=letters-and-digits-only
SCOREKEEPER_URL=https://scores.example.org
SCOREKEEPER_PORT=127.0.0.1:8000
FORWARDED_ALLOW_IPS=172.16.0.0/12
"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with HostWithDomain(tmp_path_factory.mktemp("host")) as host:
        yield host.up()


class HostedApi(LiveApi):
    def __init__(self, host):
        super().__init__(host.at(""), host.run(example("create_club")).decode().split()[-1])
        self.local.session = host.visitor()


def published(config):
    return [
        (name, port.get("host_ip"), port["published"])
        for name, service in config["services"].items()
        if service.get("deploy", {}).get("replicas", 1)
        for port in service.get("ports", [])
    ]


def test_with_a_domain_only_caddy_is_reached_from_outside(tmp_path):
    config = configuration(tmp_path, example("SCOREKEEPER_DOMAIN="))

    assert published(config) == [
        ("caddy", None, "80"),
        ("caddy", None, "443"),
        ("web", "127.0.0.1", "8000"),
    ]
    settings = config["services"]["worker"]["environment"]
    assert settings["SCOREKEEPER_URL"] == "https://scores.example.org"
    assert settings["FORWARDED_ALLOW_IPS"] == "127.0.0.1,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16"


def test_the_released_settings_keep_their_proxy_their_database_and_their_volumes(tmp_path):
    config = configuration(tmp_path, RELEASED_ENV)
    web, postgres = config["services"]["web"], config["services"]["postgres"]

    assert example("SCOREKEEPER_PORT=") == RELEASED_ENV
    assert published(config) == [("web", "127.0.0.1", "8000")]
    assert web["environment"].items() >= {
        ("DATABASE_URL", "postgres://scorekeeper:letters-and-digits-only@postgres/scorekeeper"),
        ("SCOREKEEPER_URL", "https://scores.example.org"),
        ("FORWARDED_ALLOW_IPS", "172.16.0.0/12"),
    }
    # Another major version could not open the volume.
    assert postgres["image"] == "postgres:17"
    assert [
        (config["volumes"][each["source"]]["name"], each["target"])
        for each in web["volumes"] + postgres["volumes"]
    ] == [
        (f"{config['name']}_data", "/data"),
        (f"{config['name']}_postgres", "/var/lib/postgresql/data"),
    ]


def test_with_no_settings_phones_are_let_in_and_the_log_says_what_links_need(tmp_path):
    with Host(tmp_path, "") as trial:
        trial.up()
        page = direct_session().get(trial.web.url, headers={"Host": "192.168.1.20:8000"})

        assert (page.status_code, published(vars(trial))) == (200, [("web", None, "8000")])
        assert "phones cannot reach that address. Set SCOREKEEPER_URL" in trial.web.output


def test_plain_http_leads_to_https(host):
    plain = f"http://127.0.0.1:{host.http_port}/new/"

    answer = direct_session().get(plain, headers={"Host": "hall.test"}, allow_redirects=False)
    page = host.visitor().get(host.at("/new/"))

    assert (answer.status_code, answer.headers["Location"]) == (308, f"{host.url}/new/")
    assert (page.status_code, [cookie.secure for cookie in page.cookies]) == (200, [True])


def test_each_visitor_has_a_rate_limit_of_their_own(host):
    def guess(address):
        visitor = host.visitor(address)
        token = visitor.get(host.at("/sign-in/")).cookies["csrftoken"]
        form = {"username": "ann@example.org", "password": "wrong", "csrfmiddlewaretoken": token}
        page = visitor.post(host.at("/sign-in/"), form, headers={"Origin": host.url})
        return "Too many" in page.text

    assert [guess("127.0.0.2") for _ in range(11)] == [False] * 10 + [True]
    assert guess("127.0.0.3") is False


def test_a_stopped_site_says_so_and_no_secret_link_is_logged(host):
    host.web.stop()
    try:
        answer = host.visitor().get(host.at("/table/asecretcode/"))
    finally:
        host.web.start()

    assert (answer.status_code, answer.text[:26]) == (502, "Scorekeeper is not running")
    assert "asecretcode" not in host.caddy.output


def test_a_backup_by_hand_goes_into_the_volume(host):
    host.run(example("mine.backup"))

    assert (host.data / "mine.backup").is_file()


def test_a_night_is_backed_up_by_itself_and_restored_on_a_new_host(host, tmp_path):
    api = HostedApi(host)
    event = Event(api, 2)
    event.play_out()

    eventually(lambda: list(host.data.glob("backups/[!.]*.backup")), what="The worker's backup")
    copied = host.run(example("ssh HOST").split("'")[1])
    with tarfile.open(fileobj=io.BytesIO(copied)) as archive:
        (tmp_path / "FILE").write_bytes(archive.extractfile(max(archive.getnames())).read())

    with HostWithDomain(tmp_path) as new:
        new.up()
        new.web.stop()
        new.worker.stop()
        new.run(example("restore in.backup").replace("FILE", str(tmp_path / "FILE")))
        new.web.start()
        new.worker.start()

        api.url, api.local.session = new.at(""), new.visitor()
        event.settle()
        assert event.ranks() == [(1, "T1"), (2, "T2")]
