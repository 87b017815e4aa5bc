"""What `docker compose up` starts, as real programs on loopback, since tests have no Docker."""

import json
import os
import re
import shlex
import socket
import subprocess
import sys
from contextlib import ExitStack
from textwrap import dedent

from tests.conftest import HALL_HOST
from tests.servers import (
    ROOT,
    Installation,
    Postgres,
    Process,
    Redis,
    Worker,
    direct_session,
    free_port,
    program,
)

GUIDE = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
# The Dockerfile's last instruction of each kind.
IMAGE = dict(re.findall(r"^([A-Z]+) (.*)", (ROOT / "Dockerfile").read_text("utf-8"), re.MULTILINE))


def example(words):
    """The guide's one block of code that has these words."""
    (block,) = (
        each for each in re.findall(r"```sh\n(.*?) *```", GUIDE, re.DOTALL) if words in each
    )
    return dedent(block)


def configuration(folder, dot_env):
    """docker-compose.yml, as Compose itself reads it with that .env."""
    (folder / ".env").write_text(dot_env)
    files = ["--file", ROOT / "docker-compose.yml", "--env-file", folder / ".env"]
    command = [program("docker-compose"), *files, "config", "--format", "json"]
    return json.loads(subprocess.check_output(command, env={"HOME": str(folder)}))


class Caddy(Process):
    def __init__(self, service, folder, upstream):
        (file,) = (each["source"] for each in service["volumes"] if each["type"] == "bind")
        caddy, config = program("caddy"), ["--config", file]
        env = {**service["environment"], "CADDY_UPSTREAM": upstream, "HOME": str(folder)}
        # Before it starts: it must ask no public authority, and leave this machine as it is.
        plan = json.loads(subprocess.check_output([caddy, "adapt", *config], env=env))
        (policy,) = plan["apps"]["tls"]["automation"]["policies"]
        assert policy["issuers"] == [{"module": "internal"}]
        assert plan["apps"]["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        assert plan["admin"] == {"disabled": True}
        self.port = int(env["SCOREKEEPER_DOMAIN"].partition(":")[2])
        self.store = folder / ".local/share/caddy"
        self.authority = self.store / "pki/authorities/local/root.crt"
        super().__init__([caddy, "run", *config], env=env)

    def is_ready(self):
        with socket.socket() as probe:
            listens = probe.connect_ex(("127.0.0.1", self.port)) == 0
        return listens and "certificate obtained successfully" in self.output


class Host(ExitStack):
    """Only names and ports differ from Docker's. `folder` stands for the containers' root."""

    def __init__(self, folder, dot_env):
        super().__init__()
        self.folder = folder
        self.services = configuration(folder, dot_env)["services"]
        (volume,) = self.services["web"]["volumes"]
        self.data = folder / volume["target"].lstrip("/")
        self.data.mkdir()
        self.workdir = folder / IMAGE.get("WORKDIR", "/").lstrip("/")

    def up(self):
        postgres, redis = self.enter_context(Postgres()), self.enter_context(Redis())
        ours = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        self.installation = Installation(self.data, **self.services["web"]["environment"] | ours)
        self.web = self.installation.site()
        # The last --port counts.
        self.web.command = [*self._command("web"), "--port", str(self.web.port)]
        self.worker = Worker(self._command("worker"), env=self.installation.env)
        self.enter_context(self.web)
        self.enter_context(self.worker)
        if self.services["caddy"]["deploy"]["replicas"]:
            upstream = f"127.0.0.1:{self.web.port}"
            self.caddy = self.enter_context(Caddy(self.services["caddy"], self.folder, upstream))
        return self

    def _command(self, service):
        name, *arguments = self.services[service]["command"]
        assert name == "scorekeeper"
        return [*map(str, self.installation.command), *arguments]

    def run(self, typed):
        """The output of what `typed` has Compose run in the web container."""
        inside = re.search(r"docker compose (?:exec|run)(?: -\S+)* web (.*)", typed)[1]
        script = self.folder / "scorekeeper"
        script.write_text(f'#!/bin/sh\n{shlex.join([sys.executable, f"{ROOT}/manage.py"])} "$@"')
        script.chmod(0o700)
        env = self.installation.env | {"PATH": f"{self.folder}:{os.environ['PATH']}"}
        return subprocess.check_output(["sh", "-c", inside], cwd=self.workdir, env=env)


class HostWithDomain(Host):
    def __init__(self, folder):
        self.port, self.http_port = free_port(), free_port()
        self.domain = f"{HALL_HOST}:{self.port}"
        self.url = f"https://{self.domain}"
        options = rf"local_certs\ndefault_bind 127.0.0.1\nhttp_port {self.http_port}"
        dot_env = example("SCOREKEEPER_DOMAIN=").replace("scores.example.org", self.domain)
        super().__init__(folder, f'{dot_env}CADDY_OPTIONS="{options}"')

    def visitor(self, address="127.0.0.1"):
        """A session at that loopback address, which checks Caddy's certificate."""
        session = direct_session()
        session.verify, session.headers["Host"] = str(self.caddy.authority), self.domain
        session.get_adapter("https://").init_poolmanager(
            1, 1, server_hostname=HALL_HOST, source_address=(address, 0)
        )
        return session

    def at(self, path):
        """The address for a `visitor`, who has no DNS."""
        return f"https://127.0.0.1:{self.port}{path}"
