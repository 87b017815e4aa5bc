"""The guide's own commands and receiver, as they are printed."""

import os
import re
import socket
import subprocess
import sys

import pytest

from tests.servers import ROOT, Process, direct_session, eventually, free_port, program

pytestmark = pytest.mark.slow

GUIDE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE)


class GuideReceiver(Process):
    def __init__(self, port, secret):
        (source,) = blocks("python")
        self.port = port
        command = [sys.executable, "-c", source.replace("9000", str(port))]
        super().__init__(command, env={**os.environ, "SECRET": secret})

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def test_the_guide(server):
    program("curl")
    program("jq")
    port = free_port()
    settings = {"API": f"{server.url}/api/v1", "TOKEN": server.token, "no_proxy": "127.0.0.1"}
    script = "\n".join([*blocks("bash"), 'echo "$SECRET"']).replace("9000", str(port))
    done = subprocess.run(
        [program("bash"), "-euo", "pipefail", "-c", script],
        env={**os.environ, **settings},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    *printed, secret = done.stdout.splitlines()
    assert printed == "".join(blocks("text")).splitlines()

    with GuideReceiver(port, secret) as receiver:
        eventually(lambda: "webhook.test: A test" in receiver.output, what="The test delivery")
        unsigned = direct_session().post(f"http://127.0.0.1:{port}/", json={"type": "forged"})
        assert unsigned.status_code == 400
