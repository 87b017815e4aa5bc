"""A `rediss://` broker is believed only with a trusted certificate for its own name."""

import subprocess

import pytest
from kombu.exceptions import OperationalError

from scorekeeper.config.celery import make_app
from tests.servers import Redis, program

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def broker(tmp_path_factory):
    """Its port, and its certificate, which is for localhost and signed by itself."""
    folder, redis = tmp_path_factory.mktemp("tls"), Redis()
    key, certificate = str(folder / "key"), str(folder / "certificate")
    options = "-x509 -newkey rsa:2048 -nodes -subj /CN=broker -addext subjectAltName=DNS:localhost"
    command = [program("openssl"), "req", *options.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    redis.command += ["--port", "0", "--tls-port", str(redis.port), "--tls-auth-clients", "no"]
    redis.command += ["--tls-key-file", key, "--tls-cert-file", certificate]
    with redis:
        yield redis.port, certificate


@pytest.mark.parametrize(
    ("host", "query", "refusal"),
    [
        ("localhost", "", "self.signed certificate"),
        ("127.0.0.1", "?ssl_ca_certs={}", "IP address mismatch"),
        ("localhost", "?ssl_ca_certs={}", None),
        ("127.0.0.1", "?ssl_cert_reqs=none", None),
    ],
)
def test_connecting(broker, settings, host, query, refusal):
    port, certificate = broker
    settings.REDIS_URL = f"rediss://{host}:{port}/0{query.format(certificate)}"

    with make_app().connection_for_write() as connection:
        if refusal:
            with pytest.raises(OperationalError, match=refusal):
                connection.ensure_connection(max_retries=0)
        else:
            assert connection.ensure_connection(max_retries=0).connected
