"""Real programs on loopback: PostgreSQL, Redis, and the `scorekeeper` command itself."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest
import requests

ROOT = Path(__file__).parents[1]
AS_ROOT = sys.platform != "win32" and os.geteuid() == 0


def program(*names):
    """Where it is missing the test is skipped by name, except in CI."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    path = os.pathsep.join([os.environ["PATH"], *map(str, debian)])
    found = [each for name in names if (each := shutil.which(name, path=path))]
    if not found:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"{names[0]} is not installed")
    return found[0]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(condition, seconds=30, what="it", pause=0.03):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"{what} did not happen within {seconds} s"
        time.sleep(pause)
    return value


class Process:
    # On Windows, SIGTERM is the one that cannot be caught.
    stop_signal = getattr(signal, "SIGKILL", signal.SIGTERM)

    def __init__(self, command, **options):
        self.command, self.options = list(map(str, command)), options
        self.log_folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.log = Path(self.log_folder.name, "output").open("a")  # noqa: SIM115
        self.child = None

    def start(self):
        self.child = subprocess.Popen(
            self.command, stdout=self.log, stderr=self.log, **self.options
        )
        try:
            eventually(lambda: self.child.poll() is not None or self.is_ready(), 90, "The start")
            assert self.child.poll() is None, self.output
        except BaseException:
            self.stop()
            raise
        return self

    def stop(self, how=None):
        if self.child and self.child.poll() is None:
            self.child.send_signal(how or self.stop_signal)
            self.child.wait(30)

    @property
    def output(self):
        return Path(self.log.name).read_text("utf-8", errors="replace")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.log.close()
        self.log_folder.cleanup()


class Postgres(Process):
    stop_signal = signal.SIGINT

    def __init__(self, durable=False):
        initdb, self.port = program("initdb"), free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="scorekeeper-postgres-"))
        # PostgreSQL refuses to run as root.
        options = {"cwd": self.folder} | ({"user": "nobody"} if AS_ROOT else {})
        if "user" in options:
            shutil.chown(self.folder, "nobody")
        data = self.folder / "data"
        command = [
            initdb,
            "-D",
            data,
            "-U",
            "postgres",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-sync",
            "--no-locale",
        ]
        subprocess.run(command, check=True, capture_output=True, **options)
        settings = ["-h", "127.0.0.1", "-p", self.port, "-k", "", *([] if durable else ["-F"])]
        super().__init__([program("postgres"), "-D", data, *settings], **options)

    def url(self, name="postgres"):
        return f"postgres://postgres@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"db_{uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def is_ready(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True

    def __exit__(self, *_):
        super().__exit__()
        shutil.rmtree(self.folder)


class Redis(Process):
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = [
            program("redis-server"),
            "--bind",
            "127.0.0.1",
            "--port",
            self.port,
            "--save",
            "",
        ]
        super().__init__(command)

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Installation:
    """A data folder and its settings, from which commands are run."""

    def __init__(self, folder, command=(sys.executable, ROOT / "manage.py"), **settings):
        ours = ("SCOREKEEPER_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.env = {**inherited, "SCOREKEEPER_DATA_DIR": str(folder), **settings}
        self.folder, self.command = Path(folder), list(command)

    def run(self, *arguments, check=True):
        command = list(map(str, [*self.command, *arguments]))
        done = subprocess.run(
            command, env=self.env, capture_output=True, encoding="utf-8", timeout=300
        )
        assert done.returncode == 0 or not check, done.stderr
        return done

    def create_club(self, name="Test Club", *options):
        """The owner's link, and an API token."""
        lines = self.run("create_club", name, *options).stdout.splitlines()
        return next(line for line in lines if "/join/" in line), lines[-1]

    def site(self, *arguments, port=None):
        return Site(self, port or free_port(), arguments)

    def worker(self):
        return Worker([*self.command, "worker"], env=self.env)


class Site(Process):
    def __init__(self, installation, port, arguments):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        command = [*installation.command, "serve", "--port", port, *arguments]
        super().__init__(command, env=installation.env)

    def is_ready(self):
        try:
            return direct_session().get(f"{self.url}/healthz", timeout=2).status_code == 200
        except requests.RequestException:
            return False


class Worker(Process):
    starts = 0

    def start(self):
        self.starts += 1
        return super().start()

    def is_ready(self):
        return self.output.count("The worker is ready.") >= self.starts


def direct_session():
    """Never through a proxy that the environment names."""
    session = requests.Session()
    session.trust_env = False
    return session


def post_form(browser, url, form):
    """As a browser would: it fetches the page first, for the CSRF token."""
    browser.get(url)
    form = {**form, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
    return browser.post(url, form, allow_redirects=False)
