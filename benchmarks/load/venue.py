"""The servers of one set-up, and tournaments on them."""

import os
import re
import secrets
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple
from urllib.parse import urlsplit

from benchmarks.load import memory
from benchmarks.load.phone import Phone
from tests.clients import Event, LiveApi
from tests.servers import Installation, Postgres, Redis

# Each side is set in turn, so a game never ends.
HANDS = [
    {"bids": [[4, 3], [3, 3]], "tricks": [[3, 3], [4, 3]]},
    {"bids": [[3, 3], [4, 3]], "tricks": [[4, 3], [3, 3]]},
]
FIRST_NAMES = ["Amara", "Ben", "Carmen", "Dot", "Eli", "Farah", "Gus", "Hana", "Ivan", "Jo"]


class Figure(NamedTuple):
    measure: str
    found: str
    target: str = ""
    met: bool = True


class Venue:
    def __init__(self, set_up, installation, site, processes):
        self.set_up = set_up
        self.installation, self.site, self.processes = installation, site, processes
        self.api = self.new_club()
        self.chance, self.phones = Random(1), []

    def new_club(self):
        return LiveApi(self.site.url, self.installation.create_club()[1])

    def phone(self, headers=None):
        self.phones.append(Phone(self.site.port, headers))
        return self.phones[-1]

    def desk(self):
        return self.phone(self.api.headers)

    def hang_up(self):
        while self.phones:
            self.phones.pop().close()

    def teams(self, count):
        def name():
            return f"{self.chance.choice(FIRST_NAMES)} {self.chance.randbytes(4).hex().title()}"

        return [{"players": [name(), name()]} for _ in range(count)]

    def swiss(self, teams):
        return Event(self.api, self.teams(teams), "swiss")

    def club_night(self):
        """A new club's first night, of 20 games."""
        return Event(
            self.new_club(), 20, {"format": "rotating", "rounds": 4}, rules={"target": 300}
        )

    def in_shell(self, call, module="past"):
        """Call a function of the module beside the server, and return what it prints."""
        code = f"from benchmarks.load import {module}; {module}.{call}"
        return self.installation.run("shell", "--no-imports", "-c", code).stdout.strip()

    def games(self, event):
        """In the order of their tables."""
        playing = sorted(event.matches("playing"), key=lambda match: int(match["table"]))
        return [match["game"] for match in playing]

    def result(self):
        scores = [self.chance.randrange(500, 600), self.chance.randrange(-100, 500)]
        return {"scores": self.chance.sample(scores, 2)}

    def finish(self, event, games):
        for game in games:
            self.api.ok("PUT", f"games/{game}/result/", self.result())
        event.settle()

    async def pads(self, event):
        """By game, a phone that has scanned its table's card."""
        pads, scanner = {}, self.phone()
        for table in self.api.list(f"{event.path}tables/"):
            reply = await scanner.ok("GET", urlsplit(table["url"]).path)
            session = re.search(r"sessionid=(\w+)", reply.head)[1]
            pads[reply.header("location").split("/")[2]] = self.pad(session)
        return pads

    def pad(self, session):
        csrf = secrets.token_hex(16)
        return self.phone({"Cookie": f"sessionid={session}; csrftoken={csrf}", "X-CSRFToken": csrf})

    def peak_megabytes(self):
        return memory.peak_megabytes(each.child.pid for each in self.processes)

    def cpu_seconds(self):
        stats = (
            Path(f"/proc/{each.child.pid}/stat").read_text().split() for each in self.processes
        )
        return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


async def save(phone, game, number, headers=None):
    if "Cookie" in phone.headers:
        headers = {"Idempotency-Key": secrets.token_hex(16), **(headers or {})}
    path = f"/api/v1/games/{game}/hands/{number}/"
    return await phone.ok("PUT", path, HANDS[number % 2], headers)


@contextmanager
def opened(set_up):
    with ExitStack() as stack:
        settings = {"DJANGO_SETTINGS_MODULE": "benchmarks.load.settings"}
        if set_up == "served":
            settings["DATABASE_URL"] = stack.enter_context(Postgres(durable=True)).new_database()
            settings["REDIS_URL"] = stack.enter_context(Redis()).url
        installation = Installation(stack.enter_context(tempfile.TemporaryDirectory()), **settings)
        processes = [stack.enter_context(installation.site())]
        if set_up == "served":
            processes.append(stack.enter_context(installation.worker()))
        try:
            yield Venue(set_up, installation, processes[0], processes)
        finally:
            for output in (process.output for process in processes):
                if "Traceback" in output:
                    print(output[-4000:], file=sys.stderr)
